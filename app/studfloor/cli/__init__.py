"""The `studfloor` command. Each subcommand imports what it needs, to start quickly."""

import os
from decimal import Decimal

import click

from .. import __version__
from ..poker.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS


@click.group()
@click.version_option(__version__)
def main() -> None:
    """A dealer and floor assistant for Seven-Card Stud High-Low."""


@main.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000]")
@click.option("--workers", type=click.IntRange(1, 256), help="One to a core.  [default: 2]")
@click.option("--open-access", is_flag=True, default=None, help="Serve the network without keys.")
def serve(**flags: object) -> None:
    """Serve the API and the tablet page. Other settings are STUDFLOOR_* variables."""
    from ..web.server import Server
    from ..web.settings import SettingsError, load_settings

    try:
        server = Server(lambda: load_settings(os.environ, **flags))
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
    server.run()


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
    from ..api.room import Room
    from .report import report
    from .verdicts import verdicts

    raise SystemExit(report(verdicts(files, Room(rulebook), chip), as_json))


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from ..web.openapi import openapi_yaml

    click.echo(openapi_yaml().encode(), nl=False)
