"""POST /v1/audit"""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypedDict

from msgspec.structs import replace

from ... import poker
from ...explain import Display, Voice, explain
from ...explain.forms import FieldFault, RequestFault
from ...histories.amounts import PhhError
from ...histories.phh.reader import History, read_one_hand
from ...poker.audit.mistakes import Mistake
from ...poker.faults import Fault
from ..endpoint import Endpoint
from ..fields import Amount, SeatNumber
from ..forms import Form, Nested, Reader, Rows, refusal
from ..house import House
from ..problems import field_error, invalid
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import ruling_id
from ..turns import ForbiddenAction, forbidden_action
from .hand import HandForm, HandRequest, hand_as_understood
from .showdown import ShowdownAnswer, ShowdownForm, ShowdownRequest, settlement_answer

_MOST_PUSHES = 100


class AuditRequest(Question, frozen=True):
    showdown: ShowdownRequest | None = None
    hand: HandRequest | None = None
    phh: History | None = None
    chip: int | None = None
    paid: Sequence[poker.SeatAmount] | None = None

    def prepared(self, house: House) -> Self:
        """With what a hand history says of the game."""
        if sum(source is not None for source in (self.showdown, self.hand, self.phh)) != 1:
            raise invalid([field_error((), RequestFault.AUDIT_WAYS)])
        if history := self.phh:
            if self.game not in (None, history.game):
                fault = RequestFault.RECORD_OF_OTHER_GAME
                raise invalid(
                    [field_error(("game",), fault, recorded=history.game, game=self.game)]
                )
            return replace(
                self,
                game=history.game,
                rules={**self.rules, "bring_in_option": False},
                display=self.display or (Display(history.decimals) if history.decimals else None),
            )
        errors = []
        if self.showdown and self.paid is None:
            errors.append(field_error(("paid",), RequestFault.PAID_MISSING))
        if self.chip:
            errors.append(field_error(("chip",), RequestFault.CHIP_MISPLACED))
        if errors:
            raise invalid(errors)
        return self

    def names(self) -> Mapping[int, str]:
        if table := self.showdown or self.hand:
            return table.names()
        return self.phh.names if self.phh else {}


class PushForm(Form):
    value = poker.SeatAmount
    seat = SeatNumber()
    amount = Amount("With or without the seat's uncalled bet.", required=True)


class Phh(Reader[History]):
    def read(self, value: Any) -> History:
        if type(value) is not str:
            raise refusal(FieldFault.NOT_A_HAND_RECORD, value)
        try:
            return read_one_hand(value)
        except PhhError as error:
            raise refusal(FieldFault.UNREADABLE_RECORD, why=str(error)) from None


class AuditRequestForm(QuestionForm):
    """Give exactly one of `showdown`, `hand` and `phh`."""

    value = AuditRequest
    showdown = Nested(ShowdownForm)
    hand = Nested(HandForm)
    phh = Phh("One hand. If it has decimals, other amounts are in its hundredths.", type="string")
    chip = Amount("The smallest chip, for `phh` only.", least=1)
    paid = Rows(
        Nested(PushForm, required=True),
        "What was pushed; a seat may appear more than once. Required with `showdown`. Without it, "
        "a hand's actions are checked, and a PHH hand's finishing stacks or winnings.",
        range(_MOST_PUSHES + 1),
    )


class Difference(TypedDict):
    seat: int
    due: int
    paid: int


Transfer = TypedDict("Transfer", {"from": int | None, "to": int | None, "amount": int})
Transfer.__doc__ = "A null party is the house."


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


def audit(request: AuditRequest, voice: Voice) -> AuditAnswer:
    history, paid = request.phh, request.paid
    hand = _hand_of(request)
    outcome = history.outcome if history and paid is None else poker.Outcome()
    try:
        if request.showdown:
            found = poker.audit_showdown(request.showdown.showdown(), paid or (), voice.rules)
        else:
            assert hand
            found = poker.audit_hand(hand, voice.rules, paid, outcome)
    except poker.RefusalError as refused:
        source = "showdown" if request.showdown else "hand" if request.hand else "phh"
        raise poker.RefusalError(*[_within(source, fault) for fault in refused.faults]) from None

    explanation, due, faults = explain(found.findings, voice), None, []
    if found.showdown and found.due:
        due = settlement_answer(request, voice, found.showdown, found.due)
        explanation += due["explanation"]
    if forbidden := found.forbidden:
        index = history.positions[forbidden.index] if history else forbidden.index
        faults.append(forbidden_action(forbidden, index, voice))
        explanation = [{**explain([forbidden.reason], voice)[0], "text": faults[0]["detail"]}]
    its_id = ruling_id(
        voice.rules,
        "audit",
        hand
        and hand_as_understood(hand, found.standing.played if found.standing else hand.actions),
        due and due["ruling_id"],
        None if paid is None else sorted(paid),
        [sorted((recorded or {}).items()) for recorded in outcome],
    )
    return {
        "correct": found.correct,
        "push_checked": found.push_checked,
        "differences": [{"seat": d.seat, "due": d.due, "paid": d.paid} for d in found.differences],
        "transfers": [
            {"from": t.payer, "to": t.payee, "amount": t.amount} for t in found.transfers
        ],
        "faults": faults,
        "likely_cause": found.likely_cause,
        "due": due,
        "decimals": history.decimals if history else 0,
        **envelope(request, voice, explanation, its_id),
    }


def _hand_of(request: AuditRequest) -> poker.Hand | None:
    if not request.phh:
        return request.hand.hand() if request.hand else None
    # The file's finest step says nothing about a push that the caller counted in cents.
    default = request.phh.hand.chip if request.paid is None else 1
    return request.phh.hand._replace(chip=request.chip or default)


def _within(source: str, fault: Fault) -> Fault:
    where = fault.where
    if where[0] != "paid":
        where = ("phh",) if source == "phh" else (source, *where)
    return Fault(fault.cause, where, **fault.facts)


ENDPOINT = Endpoint(
    "Whether a push was right, and who owes whom",
    AuditRequestForm,
    audit,
    example={
        "showdown": {
            "pot": 100,
            "seats": [
                {"seat": 1, "cards": "Ks Kd Kh 9c 9d Js Qs"},
                {"seat": 4, "cards": "As 2d 3h 4c 7s Jd Qd"},
            ],
        },
        "paid": [{"seat": 1, "amount": 100}],
    },
)
