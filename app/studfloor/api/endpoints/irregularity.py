"""POST /v1/irregularity"""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from ... import poker
from ...explain import Voice
from ...explain.irregularities import QUESTIONS, advice, explain_irregularity, irregularity_summary
from ...poker.procedures.irregularities import EVENTS, FACTS, Fact, Outcome, Remedy
from ..asking.endpoint import Endpoint
from ..asking.question import Question, QuestionForm
from ..asking.ruling import Ruling, envelope
from ..forms.fields import Flag, Whole, Word
from ..forms.form import Field, Form, Nested
from ..ids.irregularity import irregularity_id


class IrregularityRequest(Question, frozen=True):
    event: str
    facts: Mapping[str, Fact] = {}


def _fact_field(fact: str) -> Field[Any]:
    values = FACTS[fact]
    if isinstance(values, range):
        return Whole(QUESTIONS[fact], values)
    return Flag(QUESTIONS[fact]) if True in values else Word(QUESTIONS[fact], values)


class FactsForm(Form):
    """Only those that the remedy turns on are needed. They are asked for by name, in order."""

    class Meta(Form.Meta):
        include = {fact: _fact_field(fact) for fact in FACTS}  # noqa: RUF012


class IrregularityRequestForm(QuestionForm):
    value = IrregularityRequest
    event = Word("What happened. `GET /v1/irregularities` describes each.", EVENTS, required=True)
    facts = Nested(FactsForm)


class OtherRemedy(TypedDict):
    rulebook: str
    outcome: Outcome
    summary: str
    steps: list[str]
    source: str


class IrregularityAnswer(Ruling):
    """Where the rulebook has `no_entry`, `others` gives the other rulebooks' remedies."""

    event: str
    outcome: Outcome | Literal["no_entry"]
    steps: list[str]
    source: str | None
    others: list[OtherRemedy]


def irregularity(request: IrregularityRequest, voice: Voice) -> IrregularityAnswer:
    ruling = poker.rule_on(request.event, request.facts, voice.rules.rulebook)
    event, remedy = ruling.event, ruling.remedy
    own = advice(event, remedy, ruling.rulebook) if remedy else None
    its_id = irregularity_id(ruling, voice.rules)
    return {
        "event": event,
        "outcome": remedy.outcome if remedy else "no_entry",
        "steps": list(own.steps) if own else [],
        "source": own.source if own else None,
        "others": [_other(event, theirs, rulebook) for rulebook, theirs in ruling.others],
        **envelope(
            request, voice, irregularity_summary(ruling), explain_irregularity(ruling), its_id
        ),
    }


def _other(event: str, remedy: Remedy, rulebook: str) -> OtherRemedy:
    summary, steps, source = advice(event, remedy, rulebook)
    return {
        "rulebook": rulebook,
        "outcome": remedy.outcome,
        "summary": summary,
        "steps": list(steps),
        "source": source,
    }


ENDPOINT = Endpoint(
    "The remedy for an irregularity",
    IrregularityRequestForm,
    irregularity,
    example={"event": "wrong_bring_in", "facts": {"next_player_acted": False}},
)
