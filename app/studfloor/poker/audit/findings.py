"""What is found about a push."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from ..findings import Seats

Mistake = Literal[
    "missed_low",
    "unqualified_low",
    "missed_tie",
    "side_pot_ineligible",
    "pots_merged",
    "odd_chip_rulebook",
    "missed_high",
    "folded_seat_paid",
    "unrecorded_rake",
    "over_raked",
    "wrong_total",
]
Obstacle = Literal["no_payout", "unfinished", "unshown", "unknown_stack", "broken_off"]
# Why the house's amounts cannot be put in a record's own.
Doubt = Literal["house_unit", "record_unit", "other_money", "other_chip"]


@dataclass(slots=True)
class PushRight:
    rule: ClassVar[str] = "audit.push"


@dataclass(slots=True)
class PushUnchecked:
    obstacle: Obstacle
    seats: Seats  # those whose cards or stacks are not known
    rule: ClassVar[str] = "audit.push"


@dataclass(slots=True)
class UnitInDoubt:
    """The push turns on an amount of the house's that could not be converted."""

    doubt: Doubt
    rule: ClassVar[str] = "audit.unit"


@dataclass(slots=True)
class UnitTooLarge:
    """A record's own unit, which could hide a whole share, was set aside."""

    unit: int
    rule: ClassVar[str] = "audit.unit"


@dataclass(slots=True)
class Difference:
    seat: int
    due: int
    paid: int
    rule: ClassVar[str] = "audit.push"


@dataclass(slots=True)
class OutOfBounds:
    """A seat's push is wrong whatever the unshown hands were."""

    seat: int
    least: int
    most: int
    paid: int
    rule: ClassVar[str] = "audit.push"


@dataclass(slots=True)
class WrongTotal:
    due: int
    paid: int
    rule: ClassVar[str] = "audit.push"


@dataclass(slots=True)
class RefundApart:
    seat: int
    amount: int
    rule: ClassVar[str] = "pot.refund"


@dataclass(slots=True)
class RakeAllowed:
    amount: int
    rule: ClassVar[str] = "audit.rake"


@dataclass(slots=True)
class UnderSchedule:
    taken: int
    scheduled: int
    rule: ClassVar[str] = "pot.drop"


@dataclass(slots=True)
class OverSchedule:
    taken: int
    scheduled: int
    rule: ClassVar[str] = "pot.drop"


@dataclass(slots=True)
class OverLimit:
    taken: int
    most: int
    rule: ClassVar[str] = "audit.rake"


OverRaked = OverSchedule | OverLimit


@dataclass(slots=True)
class Transfer:
    payer: int | None  # None is the house
    payee: int | None
    amount: int
    rule: ClassVar[str] = "audit.transfer"


@dataclass(slots=True)
class LikelyCause:
    mistake: Mistake
    also: bool  # a likelier mistake gives the same push
    rule: ClassVar[str] = "audit.cause"
