"""What every request may say: the game, the rules, how to write money, and the caller's labels."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from ..explain import Display
from ..explain.voice import LONGEST_NAME
from ..poker.games import DEFAULT_GAME, GAMES
from .fields import Flag, Labels, Text, Whole, Word
from .forms import Form, Nested
from .house import House
from .rules import AskedRules, RulesForm


class DisplayForm(Form):
    """How sentences write money: with 2 decimals and "$", 135000 reads $1,350.00."""

    value = Display
    decimals = Whole("Decimal places between the smallest unit and the one spoken.", range(7))
    symbol = Text("Written with each amount.", 4)
    decimal_comma = Flag("Write 1.350,00 for 1,350.00.")
    symbol_after = Flag("Write the symbol after the amount.")


class QuestionForm(Form):
    game = Word(f"Unless given, the room's game, or else {DEFAULT_GAME}.", GAMES)
    rules = Nested(RulesForm)
    display = Nested(DisplayForm)
    reference = Labels(
        "Your own labels, such as the table and the hand. Echoed, and never logged or digested.",
        most=10,
        longest=100,
    )
    profile = Text(
        "A table from `GET /v1/profiles`. Its settings apply wherever the request is silent.",
        LONGEST_NAME,
    )
    house = Flag("False takes nothing from the room's settings, so any server rules alike.")


class Question(Struct, frozen=True, kw_only=True):
    game: str | None = None
    rules: AskedRules = {}
    display: Display | None = None
    reference: Mapping[str, str] = {}
    profile: str | None = None
    house: bool = True

    def prepared(self, house: House) -> Self:
        """The request with whatever follows from its other fields. It may raise `ProblemError`."""
        return self

    def recorded_rules(self) -> AskedRules:
        """Those of the site or record that the hand came from. They beat the room's."""
        return {}

    def structure(self) -> str:
        """The betting structure, on which some sources turn."""
        return "fixed"

    def names(self) -> Mapping[int, str]:
        return {}
