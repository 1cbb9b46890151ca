"""What is found about hands, pots and odd chips."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from ..cards.card import Card
from ..findings import Seats

Share = Literal["high", "low", "both", "uncontested"]
WhichPot = int | None  # its number where there are several, with 0 for the main pot


# Hands


@dataclass(slots=True)
class BestHand:
    """`amount` is what the hand takes or shares, where there is money."""

    seats: Seats
    share: Share
    strength: int
    amount: int | None
    rule: str
    pot: WhichPot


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
    pot: WhichPot
    rule: ClassVar[str] = "hand.high"


@dataclass(slots=True)
class LowLost:
    seat: int
    strength: int
    winners: Seats
    best: int
    pot: WhichPot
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
    lacks: Literal["pot", "players", "few_players", "street", "money"]
    needs: int
    rule: ClassVar[str] = "pot.drop"


@dataclass(slots=True)
class Raked:
    amount: int
    left: int
    scheduled: bool  # so it may be more than a rake
    pot: WhichPot
    rule: str


@dataclass(slots=True)
class Uncontested:
    seat: int
    amount: int
    pot: WhichPot
    rule: ClassVar[str] = "pot.uncontested"


@dataclass(slots=True)
class MuckedLast:
    seat: int
    pots: tuple[int, ...]  # by number
    rule: ClassVar[str] = "pot.uncontested"


@dataclass(slots=True)
class Halved:
    high: int
    low: int
    pot: WhichPot
    rule: ClassVar[str] = "pot.split"


@dataclass(slots=True)
class NoLow:
    pot: WhichPot
    rule: ClassVar[str] = "pot.no_low"


# Odd chips


@dataclass(slots=True)
class TiedBothWays:
    seats: Seats
    high: int
    low: int
    amount: int
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.both_ways"


@dataclass(slots=True)
class ChipUnit:
    amount: int
    chip: int
    ways: int
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.unit"


@dataclass(slots=True)
class SplitUnit:
    unit: int
    change: int
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.change"


@dataclass(slots=True)
class ChangeGoesNext:
    change: int
    seat: int | None  # None is the low half
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.change"


@dataclass(slots=True)
class OddChipToHigh:
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.high_low"


@dataclass(slots=True)
class OddChipsBySuit:
    seats: Seats  # all those tied
    takers: tuple[tuple[int, Card], ...]
    highest: bool
    rule: str
    pot: WhichPot


@dataclass(slots=True)
class OddChipsByPosition:
    seats: Seats  # all those tied
    takers: Seats
    button: int | None
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.position"


@dataclass(slots=True)
class OddChipsOneEach:
    chips: int
    pot: WhichPot
    rule: ClassVar[str] = "odd_chip.one_each"


@dataclass(slots=True)
class CardsCompared:
    """Each flag is a point that bore on the comparison: the room's high ace, or one of policy."""

    high_ace: bool
    low_ace: bool
    chose_suits: bool
    passed_community: bool
    rule: ClassVar[str] = "odd_chip.cards"
