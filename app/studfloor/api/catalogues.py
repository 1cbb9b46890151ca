"""What a client needs to build its forms: the rulebooks, and the irregularities."""

from typing import Any

from ..explain.irregularities import EVENT_TITLES, QUESTIONS
from ..explain.sources import CITATIONS, sources_under
from ..explain.titles import GAME_TITLES, OPTION_SUMMARIES, RULEBOOK_TITLES
from ..poker import Rules
from ..poker.games import DEFAULT_GAME, GAMES
from ..poker.procedures.irregularities import EVENTS, FACTS, facts_for
from ..poker.rulebooks import COUNTED_OPTIONS, OPTION_VALUES, OPTIONS, REVISION, RULEBOOKS
from .answers import (
    FactEntry,
    IrregularitiesAnswer,
    OptionEntry,
    RulebookEntry,
    RulebooksAnswer,
)
from .room import Room


def rulebooks(room: Room) -> RulebooksAnswer:
    sources = sources_under(room.rules(None, None))
    return {
        "default": {
            "game": DEFAULT_GAME,
            "rulebook": room.rulebook,
            "overrides": dict(room.overrides),
        },
        "rulebooks": [_rulebook(name) for name in RULEBOOKS],
        "games": [{"id": game, "title": GAME_TITLES[game]} for game in GAMES],
        "options": [_option(option) for option in OPTIONS],
        "rules": [
            {"id": rule, "summary": citation.summary, "source": sources[rule].text}
            for rule, citation in CITATIONS.items()
        ],
        "revision": REVISION,
    }


def irregularities(_room: Room) -> IrregularitiesAnswer:
    return {
        "events": [
            {
                "id": event,
                "title": EVENT_TITLES[event],
                "facts": [_fact(fact) for fact in facts_for(event)],
                "rulebooks": [b for b in RULEBOOKS if any(b in row.rulebooks for row in remedies)],
            }
            for event, remedies in EVENTS.items()
        ]
    }


def _rulebook(name: str) -> RulebookEntry:
    book = RULEBOOKS[name]
    in_game: dict[str, Any] = dict(book.in_game)
    options: dict[str, Any] = {**Rules._field_defaults, **book.options}
    return {
        "id": name,
        "title": RULEBOOK_TITLES[name],
        "options": options,
        "in_game": in_game,
        "policy": list(book.policy),
    }


def _option(option: str) -> OptionEntry:
    entry: OptionEntry = {"id": option, "summary": OPTION_SUMMARIES[option], "values": [None]}
    if span := COUNTED_OPTIONS.get(option):
        return {**entry, "minimum": span[0], "maximum": span[-1]}
    return {**entry, "values": list(OPTION_VALUES[option])}


def _fact(fact: str) -> FactEntry:
    values = FACTS[fact]
    entry: FactEntry = {"id": fact, "question": QUESTIONS[fact], "type": "integer"}
    if isinstance(values, range):
        return entry
    if True in values:
        return {**entry, "type": "boolean"}
    return {**entry, "type": "choice", "choices": [str(value) for value in values]}
