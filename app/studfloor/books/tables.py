"""A book's TOML tables into a `Book`. A room's are checked before they come here, and ours by the
same checks in the tests."""

import re
import sys
from collections.abc import Callable, Container, Mapping
from typing import Any

from .book import Book, Fact, Place, Referral, Remedy, Row, lineage
from .files import wording

Tables = Mapping[str, Any]
WHOLE_EVENT = "irregularity."  # begins a cite that adopts the remedies beneath as the book's own
SAYINGS = ("at", "partly", "against", "under")
_ALSO = {"pot_pushed_wrong": "dispute_deadline"}  # takes the other's rows after its own

_BLANK = Book("", "", "", None, False, None, None, {}, {}, (), {}, {}, (), (), None, True)


def make_book(name: str, tables: Tables, base: Book | None, *, own: bool) -> Book:
    """With `renumbered` it is a new edition of its base, whose rules it cites as its own."""
    under = base or _BLANK
    is_edition = "renumbered" in tables
    cites, remedies = _taken_in(under, tables["renumbered"]) if is_edition else ({}, {})
    adopted: dict[str, str] = {}
    for rule, given in tables.get("cites", {}).items():
        if rule.startswith(WHOLE_EVENT):
            adopted[rule.removeprefix(WHOLE_EVENT)] = given
        else:
            cites[rule] = tuple(map(_place, given if isinstance(given, list) else [given]))
    written = {
        event: [_row(event, row, own) for row in rows]
        for event, rows in tables.get("remedies", {}).items()
    }
    for event, other in _ALSO.items():
        written[event] = written.get(event, []) + written.get(other, [])
        if other in adopted:
            adopted.setdefault(event, adopted[other])
    for event, cite in adopted.items():
        remedies[event] = tuple(
            [row._replace(remedy=row.remedy._replace(cite=cite)) for row in rows_of(base, event)]
        )
    for event, rows in written.items():
        remedies[event] = (*rows, *remedies.get(event, ()))
    options, in_game = tables.get("options", {}), tables.get("in_game", {})
    return Book(
        name=name,
        title=tables["title"],
        cited_as=tables.get("cited_as", tables["title"]),
        year=tables.get("year"),
        own=own,
        base=base,
        beneath=under.beneath if is_edition else base,
        options={**under.options, **options},
        in_game={
            game: {o: v for o, v in under.in_game.get(game, {}).items() if o not in options}
            | in_game.get(game, {})
            for game in {**under.in_game, **in_game}
        },
        silent_on=tuple(tables.get("silent_on", [o for o in under.silent_on if o not in options])),
        cites=cites,
        remedies=remedies,
        follows=tuple(tables.get("follows", under.follows)),
        compares=tuple(tables.get("compares", under.compares)),
        refers_to=Referral(**tables["refers_to"]) if "refers_to" in tables else under.refers_to,
        read_whole=tables.get("read_whole", under.read_whole),
    )


def rows_of(book: Book | None, event: str) -> list[Row]:
    """With those of each book beneath it."""
    return [row for each in lineage(book) for row in each.remedies.get(event, ())]


def shared_remedy(event: str, name: str | None) -> Tables:
    """The outcome and words that several books give under that name, if any."""
    shared = wording()
    words: Tables = shared.get(event, {}).get(name) or shared["any_event"].get(name, {})
    return words


def _place(given: str | Tables) -> Place:
    if isinstance(given, str):
        return Place(given)
    says = next((saying for saying in SAYINGS if saying in given), "at")
    return Place(given.get(says, ""), says, tuple(given.get("in", ())))


def _row(event: str, given: Tables, own: bool) -> Row:
    name = given.get("remedy")
    words = _spelt_out(shared_remedy(event, name)) | (dict(given) if own else _spelt_out(given))
    steps = tuple(words.get("steps", [words["summary"]]))
    return Row(
        {fact: _condition(fits) for fact, fits in given.get("when", {}).items()},
        Remedy(name, words["outcome"], words["summary"], steps, given.get("cite", "")),
        own,
    )


def _spelt_out(words: Tables) -> dict[str, Any]:
    sentences, spelt = wording()["sentences"], dict(words)
    if "summary" in words:
        spelt["summary"] = sentences.get(words["summary"], words["summary"])
    if "steps" in words:
        spelt["steps"] = [sentences.get(step, step) for step in words["steps"]]
    return spelt


def _condition(fits: Fact | list[Fact] | Tables) -> Container[Fact]:
    if isinstance(fits, Mapping):
        return range(fits.get("at_least", 0), fits.get("at_most", sys.maxsize - 1) + 1)
    return tuple(fits) if isinstance(fits, list) else (fits,)


def _taken_in(
    book: Book, numbers: Mapping[str, str]
) -> tuple[dict[str, tuple[Place, ...]], dict[str, tuple[Row, ...]]]:
    renumber = _renumbering(numbers)
    cites = {
        rule: tuple([place._replace(cite=renumber(place.cite)) for place in places])
        for rule, places in book.cites.items()
    }
    return cites, {
        event: tuple([row._replace(remedy=_renumbered(row.remedy, renumber)) for row in rows])
        for event, rows in book.remedies.items()
    }


def _renumbered(remedy: Remedy, renumber: Callable[[str], str]) -> Remedy:
    """Its words too may name a rule."""
    name, outcome, summary, steps, cite = remedy
    return Remedy(name, outcome, renumber(summary), tuple(map(renumber, steps)), renumber(cite))


def _renumbering(numbers: Mapping[str, str]) -> Callable[[str], str]:
    """The longest match wins, so that "35-D" may move apart from the rest of "35"."""
    if not numbers:
        return str
    olds = "|".join(map(re.escape, sorted(numbers, key=len, reverse=True)))
    # Not within a longer number, nor the tail of one such as 90.e.1 or RP-10.
    old = re.compile(rf"(?<![\w.])(?<![A-Z]-)(?:{olds})(?!\w)")
    return lambda cite: old.sub(lambda match: numbers[match[0]], cite)
