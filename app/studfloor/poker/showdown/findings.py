"""What is found about hands, pots and odd chips."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from ..cards.card import Card
from ..findings import Seats

Share = Literal["high", "low", "both", "uncontested"]


# Hands


@dataclass(slots=True)
class BestHand:
    """`amount` is what the hand takes or shares, where there is money."""

    seats: Seats
    share: Share
    strength: int
    amount: int | None
    rule: str


@dataclass(slots=True)
class OnlyHand:
    seat: int
    share: Share
    strength: int
    rule: str


@dataclass(slots=True)
class NobodyLow:
    rule: ClassVar[str] = "hand.low"


@dataclass(slots=True)
class CommunityPlays:
    card: Card
    rule: ClassVar[str] = "hand.community"


@dataclass(slots=True)
class RuledLive:
    seat: int
    rule: ClassVar[str] = "hand.count"


# Why the others did not win


@dataclass(slots=True)
class HighLost:
    seat: int
    strength: int
    winners: Seats
    best: int
    pot: int | None  # its number, where the seat did win high in a later pot
    rule: ClassVar[str] = "hand.high"


@dataclass(slots=True)
class LowLost:
    seat: int
    strength: int
    winners: Seats
    best: int
    pot: int | None  # its number, where the seat did win low in a later pot
    rule: ClassVar[str] = "hand.low"


@dataclass(slots=True)
class TooFewLowRanks:
    seats: Seats
    ranks: int
    rule: ClassVar[str] = "hand.low"


@dataclass(slots=True)
class NoClaim:
    seat: int
    pots: range  # by number
    contributed: int | None
    rule: ClassVar[str] = "pot.side"


@dataclass(slots=True)
class Mucked:
    seats: Seats
    rule: ClassVar[str] = "hand.muck"


# Pots


@dataclass(slots=True)
class Refund:
    seat: int
    amount: int
    rule: ClassVar[str] = "pot.refund"


@dataclass(slots=True)
class PotToPush:
    number: int  # 0 is the main pot
    amount: int
    seats: Seats
    rule: ClassVar[str] = "pot.side"


@dataclass(slots=True)
class Dropped:
    name: str
    amount: int
    total: int
    rule: ClassVar[str] = "pot.drop"


@dataclass(slots=True)
class NotDropped:
    name: str
    lacks: Literal["pot", "players", "street", "money"]
    needs: int
    rule: ClassVar[str] = "pot.drop"


@dataclass(slots=True)
class Raked:
    amount: int
    left: int
    rule: ClassVar[str] = "pot.rake"


@dataclass(slots=True)
class Uncontested:
    seat: int
    amount: int
    rule: ClassVar[str] = "pot.uncontested"


@dataclass(slots=True)
class MuckedLast:
    seat: int
    rule: ClassVar[str] = "pot.uncontested"


@dataclass(slots=True)
class Halved:
    high: int
    low: int
    rule: ClassVar[str] = "pot.split"


@dataclass(slots=True)
class NoLow:
    rule: ClassVar[str] = "pot.no_low"


# Odd chips


@dataclass(slots=True)
class TiedBothWays:
    seats: Seats
    high: int
    low: int
    amount: int
    rule: ClassVar[str] = "odd_chip.both_ways"


@dataclass(slots=True)
class ChipUnit:
    amount: int
    chip: int
    rule: ClassVar[str] = "odd_chip.unit"


@dataclass(slots=True)
class SplitUnit:
    unit: int
    change: int
    rule: ClassVar[str] = "odd_chip.change"


@dataclass(slots=True)
class ChangeGoesNext:
    change: int
    seat: int | None  # None is the low half
    rule: ClassVar[str] = "odd_chip.change"


@dataclass(slots=True)
class OddChipToHigh:
    rule: ClassVar[str] = "odd_chip.high_low"


@dataclass(slots=True)
class OddChipsBySuit:
    seats: Seats  # all those tied
    takers: tuple[tuple[int, Card], ...]
    highest: bool
    rule: str


@dataclass(slots=True)
class OddChipsOneEach:
    chips: int
    rule: ClassVar[str] = "odd_chip.one_each"


@dataclass(slots=True)
class CardsCompared:
    """Each flag is a point of policy that bore on the comparison."""

    low_ace: bool
    chose_suits: bool
    passed_community: bool
    rule: ClassVar[str] = "odd_chip.cards"
