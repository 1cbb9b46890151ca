"""What the tests of rulebooks share."""

import re

from studfloor.books import RULEBOOKS

FOUNDING_BOOKS = ("roberts", "wsop_live", "wsop_tournament", "tda")


def books_named(source):
    titles = sorted([book.cited_as for book in RULEBOOKS.values()], key=len, reverse=True)
    return re.findall("|".join(map(re.escape, titles)), source)
