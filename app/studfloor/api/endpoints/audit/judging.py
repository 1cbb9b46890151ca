"""An audit's findings and id, apart from the wording of its answer."""

from typing import NamedTuple

from .... import poker
from ....explain import Voice, summaries
from ....explain.histories import Disagrees
from ....histories.amounts import coarser_chips
from ....poker.faults import Fault
from ...ids.audit import audit_id
from .deadline import DeadlineRuling, rule_on_deadline
from .records import as_played
from .request import SOURCES, AuditRequest


class Judged(NamedTuple):
    """The findings alone, for bulk work that words only what it prints."""

    request: AuditRequest
    voice: Voice
    audit: poker.Audit
    hand: poker.Hand | None
    rules: poker.Rules  # as they bear on this hand
    late: DeadlineRuling | None


def judge(request: AuditRequest, voice: Voice) -> Judged:
    record, hand, rules = request.record(), request.whole_hand(), voice.rules
    paid, allowed = request.paid, request.max_rake_percent
    try:
        if record and hand:
            rules = as_played(record, rules)
            unit_stated = record.chip_stated or request.chip or request.split_unit
            found = poker.audit_hand(
                hand,
                rules,
                paid,
                request.recorded(),
                max_rake_percent=allowed,
                other_chips=() if unit_stated else coarser_chips(hand),
                odd_chip_rule_unknown=record.allows.odd_chip_rule,
            )
            found = found._replace(verdict="faulty") if record.misstatements else found
        elif hand:
            found = poker.audit_hand(hand, rules, paid, max_rake_percent=allowed)
        else:
            assert request.showdown
            showdown = request.showdown.showdown()
            found = poker.audit_showdown(showdown, paid or (), rules, max_rake_percent=allowed)
    except poker.RefusalError as refused:
        source = next(name for name in SOURCES if getattr(request, name))
        raise poker.RefusalError(*[_within(source, fault) for fault in refused.faults]) from None
    return Judged(request, voice, found, hand, rules, rule_on_deadline(found, request.found, rules))


def summary_of(judged: Judged) -> str:
    late = judged.late
    summary = summaries.of_audit(
        judged.audit, judged.voice, late.answer["summary"] if late else None
    )
    if (record := judged.request.record()) and record.misstatements:
        return f"{summary} {Disagrees.SUMMARY.say(line=record.misstatements[0].line)}"
    return summary


def id_of(judged: Judged, due_id: str | None = None) -> str:
    request, _, found, hand, rules, late = judged
    record = request.record()
    wrong = (
        [(m.message.code, m.seat, m.stated, m.real) for m in record.misstatements] if record else []
    )
    return audit_id(
        found,
        hand,
        request.paid,
        request.recorded(),
        rules,
        due_id,
        misstated=wrong,
        deadline=late and late.ruling_id,
    )


def _within(source: str, fault: Fault) -> Fault:
    where = fault.where
    if where[0] != "paid":
        where = (source, *where) if source in ("showdown", "hand") else (source,)
    return Fault(fault.cause, where, **fault.facts)
