"""Our books by name, each read when it is first needed."""

import copyreg
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from .book import Book
from .files import edition, edition_names
from .tables import make_book

DEFAULT_RULEBOOK = "roberts"


@cache
def _shelved(name: str) -> Book:
    tables = edition(name)
    base = _shelved(tables["based_on"]) if "based_on" in tables else None
    return make_book(name, tables, base, own=False)


class _Shelf(Mapping[str, Book]):
    """In order, the newest edition first."""

    def __contains__(self, name: object) -> bool:
        return name in edition_names()

    def __getitem__(self, name: str) -> Book:
        if name not in self:
            raise KeyError(name)
        return _shelved(name)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(edition_names(), key=lambda name: -(self[name].year or 0)))

    def __len__(self) -> int:
        return len(edition_names())


RULEBOOKS = _Shelf()


def _for_another_process(book: Book) -> tuple[Any, ...]:
    """It has our books already, and must go on knowing each as one object."""
    return (Book, tuple(vars(book).values())) if book.own else (_shelved, (book.name,))


copyreg.pickle(Book, _for_another_process)
