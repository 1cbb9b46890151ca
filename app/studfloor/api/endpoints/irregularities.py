"""GET /v1/irregularities"""

from typing import Literal, NotRequired, TypedDict

from ...explain.irregularities import GROUPS, QUESTIONS
from ...poker.procedures.irregularities import EVENTS, FACTS, OPTIONAL, facts_for
from ...poker.rulebooks import RULEBOOKS
from ..asking.endpoint import Catalogue
from ..house import House


class FactEntry(TypedDict):
    """An `optional` fact is an exception that is never asked for, and is false unless sent."""

    id: str
    question: str
    type: Literal["boolean", "integer", "choice"]
    optional: bool
    choices: NotRequired[list[str]]


class EventEntry(TypedDict):
    """`rulebooks` are those with an entry for the event."""

    id: str
    title: str
    group: str
    facts: list[FactEntry]
    rulebooks: list[str]


class IrregularitiesAnswer(TypedDict):
    events: list[EventEntry]


def irregularities(_house: House) -> IrregularitiesAnswer:
    return {
        "events": [
            {
                "id": event,
                "title": words.title,
                "group": group,
                "facts": [_fact(fact) for fact in facts_for(event)],
                "rulebooks": [
                    b for b in RULEBOOKS if any(b in row.rulebooks for row in EVENTS[event])
                ],
            }
            for group, events in GROUPS.items()
            for event, words in events.items()
        ]
    }


def _fact(fact: str) -> FactEntry:
    values = FACTS[fact]
    entry: FactEntry = {
        "id": fact,
        "question": QUESTIONS[fact],
        "type": "integer",
        "optional": fact in OPTIONAL,
    }
    if isinstance(values, range):
        return entry
    if True in values:
        return {**entry, "type": "boolean"}
    return {**entry, "type": "choice", "choices": [str(value) for value in values]}


CATALOGUE = Catalogue("The irregularities, and the facts each needs", irregularities)
