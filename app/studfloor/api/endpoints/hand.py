"""POST /v1/hand"""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from ... import poker
from ...explain import Voice, explain
from ...explain.forms import RequestFault
from ...histories.amounts import PhhError
from ...histories.phh.writer import write_phh
from ...poker.betting.record import MOST_ACTIONS
from ...poker.betting.replay import Status
from ..endpoint import Endpoint
from ..fields import Amount, CardList, Flag, SeatNumber, Street, Word
from ..forms import Form, Nested, Rows
from ..problems import field_error, invalid
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import ruling_id
from ..stakes import EXAMPLE_STAKES, StakesForm
from ..table_forms import Payable, SeatForm, Seating, Seats, button
from ..turns import LegalAction, legal_actions
from .showdown import Pot, ShowdownAnswer, settlement_answer


class HandRequest(Question, frozen=True):
    stakes: poker.Stakes
    seats: Seating[poker.HandSeat]
    actions: Sequence[poker.Action] = ()
    button: int | None = None
    chip: int = 1
    rake: int = 0
    community: poker.Card | None = None
    include_phh: bool = False

    def names(self) -> Mapping[int, str]:
        return self.seats.names

    def hand(self) -> poker.Hand:
        return poker.Hand(
            self.stakes,
            self.seats.rows,
            self.actions,
            button=self.button,
            chip=self.chip,
            rake=self.rake,
            community=self.community,
        )


class HandSeatForm(SeatForm):
    starting_stack = Amount("Before the ante.", required=True, least=1)
    cards = CardList('In the order dealt, "??" if unseen. They may run ahead of the actions.')
    ante = Amount("If not the table's. What a seat antes beyond the others is dead money.")


def _action(
    seat: int, action: poker.Move, to: int | None = None, street: int | None = None
) -> poker.Action:
    return poker.Action(seat, action, to, street)


class ActionForm(Form):
    value = _action
    seat = SeatNumber()
    action = Word(
        "complete, bet and raise are synonyms; muck comes once the betting is over.",
        [move for move in poker.Move if move is not poker.Move.CHECK_OR_CALL],
        required=True,
    )
    to = Amount("The seat's whole wager on this street. Needed only with a choice of size.")
    street = Street("Checked when given.")


class HandForm(Payable):
    value = HandRequest
    stakes = Nested(StakesForm, required=True)
    seats = Seats(HandSeatForm, poker.HandSeat)
    actions = Rows(Nested(ActionForm, required=True), "In order.", range(MOST_ACTIONS + 1))
    button = button()


class HandRequestForm(QuestionForm, HandForm):
    include_phh = Flag("Also answer with the hand in the PHH format.")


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


def hand(request: HandRequest, voice: Voice) -> HandAnswer:
    record = request.hand()
    standing = poker.replay(record, voice.rules)
    explanation, result = explain(standing.findings, voice), None
    if standing.showdown and standing.settlement:
        result = settlement_answer(request, voice, standing.showdown, standing.settlement)
        explanation += result["explanation"]
    turn, needed = standing.turn, standing.needed
    try:
        phh = write_phh(record, standing, voice.rules, voice.names) if request.include_phh else None
    except PhhError as error:
        raise invalid(
            [field_error(("include_phh",), RequestFault.NOT_EXPORTABLE, why=str(error))]
        ) from None
    its_id = ruling_id(voice.rules, *hand_as_understood(record, standing.played))
    return {
        "status": standing.status,
        "street": standing.street,
        "to_act": turn.seat if turn else None,
        "legal": legal_actions(turn),
        "to_call": turn.to_call if turn else 0,
        "pots": [{"amount": pot.amount, "eligible": list(pot.eligible)} for pot in standing.pots],
        "seats": [
            {
                "seat": seat,
                "stack": stack,
                "wager": wager,
                "contributed": contributed,
                "folded": folded,
                "mucked": mucked,
                "all_in": all_in,
            }
            for seat, stack, wager, contributed, folded, mucked, all_in in standing.seats
        ],
        "needs": [{"seat": seat, "count": n} for seat, n in (needed.counts if needed else ())],
        "show_order": list(standing.show_order),
        "result": result,
        "phh": phh,
        **envelope(request, voice, explanation, its_id),
    }


def hand_as_understood(hand: poker.Hand, played: Sequence[poker.Action]) -> tuple[object, ...]:
    seats = [
        (seat.seat, bytes(seat.cards), seat.starting_stack, hand.ante_of(seat))
        for seat in sorted(hand.seats)
    ]
    return (
        "hand",
        (hand.stakes.small_bet, hand.stakes.big_bet, hand.stakes.bring_in),
        seats,
        played,
        hand.button,
        hand.chip,
        hand.rake,
        hand.community,
        hand.extra_ante_is_dead,
    )


ENDPOINT = Endpoint(
    "Where a whole hand stands",
    HandRequestForm,
    hand,
    example={
        "stakes": EXAMPLE_STAKES,
        "seats": [
            {"seat": 1, "starting_stack": 500, "cards": "?? ?? 2c"},
            {"seat": 2, "starting_stack": 500, "cards": "?? ?? Kh"},
        ],
        "actions": [{"seat": 1, "action": "bring_in"}, {"seat": 2, "action": "complete"}],
    },
)
