"""`studfloor audit`: its options. `run.py` does the work."""

import os
from decimal import Decimal
from pathlib import Path

import click

from ..explain.reports import RunFault
from ..poker.rulebooks import RULEBOOKS


class _Amount(click.ParamType):  # type: ignore[type-arg]
    name = "amount"

    def convert(self, value: str, *_: object) -> int | Decimal:
        from ..histories.amounts import typed_money
        from ..histories.history import HistoryError

        try:
            return typed_money(value.strip().removesuffix("%"))
        except HistoryError as error:
            self.fail(str(error))


@click.command()
@click.argument("files", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("--house", type=click.Path(), help="The house file.  [default: STUDFLOOR_HOUSE]")
@click.option("--profile", metavar="NAME", help="A table in the house file.")
@click.option(
    "--rulebook",
    type=click.Choice(list(RULEBOOKS), case_sensitive=False),
    help="Comes before a site's, a PHH hand's and the room's own.",
)
@click.option("--chip", type=_Amount(), help="The smallest chip, in the file's units.")
@click.option(
    "--max-rake",
    type=_Amount(),
    metavar="PERCENT",
    help="Allow for this much rake, in hands that have none on record.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write a row for every hand to this .csv or .jsonl file.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.option("--workers", type=click.IntRange(1, 61), help="[default: one to a core]")
def audit(
    files: tuple[str, ...],
    house: str | None,
    profile: str | None,
    rulebook: str | None,
    chip: int | Decimal | None,
    max_rake: int | Decimal | None,
    report: Path | None,
    as_json: bool,
    workers: int | None,
) -> None:
    """Check every action and payout in hand histories: files, folders, or - for standard input.

    Reads PokerStars, Full Tilt, Winning, PHH, JSON and JSON Lines.

    Exits 0 when every stud hand is right, 1 on a fault, 2 on unreadable input or no hands, and 3
    where the worst is a hand that could not be checked.
    """
    from ..api.house.file import HouseError, load_house
    from .judging import Options
    from .reading import holds_hands
    from .report import FORMATS
    from .run import run

    if not files and os.isatty(0):
        raise click.UsageError(RunFault.NO_FILES.say())
    if chip == 0:
        raise click.BadParameter(RunFault.CHIP_IS_ZERO.say(), param_hint="--chip")
    if max_rake and max_rake > 100:
        raise click.BadParameter(RunFault.NOT_A_PERCENTAGE.say(), param_hint="--max-rake")
    if report and report.suffix.lower() not in FORMATS:
        raise click.BadParameter(RunFault.REPORT_SUFFIX.say(), param_hint="--report")
    if report and holds_hands(report):
        raise click.BadParameter(RunFault.REPORT_HOLDS_HANDS.say(), param_hint="--report")
    flags = {"profile": profile, "rules": rulebook and {"rulebook": rulebook}}
    try:
        room = load_house(
            os.environ, house, {name: v for name, v in flags.items() if v is not None}
        )
    except HouseError as error:
        raise click.UsageError(str(error)) from None
    raise SystemExit(run(files or ("-",), Options(room, chip, max_rake), report, as_json, workers))
