"""POST /v1/irregularity"""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from ... import poker
from ...explain import Voice
from ...explain.irregularities import PROCEDURES, QUESTIONS, explain_irregularity
from ...poker.procedures.irregularities import EVENTS, FACTS, Fact, Outcome
from ..endpoint import Endpoint
from ..fields import Flag, Whole, Word
from ..forms import Form, Nested, Reader
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import ruling_id


class IrregularityRequest(Question, frozen=True):
    event: str
    facts: Mapping[str, Fact] = {}


def _fact_field(fact: str) -> Reader[Any]:
    values = FACTS[fact]
    if isinstance(values, range):
        return Whole(QUESTIONS[fact], values)
    return Flag(QUESTIONS[fact]) if True in values else Word(QUESTIONS[fact], values)


class FactsForm(Form):
    """Only those that the remedy turns on are needed. A missing one is asked for by name."""

    class Meta(Form.Meta):
        include = {fact: _fact_field(fact) for fact in FACTS}  # noqa: RUF012


class IrregularityRequestForm(QuestionForm):
    value = IrregularityRequest
    event = Word("What happened. `GET /v1/irregularities` describes each.", EVENTS, required=True)
    facts = Nested(FactsForm)


class OtherRemedy(TypedDict):
    rulebook: str
    outcome: Outcome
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
    its_id = ruling_id(voice.rules, "irregularity", ruling.event, ruling.facts)
    explanation = explain_irregularity(ruling, voice.rules.rulebook)
    return {
        "event": ruling.event,
        "outcome": remedy.outcome if remedy else "no_entry",
        "steps": list(PROCEDURES[remedy.name].steps) if remedy else [],
        "source": PROCEDURES[remedy.name].source if remedy else None,
        "others": others,
        **envelope(request, voice, explanation[0]["text"], explanation, its_id),
    }


ENDPOINT = Endpoint(
    "The remedy for an irregularity",
    IrregularityRequestForm,
    irregularity,
    example={"event": "wrong_bring_in", "facts": {"next_player_acted": False}},
)
