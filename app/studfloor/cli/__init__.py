"""The `studfloor` command. Each subcommand imports what it needs, to start quickly."""

from decimal import Decimal

import click

from .. import __version__
from ..poker.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS
from .serve import serve


@click.group()
@click.version_option(__version__)
def main() -> None:
    """A dealer and floor assistant for Seven-Card Stud High-Low."""


main.add_command(serve)


def _chip(
    _context: click.Context, _option: click.Parameter, typed: str | None
) -> int | Decimal | None:
    from ..histories.amounts import PhhError, typed_money

    try:
        chip = None if typed is None else typed_money(typed)
    except PhhError as error:
        raise click.BadParameter(str(error)) from None
    if chip == 0:
        raise click.BadParameter("The chip must be more than 0.")
    return chip


@main.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@click.option(
    "--rulebook",
    type=click.Choice(list(RULEBOOKS), case_sensitive=False),
    default=DEFAULT_RULEBOOK,
    show_default=True,
    help="For hands that name none.",
)
@click.option("--chip", metavar="N", callback=_chip, help="The smallest chip, in the file's units.")
@click.option("--json", "as_json", is_flag=True, help="Report as one JSON document.")
def audit(files: tuple[str, ...], rulebook: str, chip: int | Decimal | None, as_json: bool) -> None:
    """Check every action and payout in .phh, .phhs and .json hands, or folders of them.

    Exits 0 when all are right, 1 on a fault, and 2 on unreadable input.
    """
    from ..api.house import House
    from .report import report
    from .verdicts import verdicts

    raise SystemExit(
        report(verdicts(files, House({"rules": {"rulebook": rulebook}}), chip), as_json)
    )


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from ..web.openapi import openapi_yaml

    click.echo(openapi_yaml().encode(), nl=False)
