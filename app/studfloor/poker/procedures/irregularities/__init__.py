"""What a rulebook does about an irregularity: its first row that fits the facts."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ....books import RULEBOOKS, Book, Fact, Remedy
from ....books.book import Outcome
from ...faults import Cause, Fault, RefusalError
from ...rulebooks import book_for
from .events import EVENTS
from .facts import FACTS, IMPLIED, OPTIONAL
from .remedies import Entry, remedies_for

__all__ = [
    "EVENTS",
    "FACTS",
    "OPTIONAL",
    "Entry",
    "Fact",
    "IrregularityRuling",
    "Outcome",
    "Remedy",
    "facts_for",
    "had_it_been",
    "rule_on",
]


class IrregularityRuling(NamedTuple):
    event: str
    book: Book
    entry: Entry | None  # None where neither this book nor one beneath it has a remedy
    others: tuple[tuple[str, Remedy], ...]  # in that case, the other books' remedies
    facts: Mapping[str, Fact]  # those given that the event turns on

    @property
    def rulebook(self) -> str:
        return self.book.name

    @property
    def remedy(self) -> Remedy | None:
        return self.entry.remedy if self.entry else None

    @property
    def weighed(self) -> list[str]:
        """The facts that the book looks at before it comes to its remedy."""
        return remedies_for(self.book, self.event).weighed(self.entry) if self.entry else []

    @property
    def outcome(self) -> Outcome | None:
        """None where only other books have a remedy. Where none has, the floor decides."""
        if self.entry:
            return self.entry.remedy.outcome
        return None if self.others else "floor_decides"


def facts_for(event: str, books: Iterable[Book] = RULEBOOKS.values()) -> list[str]:
    """Every fact on which some of these books' remedies for the event turn."""
    return [*{fact: None for book in books for fact in remedies_for(book, event).turning_on}]


def rule_on(event: str, facts: Mapping[str, Fact], rulebook: str | Book) -> IrregularityRuling:
    """The remedy. Only the facts that could change it are asked for, the first to ask first."""
    if event not in EVENTS:
        raise RefusalError(Fault(Cause.UNKNOWN_RULE, ("event",), option="event", value=event))
    book, known = book_for(rulebook), _known(facts)
    entry, missing = remedies_for(book, event).look_up(known)
    others = []
    if not (entry or missing):
        for other in book.compares:
            remedies = remedies_for(RULEBOOKS[other], event)
            theirs, unknown = remedies.look_up(known)
            # A book that may have no entry either is not worth a question.
            missing += unknown if remedies.has_catch_all else []
            others += [(other, theirs.remedy)] if theirs else []
    if missing:
        asked = dict.fromkeys(missing)
        raise RefusalError(*[Fault(Cause.FACT_MISSING, ("facts", f), fact=f) for f in asked])
    relevant = {fact: facts[fact] for fact in _facts_that_count(book, event) if fact in facts}
    return IrregularityRuling(event, book, entry, tuple(others), relevant)


def had_it_been(ruling: IrregularityRuling, fact: str, value: Fact) -> Entry | None:
    """The book's remedy with one fact changed, if the other facts would still settle one."""
    known = _known({**ruling.facts, fact: value})
    return remedies_for(ruling.book, ruling.event).look_up(known)[0]


def _known(facts: Mapping[str, Fact]) -> dict[str, Fact]:
    known: dict[str, Fact] = {}
    for answer in facts.items():
        known |= IMPLIED.get(answer, {})
    known |= facts
    return known


@lru_cache(maxsize=4096)
def _facts_that_count(book: Book, event: str) -> list[str]:
    """Ruling ids digest these, so a fact that only a later edition asks for is not among them."""
    return facts_for(event, [book, *[RULEBOOKS[other] for other in book.compares]])
