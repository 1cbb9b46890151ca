"""POST /v1/audit"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Self, TypedDict

from msgspec.structs import replace

from ... import poker
from ...explain import Display, Voice, explain, summaries
from ...explain.betting import infraction
from ...explain.forms import FieldFault, RequestFault
from ...histories.amounts import PhhError
from ...histories.phh.reader import History, read_one_hand
from ...poker.audit.findings import Mistake
from ...poker.audit.verdict import Verdict
from ...poker.faults import Fault
from ..endpoint import Endpoint
from ..fields import Amount, Percent, SeatNumber
from ..forms import Form, Nested, Reader, Rows, refusal
from ..house import House
from ..problems import field_error, invalid
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import audit_id
from ..turns import ForbiddenAction, forbidden_action
from .hand import HandForm, HandRequest
from .showdown import ShowdownAnswer, ShowdownForm, ShowdownRequest, settlement_answer

_MOST_PUSHES = 100


class AuditRequest(Question, frozen=True):
    showdown: ShowdownRequest | None = None
    hand: HandRequest | None = None
    phh: History | None = None
    chip: int | None = None
    paid: Sequence[poker.SeatAmount] | None = None
    max_rake_percent: Fraction | int = 0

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

    def structure(self) -> str:
        return self.hand.structure() if self.hand else "fixed"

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
    max_rake_percent = Percent(
        "Where no rake is on record or scheduled, up to this much of the pot may be missing."
    )


class Difference(TypedDict):
    seat: int
    due: int
    paid: int


Transfer = TypedDict("Transfer", {"from": int | None, "to": int | None, "amount": int})
Transfer.__doc__ = "A null party is the house."


class AuditAnswer(Ruling):
    """`correct` needs no fault and a right push, and is null where no fault was found but the
    push could not be checked. `due` is the right settlement, where the hand reached one. A PHH
    hand's amounts are scaled by 10 ** `decimals`."""

    correct: bool | None
    verdict: Verdict
    push_checked: bool
    differences: list[Difference]
    transfers: list[Transfer]
    faults: list[ForbiddenAction]
    likely_cause: Mistake | None
    due: ShowdownAnswer | None
    decimals: int


def audit(request: AuditRequest, voice: Voice) -> AuditAnswer:
    found, history = judge(request, voice.rules), request.phh
    faults = found.faults
    if history:
        faults = tuple([f._replace(position=history.positions[f.position]) for f in faults])
    explanation = [infraction(fault, voice, happened=True) for fault in faults]
    explanation += explain(found.findings, voice)
    if due := found.due and settlement_answer(request, voice, found.due):
        explanation += due["explanation"]
    summary = summaries.of_audit(found, voice)
    return {
        "correct": found.correct,
        "verdict": found.verdict,
        "push_checked": found.push_checked,
        "differences": [{"seat": d.seat, "due": d.due, "paid": d.paid} for d in found.differences],
        "transfers": [
            {"from": t.payer, "to": t.payee, "amount": t.amount} for t in found.transfers
        ],
        "faults": [forbidden_action(fault, voice, happened=True) for fault in faults],
        "likely_cause": found.likely_cause,
        "due": due,
        "decimals": history.decimals if history else 0,
        **envelope(request, voice, summary, explanation, id_of(request, found, voice.rules)),
    }


def judge(request: AuditRequest, rules: poker.Rules) -> poker.Audit:
    """The findings alone, for bulk work that words only what it prints."""
    paid, allowed = request.paid, request.max_rake_percent
    try:
        if request.showdown:
            showdown = request.showdown.showdown()
            return poker.audit_showdown(showdown, paid or (), rules, max_rake_percent=allowed)
        hand = _hand_of(request)
        assert hand
        return poker.audit_hand(hand, rules, paid, _recorded(request), max_rake_percent=allowed)
    except poker.RefusalError as refused:
        source = "showdown" if request.showdown else "hand" if request.hand else "phh"
        raise poker.RefusalError(*[_within(source, fault) for fault in refused.faults]) from None


def id_of(request: AuditRequest, found: poker.Audit, rules: poker.Rules) -> str:
    return audit_id(found, _hand_of(request), request.paid, _recorded(request), rules)


def _recorded(request: AuditRequest) -> poker.Recorded:
    return request.phh.outcome if request.phh and request.paid is None else poker.Recorded()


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
