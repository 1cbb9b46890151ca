"""A rulebook that has been read."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Fact = bool | int | str
Outcome = Literal[
    "misdeal",
    "void",
    "dead_hand",
    "live_hand",
    "fold",
    "check",
    "call",
    "raise",
    "put_right",
    "play_on",
    "binding",
    "not_binding",
    "penalty",
    "floor_decides",
    "in_time",
    "too_late",
]


class Place(NamedTuple):
    """Where a book has a rule, has it in part, or says something else."""

    cite: str  # empty where it is silent
    says: str = "at"  # "partly", "against", or "under": it has the rule for those who choose it
    only: tuple[str, ...] = ()  # the games or structures that it is for; all, if empty


class Remedy(NamedTuple):
    name: str | None  # ruling ids under our books digest it
    outcome: Outcome
    summary: str
    steps: tuple[str, ...]
    cite: str


class Row(NamedTuple):
    when: Mapping[str, Container[Fact]]  # in the order in which to ask
    remedy: Remedy
    own: bool = False  # a room wrote it, and did not merely adopt it from one of ours


class Referral(NamedTuple):
    """A book's own rule that sends what it does not cover to another book."""

    book: str
    cite: str


@dataclass(frozen=True, eq=False, repr=False)
class Book:
    """Equal only to itself, so that two rooms' books of one name never share a cached answer."""

    name: str
    title: str
    cited_as: str
    year: int | None
    own: bool  # a room's, from its house file
    base: "Book | None"
    beneath: "Book | None"  # followed where this one is silent; a new edition takes it in instead
    options: Mapping[str, Any]  # with those that it inherits
    in_game: Mapping[str, Mapping[str, Any]]
    silent_on: tuple[str, ...]  # options
    cites: Mapping[str, tuple[Place, ...]]  # by rule
    remedies: Mapping[str, tuple[Row, ...]]  # by event
    follows: tuple[str, ...]  # books to follow on a rule that it lacks, the fullest first
    compares: tuple[str, ...]  # books whose remedies are shown where it has none
    refers_to: Referral | None
    read_whole: bool

    @property
    def ours(self) -> "Book":
        """Itself, or for a room's book, the one of ours that it rests on."""
        return self.base.ours if self.own and self.base else self

    def place(self, rule: str, game: str, structure: str) -> Place | None:
        for place in self.cites.get(rule, ()):
            if not place.only or game in place.only or structure in place.only:
                return place if place.cite else None
        return None

    def __repr__(self) -> str:
        return f"<Book {self.name}>"


def lineage(book: Book | None) -> Iterator[Book]:
    """The book, and then each that it falls back on."""
    while book:
        yield book
        book = book.beneath
