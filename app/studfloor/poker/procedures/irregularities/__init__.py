"""What each rulebook does about an irregularity: the first row that fits it and the facts."""

from collections.abc import Mapping
from typing import NamedTuple

from ...faults import Cause, Fault, RefusalError
from ...rulebooks import RULEBOOKS
from . import betting, deal, deck, hands, pot
from .facts import FACTS, IMPLIED, OPTIONAL, Fact
from .remedy import Events, Outcome, Remedy

__all__ = [
    "EVENTS",
    "FACTS",
    "OPTIONAL",
    "Fact",
    "IrregularityRuling",
    "Outcome",
    "Remedy",
    "facts_for",
    "rule_on",
]

EVENTS: Events = deal.EVENTS | deck.EVENTS | betting.EVENTS | hands.EVENTS | pot.EVENTS


class IrregularityRuling(NamedTuple):
    event: str
    rulebook: str
    remedy: Remedy | None  # None where this rulebook has no entry
    others: tuple[tuple[str, Remedy], ...]  # in that case, the other books' remedies
    facts: Mapping[str, Fact]  # those given that the event turns on


def facts_for(event: str) -> list[str]:
    """Every fact on which some rulebook's remedy for the event turns."""
    return list(dict.fromkeys(fact for remedy in EVENTS[event] for fact in remedy.when))


def rule_on(event: str, facts: Mapping[str, Fact], rulebook: str) -> IrregularityRuling:
    """The remedy. Only the facts that could change it are asked for, the first to ask first."""
    known = dict(OPTIONAL)
    for answer in facts.items():
        known |= IMPLIED.get(answer, {})
    known |= facts
    remedy, missing = _look_up(event, known, rulebook)
    others = []
    if not (remedy or missing):
        for other in RULEBOOKS:
            theirs, unknown = _look_up(event, known, other)
            # A book that may have no entry either is not worth a question.
            missing += unknown if _always_has_a_remedy(event, other) else []
            others += [(other, theirs)] if theirs else []
    if missing:
        asked = dict.fromkeys(missing)
        raise RefusalError(*[Fault(Cause.FACT_MISSING, ("facts", f), fact=f) for f in asked])
    relevant = {fact: facts[fact] for fact in facts_for(event) if fact in facts}
    return IrregularityRuling(event, rulebook, remedy, tuple(others), relevant)


def _always_has_a_remedy(event: str, rulebook: str) -> bool:
    return any(rulebook in remedy.rulebooks and not remedy.when for remedy in EVENTS[event])


def _look_up(
    event: str, known: Mapping[str, Fact], rulebook: str
) -> tuple[Remedy | None, list[str]]:
    """The remedy if the facts settle it, or else those that are missing."""
    undecided: list[Remedy] = []
    certain = None
    for remedy in EVENTS[event]:
        conditions = remedy.when.items()
        if rulebook in remedy.rulebooks and all(
            known[fact] in fits for fact, fits in conditions if fact in known
        ):
            if remedy.when.keys() <= known.keys():
                certain = remedy
                break
            undecided.append(remedy)
    # A row that would give the same remedy anyway is not worth a question.
    while certain and undecided and undecided[-1].name == certain.name:
        undecided.pop()
    missing = [fact for remedy in undecided for fact in remedy.when if fact not in known]
    return (None if missing else certain), missing
