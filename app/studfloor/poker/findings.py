"""What the rulings found: a rule id and the facts. `studfloor.explain` puts them into words."""

from typing import Literal, NamedTuple, Protocol

from .cards.card import Card

Seats = tuple[int, ...]
Share = Literal["high", "low", "both", "uncontested"]


class Finding(Protocol):
    @property
    def rule(self) -> str: ...


# Order of action


class DoorCardLeads(NamedTuple):
    seat: int
    card: Card
    by_suit: bool
    forced: bool
    rule: str = "bring_in.card"


class DoorCardsUnseen(NamedTuple):
    seats: Seats
    brought_in: int | None  # the one among them that the record has bringing in
    rule: str = "bring_in.unseen"


class BoardLeads(NamedTuple):
    seat: int
    strength: int
    acts: bool
    rule: str = "first_actor.board"


class BoardsTie(NamedTuple):
    seats: Seats
    seat: int
    card: Card | None  # the card that decides, where suits do
    button: int | None
    rule: str = "first_actor.tie"


class CommunityOnBoard(NamedTuple):
    card: Card
    rule: str = "first_actor.community"


class ActionPasses(NamedTuple):
    all_in: int
    seat: int
    rule: str


class NobodyActs(NamedTuple):
    rule: str


class ShowOrder(NamedTuple):
    seats: Seats
    leader: int | None
    aggressor: bool
    side_pots: bool
    rule: str = "showdown.order"


# Limits


class StreetLimit(NamedTuple):
    street: int
    big: bool
    amount: int
    rule: str = "limit.street"


class OpenPair(NamedTuple):
    seats: Seats  # none where the boards were not given
    sizes: tuple[int, ...]
    rule: str = "limit.open_pair"


class RaiseCap(NamedTuple):
    rule: str = "bet.cap"


class BringInAmounts(NamedTuple):
    bring_in: int
    small_bet: int
    rule: str = "bet.bring_in"


# Hands and pots


class BestHand(NamedTuple):
    """`amount` is what the hand takes or shares, where there is money."""

    seats: Seats
    share: Share
    strength: int
    amount: int | None
    rule: str


class NobodyLow(NamedTuple):
    rule: str = "hand.low"


class CommunityPlays(NamedTuple):
    card: Card
    rule: str = "hand.community"


class RuledLive(NamedTuple):
    seat: int
    rule: str = "hand.count"


class Refund(NamedTuple):
    seat: int
    amount: int
    rule: str = "pot.refund"


class PotToPush(NamedTuple):
    number: int  # 0 is the main pot
    amount: int
    eligible: Seats
    rule: str = "pot.side"


class Raked(NamedTuple):
    amount: int
    left: int
    rule: str = "pot.rake"


class Uncontested(NamedTuple):
    seat: int
    amount: int
    rule: str = "pot.uncontested"


class MuckedLast(NamedTuple):
    seat: int
    rule: str = "pot.uncontested"


class Halved(NamedTuple):
    high: int
    low: int
    rule: str = "pot.split"


class NoLow(NamedTuple):
    rule: str = "pot.no_low"


class TiedBothWays(NamedTuple):
    seats: Seats
    high: int
    low: int
    amount: int
    rule: str = "odd_chip.both_ways"


class ChipUnit(NamedTuple):
    chip: int
    rule: str = "odd_chip.unit"


class OddChipToHigh(NamedTuple):
    rule: str = "odd_chip.high_low"


class OddChipsBySuit(NamedTuple):
    takers: tuple[tuple[int, Card], ...]
    highest: bool
    rule: str


class OddChipsOneEach(NamedTuple):
    chips: int
    rule: str = "odd_chip.one_each"


class CardsCompared(NamedTuple):
    """Each flag is a point of policy that bore on the comparison."""

    low_ace: bool
    chose_suits: bool
    passed_community: bool
    rule: str = "odd_chip.cards"
