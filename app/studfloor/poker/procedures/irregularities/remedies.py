"""A book's rows for one event, indexed so that a long list is no slower than a short one.

A set of rows is an integer with a bit for each row, the first row lowest.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ....books import Book, Fact, Remedy, Row, lineage
from .facts import FACTS, IMPLIED, OPTIONAL

NO_ROW = -1
_MOST_CASES = 100_000
_LINKED = sorted({f for (fact, _), implied in IMPLIED.items() for f in (fact, *implied)})


class Entry(NamedTuple):
    """A remedy, and the book that gives it."""

    book: Book
    remedy: Remedy


class TooTangledError(Exception):
    """The rows turn on so many facts at once that they cannot be checked."""


class Remedies:
    def __init__(self, rows: Sequence[tuple[Book, Row]]) -> None:
        self.conditions = [row.when for _, row in rows]
        self.entries = [Entry(book, row.remedy) for book, row in rows]
        self.every_row = (1 << len(rows)) - 1
        self.has_catch_all = not all(self.conditions)
        # A room's remedies do not name their exceptions, so the floor must be asked.
        asks_for = {fact for _, row in rows if row.own for fact in row.when}
        self._assumed = {f: value for f, value in OPTIONAL.items() if f not in asks_for}
        self.turning_on: dict[str, int] = {}
        self._fitting: dict[str, dict[Fact, int]] = {}
        self._alike: dict[Entry, int] = {}
        for number, (when, entry) in enumerate(zip(self.conditions, self.entries, strict=True)):
            self._alike[entry] = self._alike.get(entry, 0) | 1 << number
            for fact, fits in when.items():
                self.turning_on[fact] = self.turning_on.get(fact, 0) | 1 << number
                by_value = self._fitting.setdefault(fact, dict.fromkeys(FACTS[fact], 0))
                for value in by_value:
                    by_value[value] |= (value in fits) << number

    def look_up(self, known: Mapping[str, Fact]) -> tuple[Entry | None, list[str]]:
        """The first remedy that fits if the facts settle it, or else those that are missing."""
        known, possible, waiting = {**self._assumed, **known}, self.every_row, 0
        for fact, rows in self.turning_on.items():
            if fact in known:
                possible &= self._allowing(fact, known[fact])
            else:
                waiting |= rows
        undecided, certain = possible & waiting, None
        if settled := possible & ~waiting:
            first = _first(settled)
            certain, undecided = self.entries[first], undecided & (1 << first) - 1
            # A row that would give the same remedy anyway is not worth a question.
            undecided &= (1 << (undecided & ~self._alike[certain]).bit_length()) - 1
        if not undecided:
            return certain, []
        asking = {_first(rows & undecided) for rows in self.turning_on.values() if rows & undecided}
        return None, [f for row in sorted(asking) for f in self.conditions[row] if f not in known]

    def weighed(self, entry: Entry) -> list[str]:
        """The facts of the rows up to the last that gives this remedy."""
        rows = (1 << self._alike[entry].bit_length()) - 1
        return [fact for fact, turning in self.turning_on.items() if turning & rows]

    def reached(self) -> set[int]:
        """The rows that some facts come to, and `NO_ROW` if some come to none. The others
        contradict themselves, or lose all their cases to earlier rows."""
        cases, facts = self._linked_cases(), [f for f in self.turning_on if f not in _LINKED]
        while facts:
            fact, waiting = facts.pop(0), 0
            for later in facts:
                waiting |= self.turning_on[later]
            answers = {self._allowing(fact, value) for value in FACTS[fact]}
            cases = {_until_settled(case & rows, waiting) for case in cases for rows in answers}
            if len(cases) > _MOST_CASES:
                raise TooTangledError
        return {_first(case) for case in cases}

    def _allowing(self, fact: str, value: Fact) -> int:
        return self._fitting[fact].get(value, 0) | ~self.turning_on[fact]

    def _linked_cases(self) -> set[int]:
        """The rows left by each possible set of answers to the facts that imply one another."""
        cases = set()
        for values in product(*[FACTS[fact] for fact in _LINKED]):
            answers, rows = {*zip(_LINKED, values, strict=True)}, self.every_row
            if all(IMPLIED.get(answer, {}).items() <= answers for answer in answers):
                for fact, value in answers:
                    rows &= self._allowing(fact, value) if fact in self.turning_on else rows
                cases.add(rows)
        return cases


@lru_cache(maxsize=4096)  # every event of every book that a house may have
def remedies_for(book: Book, event: str) -> Remedies:
    """The book's own rows, and then those of each book beneath it."""
    return Remedies([(b, row) for b in lineage(book) for row in b.remedies.get(event, ())])


def _first(rows: int) -> int:
    return (rows & -rows).bit_length() - 1


def _until_settled(rows: int, waiting: int) -> int:
    settled = rows & ~waiting
    return rows & ((settled & -settled) << 1) - 1 if settled else rows
