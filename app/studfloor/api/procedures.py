"""Answers that tell the dealer what to do: a short deck, or an irregularity."""

from typing import Any

from .. import poker
from ..explain import Voice, explain
from ..explain.deck import last_card_steps
from ..explain.irregularities import PROCEDURES, explain_irregularity
from .answers import IrregularityAnswer, LastCardAnswer, OtherRemedy
from .envelope import envelope


def last_card(request: dict[str, Any], voice: Voice) -> LastCardAnswer:
    ruling = poker.last_card(rules=voice.rules, **request)
    return {
        "procedure": ruling.procedure,
        "stub": ruling.stub,
        "steps": last_card_steps(ruling),
        **envelope(("last-card", ruling.live, ruling.stub), explain([ruling], voice), voice),
    }


def irregularity(request: dict[str, Any], voice: Voice) -> IrregularityAnswer:
    ruling = poker.rule_on(request["event"], request.get("facts", {}), voice.rules.rulebook)
    remedy = ruling.remedy
    others: list[OtherRemedy] = [
        {
            "rulebook": rulebook,
            "outcome": theirs.outcome,
            "steps": list(PROCEDURES[theirs.name].steps),
            "source": PROCEDURES[theirs.name].source,
        }
        for rulebook, theirs in ruling.others
    ]
    question = ("irregularity", ruling.event, ruling.facts)
    return {
        "event": ruling.event,
        "outcome": remedy.outcome if remedy else "no_entry",
        "steps": list(PROCEDURES[remedy.name].steps) if remedy else [],
        "source": PROCEDURES[remedy.name].source if remedy else None,
        "others": others,
        **envelope(question, explain_irregularity(ruling, voice.rules.rulebook), voice),
    }
