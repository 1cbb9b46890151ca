"""GET /v1/rulebooks"""

from typing import Any, NotRequired, TypedDict

from ... import poker
from ...explain.sources import CITATIONS, sources_under
from ...explain.titles import GAME_TITLES, OPTION_SUMMARIES, RULEBOOK_TITLES
from ...poker.games import GAMES
from ...poker.rulebooks import COUNTED_OPTIONS, OPTION_VALUES, OPTIONS, REVISION, RULEBOOKS
from ..asking.endpoint import Catalogue
from ..house import House


class RulebookEntry(TypedDict):
    """`options` are as in stud high-low, and `policy` lists those on which the book is silent."""

    id: str
    title: str
    options: dict[str, bool | int | str | None]
    in_game: dict[str, dict[str, bool | int | str | None]]
    policy: list[str]


class GameEntry(TypedDict):
    id: str
    title: str


class OptionEntry(TypedDict):
    """An option takes one of `values`, or a whole number from `minimum` to `maximum`."""

    id: str
    summary: str
    values: list[bool | str | None]
    minimum: NotRequired[int]
    maximum: NotRequired[int]


class RuleEntry(TypedDict):
    id: str
    summary: str
    source: str


class RoomRules(TypedDict):
    """What applies to a request that names no game or rulebook."""

    game: str
    rulebook: str
    overrides: dict[str, bool | int | str | None]


class RulebooksAnswer(TypedDict):
    default: RoomRules
    rulebooks: list[RulebookEntry]
    games: list[GameEntry]
    options: list[OptionEntry]
    rules: list[RuleEntry]
    revision: int


def rulebooks(house: House) -> RulebooksAnswer:
    rules = house.rules()
    sources = sources_under(rules)
    overrides = dict(house.table().rules)
    del overrides["rulebook"]
    return {
        "default": {"game": rules.game.name, "rulebook": rules.rulebook, "overrides": overrides},
        "rulebooks": [_rulebook(name) for name in RULEBOOKS],
        "games": [{"id": game, "title": GAME_TITLES[game]} for game in GAMES],
        "options": [_option(option) for option in OPTIONS],
        "rules": [
            {"id": rule, "summary": citation.summary, "source": sources[rule].text}
            for rule, citation in CITATIONS.items()
        ],
        "revision": REVISION,
    }


def _rulebook(name: str) -> RulebookEntry:
    book = RULEBOOKS[name]
    in_game: dict[str, Any] = dict(book.in_game)
    options: dict[str, Any] = {**poker.Rules._field_defaults, **book.options}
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


CATALOGUE = Catalogue("The rulebooks, games, options and rules", rulebooks)
