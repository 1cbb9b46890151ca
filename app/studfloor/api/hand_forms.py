"""The requests about whole hands and disputes."""

from typing import Any

from marshmallow import ValidationError

from ..explain.irregularities import QUESTIONS
from ..explain.messages import shown
from ..histories.phh.reader import History, PhhError, read_one_hand
from ..poker import Action, HandSeat, Move, SeatAmount
from ..poker.betting.record import MOST_ACTIONS
from ..poker.procedures.irregularities import EVENTS, FACTS
from ..poker.procedures.short_deck import DEALABLE
from ..poker.table import MOST_PLAYERS
from .fields import (
    Amount,
    CardList,
    Flag,
    Form,
    Reader,
    Record,
    Rows,
    SeatNumber,
    Street,
    Whole,
    Word,
)
from .ruling_forms import ShowdownForm
from .table_forms import Payable, Question, SeatForm, Seats, StakesForm, button

_MOST_PUSHES = 100


class HandSeatForm(SeatForm):
    starting_stack = Amount("Before the ante.", required=True, least=1)
    cards = CardList('In the order dealt, "??" if unseen. They may run ahead of the actions.')
    ante = Amount("If not the table's. What a seat antes beyond the others is dead money.")


def _action(seat: int, action: Move, to: int | None = None, street: int | None = None) -> Action:
    return Action(seat, action, to, street)


class ActionForm(Form):
    value = _action
    seat = SeatNumber()
    action = Word(
        "complete, bet and raise are synonyms; muck comes once the betting is over.",
        [move for move in Move if move is not Move.CHECK_OR_CALL],
        required=True,
    )
    to = Amount("The seat's whole wager on this street. Needed only with a choice of size.")
    street = Street("Checked when given.")


class HandForm(Payable):
    stakes = Record(StakesForm, required=True)
    seats = Seats(HandSeatForm, HandSeat)
    actions = Rows(Record(ActionForm, required=True), "In order.", range(MOST_ACTIONS + 1))
    button = button()


class HandRequest(Question, HandForm):
    include_phh = Flag("Also answer with the hand in the PHH format.")


class PushForm(Form):
    value = SeatAmount
    seat = SeatNumber()
    amount = Amount("With or without the seat's uncalled bet.", required=True)


class Phh(Reader[History]):
    def read(self, value: Any) -> History:
        if type(value) is not str:
            raise ValidationError(f"must be the text of a PHH hand, not {shown(value)}.")
        try:
            return read_one_hand(value)
        except PhhError as error:
            raise ValidationError(f"cannot be read. {error}") from None


class AuditRequest(Question):
    """Give exactly one of `showdown`, `hand` and `phh`."""

    showdown = Record(ShowdownForm)
    hand = Record(HandForm)
    phh = Phh("One hand. If it has decimals, other amounts are in its hundredths.", type="string")
    chip = Amount("The smallest chip, for `phh` only.", least=1)
    paid = Rows(
        Record(PushForm, required=True),
        "What was pushed; a seat may appear more than once. Required with `showdown`. Without it, "
        "a hand's actions are checked, and a PHH hand's finishing stacks or winnings.",
        range(_MOST_PUSHES + 1),
    )


class LastCardRequest(Question):
    """Give `stub` or `dealt`."""

    live = Whole("Players due a last card.", range(2, MOST_PLAYERS + 1), required=True)
    stub = Whole("Cards counted in the stub, without the burns.", range(DEALABLE + 1))
    dealt = Whole("Cards dealt to players so far, with folded hands.", range(DEALABLE + 1))


def _fact_field(fact: str) -> Reader[Any]:
    values = FACTS[fact]
    if isinstance(values, range):
        return Whole(QUESTIONS[fact], values)
    return Flag(QUESTIONS[fact]) if True in values else Word(QUESTIONS[fact], values)


class FactsForm(Form):
    """Only those that the remedy turns on are needed. A missing one is asked for by name."""

    class Meta(Form.Meta):
        include = {fact: _fact_field(fact) for fact in FACTS}  # noqa: RUF012


class IrregularityRequest(Question):
    event = Word("What happened. `GET /v1/irregularities` describes each.", EVENTS, required=True)
    facts = Record(FactsForm)
