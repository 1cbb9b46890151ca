"""The parts that requests share: rules, stakes and seats."""

from collections.abc import Callable
from typing import Any

from ..explain import Display
from ..explain.titles import OPTION_SUMMARIES
from ..explain.voice import LONGEST_NAME
from ..poker import Stakes
from ..poker.games import DEFAULT_GAME, GAMES
from ..poker.rulebooks import COUNTED_OPTIONS, OPTION_VALUES, REVISION, RULEBOOKS
from ..poker.table import MOST_PLAYERS
from .fields import (
    Amount,
    Flag,
    Form,
    OneCard,
    Reader,
    Record,
    Rows,
    SeatNumber,
    Text,
    Whole,
    WholeOrNull,
    Word,
)


def _option_field(option: str) -> Reader[Any]:
    about = OPTION_SUMMARIES[option]
    if option in COUNTED_OPTIONS:
        return WholeOrNull(f"{about}, or null for no limit.", COUNTED_OPTIONS[option])
    values = OPTION_VALUES[option]
    return Flag(f"{about}.") if True in values else Word(f"{about}.", values)


class RulesForm(Form):
    """A rulebook and overrides. Naming a rulebook sets aside the room's own overrides."""

    rulebook = Word("Unless given, the room's rulebook.", RULEBOOKS)
    revision = Whole(
        "Refuse unless this revision of the rules answers.", range(REVISION, REVISION + 1)
    )

    class Meta(Form.Meta):
        include = {option: _option_field(option) for option in OPTION_VALUES}  # noqa: RUF012


class DisplayForm(Form):
    """How sentences write money: with 2 decimals and "$", 135000 reads $1,350.00."""

    value = Display
    decimals = Whole("Decimal places between the smallest unit and the one spoken.", range(7))
    symbol = Text("Written before each amount.", 4)


class Question(Form):
    game = Word(f"{DEFAULT_GAME} unless given.", GAMES)
    rules = Record(RulesForm)
    display = Record(DisplayForm)


class StakesForm(Form):
    """A bring-in is needed for a whole hand, and may not exceed the small bet."""

    value = Stakes
    small_bet = Amount("The limit on third and fourth street.", required=True, least=1)
    big_bet = Amount("The limit from fifth street.", required=True, least=1)
    bring_in = Amount("The forced opening wager.")
    ante = Amount("From each player.")


class SeatForm(Form):
    seat = SeatNumber()
    name = Text("Used in explanations, and echoed in `names`.", LONGEST_NAME)


class Seats(Rows):
    """Reads as the seats, made by `kind`, and their names: the rules never see a name."""

    def __init__(self, form: type[SeatForm], kind: Callable[..., Any], least: int = 2) -> None:
        span = range(least, MOST_PLAYERS + 1)
        super().__init__(Record(form, required=True), "In any order.", span, required=least > 0)
        self.kind = kind

    def read(self, value: Any) -> Any:
        rows = super().read(value)
        names = {row["seat"]: name for row in rows if (name := row.pop("name", None))}
        return [self.kind(**row) for row in rows], names


def button() -> SeatNumber:
    return SeatNumber("The deal starts on its left; with none, at the lowest seat.", required=False)


def community() -> OneCard:
    return OneCard("One card that is every live player's seventh.")


def all_in() -> Flag:
    return Flag("Has no chips left.")


def folded() -> Flag:
    return Flag("Left during the betting.")


class Payable(Form):
    chip = Amount("The smallest chip in play; 1 unless given.", least=1)
    rake = Amount("Comes off before the split, from the main pot first.")
    community = community()
