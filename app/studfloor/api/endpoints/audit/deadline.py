"""An audit's `found`: when the mistake came to light, and whether that is too late."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from ....explain import Sentence
from ....explain.irregularities import advice, explain_irregularity
from ....explain.titles import RULEBOOK_TITLES
from ....poker import Audit, Rules
from ....poker.audit.deadline import EVENT, deadline
from ....poker.procedures.irregularities import Fact, facts_for
from ...forms.form import Form, fields_of
from ...ids.irregularity import irregularity_id
from ..irregularity import FactsForm


class FoundForm(Form):
    """When a wrong push was found. A fact is asked for by name where the book turns on it."""

    class Meta(Form.Meta):
        include = {fact: fields_of(FactsForm)[fact] for fact in facts_for(EVENT)}  # noqa: RUF012


class Deadline(TypedDict):
    """Where it is `too_late`, the book lets the push stand despite `transfers`. That is its
    deadline at the table, and no other. `outcome` is as /v1/irregularity gives it."""

    too_late: bool
    outcome: str
    summary: str
    steps: list[str]
    source: str


class DeadlineRuling(NamedTuple):
    answer: Deadline
    explanation: list[Sentence]
    ruling_id: str
    book: str  # its title


def rule_on_deadline(
    audit: Audit, found: Mapping[str, Fact] | None, rules: Rules
) -> DeadlineRuling | None:
    """None without `found`, or where there is nothing to put right."""
    if found is None or not (ruling := deadline(audit, found, rules.rulebook)):
        return None
    assert ruling.remedy  # every book has a deadline
    summary, steps, source = advice(EVENT, ruling.remedy, rules.rulebook)
    too_late = ruling.remedy.outcome == "too_late"
    return DeadlineRuling(
        {
            "too_late": too_late,
            "outcome": ruling.remedy.outcome,
            "summary": summary,
            "steps": list(steps),
            "source": source,
        },
        explain_irregularity(ruling),
        irregularity_id(ruling, rules),
        RULEBOOK_TITLES[rules.rulebook],
    )
