"""The answer to a dispute: what was due, what was pushed, and who owes whom."""

from typing import Any

from .. import poker
from ..explain import Display, Voice, explain
from ..histories.phh.reader import History
from ..poker.faults import Fault
from .answers import AuditAnswer
from .envelope import envelope
from .hands import hand_as_understood
from .problems import Path, forbidden_action, invalid
from .showdowns import settlement_answer

_SOURCES = ("showdown", "hand", "phh")


def prepare(request: dict[str, Any]) -> None:
    """Bring the names, and what a hand history says of the game, to the top of the request."""
    faults: list[tuple[Path, str]] = []
    if sum(source in request for source in _SOURCES) != 1:
        raise invalid([((), "Give exactly one of showdown, hand and phh.")])
    if "showdown" in request and "paid" not in request:
        faults.append((("paid",), 'The field "paid" is required with a showdown.'))
    if history := request.get("phh"):
        if request.setdefault("game", history.game) != history.game:
            faults.append((("game",), f"The PHH hand is {history.game}, not {request['game']}."))
        request["rules"] = {**request.get("rules", {}), "bring_in_option": False}
        request["seats"] = (), history.names
        if history.decimals:
            request.setdefault("display", Display(history.decimals))
    else:
        if "chip" in request:
            faults.append((("chip",), 'The field "chip" belongs inside the showdown or hand.'))
        inner = request.get("showdown") or request["hand"]
        inner["seats"], names = inner["seats"]
        request["seats"] = (), names
    if faults:
        raise invalid(faults)


def audit(request: dict[str, Any], voice: Voice) -> AuditAnswer:
    history: History | None = request.get("phh")
    paid = request.get("paid")
    hand = None
    outcome = history.outcome if history and paid is None else poker.Outcome()
    try:
        if "showdown" in request:
            showdown = poker.Showdown(**request["showdown"])
            found = poker.audit_showdown(showdown, request["paid"], voice.rules)
        else:
            hand = _with_chip(history, request) if history else poker.Hand(**request["hand"])
            found = poker.audit_hand(hand, voice.rules, paid, outcome)
    except poker.RefusalError as refusal:
        source = next(source for source in _SOURCES if source in request)
        raise poker.RefusalError(*[_within(source, fault) for fault in refusal.faults]) from None

    explanation, due, faults = explain(found.findings, voice), None, []
    if found.showdown and found.due:
        due = settlement_answer(found.showdown, found.due, voice)
        explanation += due["explanation"]
    if forbidden := found.forbidden:
        index = history.positions[forbidden.index] if history else forbidden.index
        faults.append(forbidden_action(forbidden, index, voice))
        explanation = [{**explain([forbidden.reason], voice)[0], "text": faults[0]["detail"]}]
    question = (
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
        **envelope(question, explanation, voice),
    }


def _with_chip(history: History, request: dict[str, Any]) -> poker.Hand:
    # The file's finest step says nothing about a push that the caller counted in cents.
    default = 1 if "paid" in request else history.hand.chip
    return history.hand._replace(chip=request.get("chip", default))


def _within(source: str, fault: Fault) -> Fault:
    where = fault.where
    if where[0] != "paid":
        where = ("phh",) if source == "phh" else (source, *where)
    return Fault(fault.cause, where, **fault.facts)
