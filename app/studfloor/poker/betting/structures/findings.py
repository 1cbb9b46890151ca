"""What is found about the size of a wager."""

from typing import ClassVar

from ...findings import Seats
from ...value import Value

# Fixed limit


class StreetLimit(Value):
    street: int
    big: bool
    amount: int
    rule: ClassVar[str] = "limit.street"


class OpenPair(Value):
    seats: Seats  # none where the boards are not known
    sizes: tuple[int, ...]
    rule: ClassVar[str] = "limit.open_pair"


class MayComplete(Value):
    to: int
    rule: ClassVar[str] = "bet.complete"


class ShortAllIn(Value):
    wager: int
    counts_as_full: bool
    from_zero: bool  # there was no full wager to measure it from
    rule: ClassVar[str] = "bet.short_all_in"


class UnderHalfABet(Value):
    seat: int
    grown: int
    bet: int
    rule: ClassVar[str] = "bet.reopen"


# Where the player chooses the size


class LeastBet(Value):
    amount: int
    rule: ClassVar[str] = "bet.least"


class StreetSpread(Value):
    street: int
    most: int
    rule: ClassVar[str] = "bet.most"


class PotIsTheLimit(Value):
    pot: int | None
    rule: ClassVar[str] = "bet.most"


class StackIsTheLimit(Value):
    rule: ClassVar[str] = "bet.most"


class Uncapped(Value):
    rule: ClassVar[str] = "bet.cap"


class LeastWager(Value):
    to: int
    base: int  # the wager that it is added to
    increase: int
    is_minimum: bool  # the table's, and not an earlier bet or raise
    rule: ClassVar[str] = "bet.least"


class SpreadMost(Value):
    to: int
    base: int
    increase: int
    rule: ClassVar[str] = "bet.most"


class PotMost(Value):
    to: int
    wager: int
    pot: int  # before the call
    call: int
    rule: ClassVar[str] = "bet.most"


class WholeStack(Value):
    seat: int
    to: int
    rule: ClassVar[str] = "bet.most"


class UnderAFullRaise(Value):
    wager: int
    least: int
    rule: ClassVar[str] = "bet.least"


class UnderTheLeastRaise(Value):
    seat: int
    grown: int
    least: int
    rule: ClassVar[str] = "bet.reopen"


# Every structure


class BringInAmounts(Value):
    bring_in: int  # 0 where it is not known
    least: int
    most: int | None  # None where only the stack bounds it
    chosen: bool  # the opener chooses the size
    rule: ClassVar[str] = "bet.bring_in"
