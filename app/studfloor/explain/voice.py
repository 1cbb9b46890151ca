"""How a ruling speaks of seats, money, cards and streets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict, TypeVar

from ..poker.cards.card import DECK
from ..poker.rulebooks import Rules

LONGEST_NAME = 100
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_NAMES = dict(enumerate(("ace", *_NUMBERS, "jack", "queen", "king", "ace"), 1))
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
CARD_NAMES = {card: f"{RANK_NAMES[card.rank]} of {_SUIT_NAMES[card.suit]}" for card in DECK}
STREET_NAMES = dict(enumerate(("third", "fourth", "fifth", "sixth", "seventh"), 3))


class Sentence(TypedDict):
    """A step of the reasoning. `policy` is true where it rests on a point that the book omits."""

    rule: str
    text: str
    source: str
    policy: bool


class Display(NamedTuple):
    """With 2 decimals and the symbol "$", an amount of 135000 reads $1,350.00."""

    decimals: int = 0
    symbol: str = ""


class Voice:
    def __init__(
        self, rules: Rules, names: Mapping[int, str] | None = None, display: Display | None = None
    ) -> None:
        self.rules = rules
        self.names = names or {}
        self.display = display

    def seat(self, seat: int) -> str:
        return f"seat {seat} ({self.names[seat]})" if seat in self.names else f"seat {seat}"

    def seats(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return self.seat(seats[0])
        names = self.names
        return "seats " + listed([f"{s} ({names[s]})" if s in names else f"{s}" for s in seats])

    def money(self, amount: int) -> str:
        if self.display is None:
            return f"{amount}"
        decimals, symbol = self.display
        whole, part = divmod(amount, 10**decimals)
        text = f"{symbol}{whole:,}"
        return f"{text}.{part:0{decimals}}" if decimals else text

    def either(self, amounts: Iterable[int]) -> str:
        return listed([self.money(amount) for amount in amounts], "or")


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else words[0]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


class OnPolicy(str):
    """Words that name a point of policy within a rule that the book otherwise gives."""


_Finding = TypeVar("_Finding")
_Wording = Callable[[_Finding, Voice], str]
WORDINGS: dict[type, _Wording[Any]] = {}


def words_for(kind: type[_Finding]) -> Callable[[_Wording[_Finding]], _Wording[_Finding]]:
    """Register how one kind of finding is said."""

    def register(wording: _Wording[_Finding]) -> _Wording[_Finding]:
        WORDINGS[kind] = wording
        return wording

    return register
