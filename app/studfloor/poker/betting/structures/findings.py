"""What is found about the size of a wager."""

from dataclasses import dataclass
from typing import ClassVar

from ...findings import Seats

# Fixed limit


@dataclass(slots=True)
class StreetLimit:
    street: int
    big: bool
    amount: int
    rule: ClassVar[str] = "limit.street"


@dataclass(slots=True)
class OpenPair:
    seats: Seats  # none where the boards are not known
    sizes: tuple[int, ...]
    rule: ClassVar[str] = "limit.open_pair"


@dataclass(slots=True)
class MayComplete:
    to: int
    rule: ClassVar[str] = "bet.complete"


@dataclass(slots=True)
class ShortAllIn:
    wager: int
    counts_as_full: bool
    from_zero: bool  # there was no full wager to measure it from
    rule: ClassVar[str] = "bet.short_all_in"


@dataclass(slots=True)
class UnderHalfABet:
    seat: int
    grown: int
    bet: int
    rule: ClassVar[str] = "bet.reopen"


# Where the player chooses the size


@dataclass(slots=True)
class LeastBet:
    amount: int
    rule: ClassVar[str] = "bet.least"


@dataclass(slots=True)
class StreetSpread:
    street: int
    most: int
    rule: ClassVar[str] = "bet.most"


@dataclass(slots=True)
class PotIsTheLimit:
    pot: int | None
    rule: ClassVar[str] = "bet.most"


@dataclass(slots=True)
class StackIsTheLimit:
    rule: ClassVar[str] = "bet.most"


@dataclass(slots=True)
class Uncapped:
    rule: ClassVar[str] = "bet.cap"


@dataclass(slots=True)
class LeastWager:
    to: int
    base: int  # the wager that it is added to
    increase: int
    is_minimum: bool  # the table's, and not an earlier bet or raise
    rule: ClassVar[str] = "bet.least"


@dataclass(slots=True)
class SpreadMost:
    to: int
    base: int
    increase: int
    rule: ClassVar[str] = "bet.most"


@dataclass(slots=True)
class PotMost:
    to: int
    wager: int
    pot: int  # before the call
    call: int
    rule: ClassVar[str] = "bet.most"


@dataclass(slots=True)
class WholeStack:
    seat: int
    to: int
    rule: ClassVar[str] = "bet.most"


@dataclass(slots=True)
class UnderAFullRaise:
    wager: int
    least: int
    rule: ClassVar[str] = "bet.least"


@dataclass(slots=True)
class UnderTheLeastRaise:
    seat: int
    grown: int
    least: int
    rule: ClassVar[str] = "bet.reopen"


# Every structure


@dataclass(slots=True)
class BringInAmounts:
    bring_in: int  # 0 where it is not known
    least: int
    most: int | None  # None where only the stack bounds it
    chosen: bool  # the opener chooses the size
    rule: ClassVar[str] = "bet.bring_in"
