"""The rulebooks as data: ours in `editions/`, and what any book becomes once it is read."""

from .book import Book, Fact, Place, Remedy, Row, lineage
from .shelf import DEFAULT_RULEBOOK, RULEBOOKS
from .tables import make_book

__all__ = [
    "DEFAULT_RULEBOOK",
    "RULEBOOKS",
    "Book",
    "Fact",
    "Place",
    "Remedy",
    "Row",
    "lineage",
    "make_book",
]
