"""The shape of every answer. The writers, the OpenAPI document and the client all use these."""

from typing import Literal, NotRequired, TypedDict

from ..explain import Sentence
from ..poker.audit.mistakes import Mistake
from ..poker.betting.replay import Status
from ..poker.findings import Share
from ..poker.procedures.irregularities import Outcome
from ..poker.procedures.short_deck import Procedure

HighCategory = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
]


class AppliedRules(TypedDict):
    """The rulebook, every option as it applies to the game, and the revision of the rules."""

    rulebook: str
    low_qualifier: int | None
    bring_in_card: str
    bring_in_option: bool
    board_tie: str
    open_pair_big_bet: bool
    max_raises: int | None
    heads_up_uncapped: str
    odd_chip_cards: str
    odd_chip_low: str
    both_ways_tie: str
    community_leader: str
    short_deck: str
    revision: int


class SeatName(TypedDict):
    seat: int
    name: str


class Ruling(TypedDict):
    explanation: list[Sentence]
    names: list[SeatName]
    game: str
    rules: AppliedRules
    ruling_id: str


class LegalAction(TypedDict):
    """`to` is the seat's whole wager on this street after the action."""

    action: str
    to: NotRequired[int]


class OpeningAmounts(TypedDict):
    """`bring_in` is null where the stakes did not give it."""

    bring_in: int | None
    complete: int


class BringInAnswer(Ruling):
    """`seat` opens, or is null if nobody can bet. `card_seat` holds the deciding `card`."""

    seat: int | None
    card: str
    card_seat: int
    forced: bool
    amounts: OpeningAmounts | None


class FirstActorAnswer(Ruling):
    """`board_seat` has the best board. `order` is the seats that can act, in turn."""

    street: int
    seat: int | None
    board_seat: int
    order: list[int]


class BetLimitAnswer(Ruling):
    """`limit` is the street's own, and `sizes` every size allowed. Heads-up may lift the cap."""

    street: int
    limit: int
    sizes: list[int]
    max_raises: int | None


class LowHand(TypedDict):
    """The five cards are in the order that they are read out."""

    name: str
    cards: list[str]


class HighHand(LowHand):
    """The five cards are in the order that they are read out."""

    category: HighCategory


class SeatHands(TypedDict):
    """A side is null where the seat has no such hand, or the game does not play it."""

    seat: int
    high: HighHand | None
    low: LowHand | None


class BestHandsAnswer(Ruling):
    hands: list[SeatHands]
    high_winners: list[int]
    low_winners: list[int]


class SeatAmount(TypedDict):
    seat: int
    amount: int


class Award(TypedDict):
    """`odd_chip_card` is the card that won the odd chip in a tie."""

    seat: int
    share: Share
    amount: int
    odd_chip: bool
    odd_chip_card: str | None


class Pot(TypedDict):
    amount: int
    eligible: list[int]


class PaidPot(Pot):
    """`amount` is before rake. High awards come first, each side in seat order."""

    rake: int
    awards: list[Award]


class ShowdownAnswer(Ruling):
    """Payouts, refunds and rake add up to the money put in. `pots` is main pot first, and the
    dealer pushes them last first. `hands` holds those that had to be shown."""

    payouts: list[SeatAmount]
    refunds: list[SeatAmount]
    rake: int
    pots: list[PaidPot]
    hands: list[SeatHands]


class SeatState(TypedDict):
    """`wager` is on the street being bet. Once the hand is complete, `stack` holds the payout."""

    seat: int
    stack: int
    wager: int
    contributed: int
    folded: bool
    mucked: bool
    all_in: bool


class CardsNeeded(TypedDict):
    seat: int
    count: int


class HandAnswer(Ruling):
    """`to_call` is how much more a call costs. `pots` includes this street's wagers. `needs` is
    the cards to deal or to show, in dealing order. Seats in `show_order` may muck."""

    status: Status
    street: int
    to_act: int | None
    legal: list[LegalAction]
    to_call: int
    pots: list[Pot]
    seats: list[SeatState]
    needs: list[CardsNeeded]
    show_order: list[int]
    result: ShowdownAnswer | None
    phh: str | None


class Difference(TypedDict):
    seat: int
    due: int
    paid: int


Transfer = TypedDict("Transfer", {"from": int | None, "to": int | None, "amount": int})
Transfer.__doc__ = "A null party is the house."


class ForbiddenAction(TypedDict):
    """`index` counts from 0 in the actions as they were sent."""

    index: int
    seat: int
    rule: str
    source: str
    detail: str
    to_act: int | None
    legal: list[LegalAction]


class AuditAnswer(Ruling):
    """`due` is the right settlement, where the hand reached one. `push_checked` is false where
    only the actions could be checked. A PHH hand's amounts are scaled by 10 ** `decimals`."""

    correct: bool
    push_checked: bool
    differences: list[Difference]
    transfers: list[Transfer]
    faults: list[ForbiddenAction]
    likely_cause: Mistake | None
    due: ShowdownAnswer | None
    decimals: int


class LastCardAnswer(Ruling):
    procedure: Procedure
    stub: int
    steps: list[str]


class OtherRemedy(TypedDict):
    rulebook: str
    outcome: Outcome
    steps: list[str]
    source: str


class IrregularityAnswer(Ruling):
    """Where the rulebook has `no_entry`, `others` gives the other rulebooks' remedies."""

    event: str
    outcome: Outcome | Literal["no_entry"]
    steps: list[str]
    source: str | None
    others: list[OtherRemedy]


class RulebookEntry(TypedDict):
    """`options` are as in stud high-low, and `policy` lists those on which the book is silent."""

    id: str
    title: str
    options: dict[str, bool | int | str | None]
    in_game: dict[str, dict[str, bool | int | str | None]]
    policy: list[str]


class GameEntry(TypedDict):
    id: str
    title: str


class OptionEntry(TypedDict):
    """An option takes one of `values`, or a whole number from `minimum` to `maximum`."""

    id: str
    summary: str
    values: list[bool | str | None]
    minimum: NotRequired[int]
    maximum: NotRequired[int]


class RuleEntry(TypedDict):
    id: str
    summary: str
    source: str


class RoomRules(TypedDict):
    """What applies to a request that names no game or rulebook."""

    game: str
    rulebook: str
    overrides: dict[str, bool | int | str | None]


class RulebooksAnswer(TypedDict):
    default: RoomRules
    rulebooks: list[RulebookEntry]
    games: list[GameEntry]
    options: list[OptionEntry]
    rules: list[RuleEntry]
    revision: int


class FactEntry(TypedDict):
    id: str
    question: str
    type: Literal["boolean", "integer", "choice"]
    choices: NotRequired[list[str]]


class EventEntry(TypedDict):
    """`rulebooks` are those with an entry for the event."""

    id: str
    title: str
    facts: list[FactEntry]
    rulebooks: list[str]


class IrregularitiesAnswer(TypedDict):
    events: list[EventEntry]


class HealthAnswer(TypedDict):
    status: Literal["ok"]
    version: str


class FieldError(TypedDict):
    """`pointer` is a JSON Pointer into the request."""

    pointer: str
    detail: str


class Problem(TypedDict):
    """RFC 9457. `code` is stable. The optional fields come with `illegal_action`."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: list[FieldError]
    index: NotRequired[int]
    seat: NotRequired[int]
    rule: NotRequired[str]
    source: NotRequired[str]
    to_act: NotRequired[int | None]
    legal: NotRequired[list[LegalAction]]
