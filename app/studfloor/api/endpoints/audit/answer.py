"""An audit's answer, in words."""

from typing import Any, TypedDict

from ....explain import explain
from ....explain.betting import infraction
from ....poker.audit.findings import Mistake
from ....poker.audit.verdict import Audit, Verdict
from ...asking.ruling import Ruling, envelope
from ...turns import ForbiddenAction, forbidden_action
from ..showdown import ShowdownAnswer, seat_amounts, settlement_answer
from .as_read import LineAtFault, about_the_record, hand_request, lines_at_fault, pushes
from .deadline import Deadline
from .judging import Judged, id_of, summary_of


class Difference(TypedDict):
    seat: int
    due: int
    paid: int


class FaultyAction(ForbiddenAction):
    """`index` counts from 0 in the actions as sent, or in `hand` for a history. `line` is in a
    site's text."""

    line: int | None


class Pushed(TypedDict):
    seat: int
    amount: int


Transfer = TypedDict("Transfer", {"from": int | None, "to": int | None, "amount": int})
Transfer.__doc__ = "A null party is the house."


class AuditAnswer(Ruling):
    """`correct` needs no fault and a right push, and is null where no fault was found but the
    push could not be checked. `due` is the right settlement, where the hand reached one, and
    `paid` what each seat got, apart from an uncalled bet. A history's amounts are scaled by
    10 ** `decimals`; `hand` is what was read of it, as a request to /v1/hand; `lines` are those
    at fault in a site's text."""

    correct: bool | None
    verdict: Verdict
    push_checked: bool
    differences: list[Difference]
    transfers: list[Transfer]
    faults: list[FaultyAction]
    likely_cause: Mistake | None
    deadline: Deadline | None
    due: ShowdownAnswer | None
    paid: list[Pushed]
    decimals: int
    hand: dict[str, Any] | None
    lines: list[LineAtFault]


def answer_of(judged: Judged) -> AuditAnswer:
    request, voice, found, hand, rules, late = judged
    record, faults = request.record(), found.faults
    if request.phh:
        faults = tuple([f._replace(position=request.phh.positions[f.position]) for f in faults])
    lines = record.lines if record else ()
    forbidden: list[FaultyAction] = [
        {**forbidden_action(f, voice, happened=True), "line": lines[f.position] if lines else None}
        for f in faults
    ]
    explanation = [infraction(fault, voice, happened=True) for fault in faults]
    explanation += about_the_record(record, voice) if record else []
    explanation += explain(found.findings, voice) + (late.explanation if late else [])
    if due := found.due and settlement_answer(request, voice, found.due):
        explanation += due["explanation"]
    ruling: AuditAnswer = {
        "correct": found.correct,
        "verdict": found.verdict,
        "push_checked": found.push_checked,
        "differences": [{"seat": d.seat, "due": d.due, "paid": d.paid} for d in found.differences],
        "transfers": transfers_of(found),
        "faults": forbidden,
        "likely_cause": found.likely_cause,
        "deadline": late.answer if late else None,
        "due": due,
        "paid": seat_amounts(pushes(found)),
        "decimals": record.display.decimals if record else 0,
        "hand": hand_request(hand, found, rules, voice) if hand and request.history else None,
        "lines": lines_at_fault(record, found, voice) if record else [],
        **envelope(
            request, voice, summary_of(judged), explanation, id_of(judged, due and due["ruling_id"])
        ),
    }
    if request.hand:
        ruling["stakes"] = request.hand.stakes
    return ruling


def transfers_of(audit: Audit) -> list[Transfer]:
    return [{"from": t.payer, "to": t.payee, "amount": t.amount} for t in audit.transfers]
