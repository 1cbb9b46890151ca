"""Each rule's source: the book in force, and where that is silent, what was followed."""

from functools import lru_cache
from typing import NamedTuple

from ...poker.rulebooks import RULEBOOKS, Rules, house_options, rules_for
from ..messages import Message
from .books import REFERRALS, cited, silence
from .citations import CITATIONS, Basis, Citation, Instead, Partly, Row

__all__ = ["CITATIONS", "Source", "sources_under"]

# Where the book in force is silent, the fullest on stud comes first.
_FOLLOWED = ("wsop_live", "roberts", "tda", "wsop_tournament")


class Source(NamedTuple):
    text: str
    policy: bool  # no book decides it, or the book in force leaves the option open


class Credit(Message):
    ARITHMETIC = "Arithmetic"
    SILENT = "{silence}; {followed}"
    IN_PART = "{place} in part; otherwise {followed}"
    DEPARTS = "Policy, in place of {place}"
    HOUSE = "House rule ({options}), where {silence}"
    HOUSE_DEPARTS = "House rule ({options}), in place of {place}"
    HOUSE_FILLS = "House rule ({options}), under {place}"


class Followed(Message):
    POLICY = "policy"
    CUSTOM = "follows common practice"
    BOOK = "follows {place}"
    BY_POLICY = "by policy, follows {place}"
    BY_REFERRAL = "by its rule {rule}, follows {place}"
    BY_POLICY_AND_REFERRAL = "by policy and its rule {rule}, follows {place}"


@lru_cache(maxsize=256)
def sources_under(rules: Rules, structure: str = "fixed") -> dict[str, Source]:
    return {rule: _source(citation, rules, structure) for rule, citation in CITATIONS.items()}


def _source(citation: Citation, rules: Rules, structure: str) -> Source:
    if citation.basis is Basis.ARITHMETIC:
        return Source(Credit.ARITHMETIC.say(), policy=False)
    book, table = rules.rulebook, {rules.game.name, structure}
    row = next(row for row in citation.rows if not row.only or table.intersection(row.only))
    place = row.places.of(book)
    left_open = set(row.options).intersection(RULEBOOKS[book].policy)
    if house := [option for option in house_options(rules) if option in row.options]:
        return Source(_house_rule(house, book, place, left_open), policy=False)
    if isinstance(place, Instead):
        return Source(Credit.DEPARTS.say(place=cited(book, place)), policy=True)
    if place and not isinstance(place, Partly):
        return Source(cited(book, place), policy=False)
    followed, policy = _followed(row, citation.basis, rules, by_policy=bool(left_open))
    if place:
        return Source(Credit.IN_PART.say(place=cited(book, place), followed=followed), policy)
    return Source(Credit.SILENT.say(silence=silence(book), followed=followed), policy)


def _house_rule(house: list[str], book: str, place: str | None, left_open: set[str]) -> str:
    options = ", ".join(house)
    if not place:
        return Credit.HOUSE.say(options=options, silence=silence(book))
    credit = Credit.HOUSE_FILLS if left_open.issuperset(house) else Credit.HOUSE_DEPARTS
    return credit.say(options=options, place=cited(book, place))


def _followed(row: Row, basis: Basis, rules: Rules, *, by_policy: bool) -> Source:
    """Another book that has the whole rule, with the same options; or else the rule's basis."""
    referral = REFERRALS.get(rules.rulebook)
    for other in _FOLLOWED:
        place, theirs = row.places.of(other), rules_for(rules.game.name, other)
        if not place or isinstance(place, Partly | Instead):
            continue
        if any(getattr(theirs, option) != getattr(rules, option) for option in row.options):
            continue
        if referral and referral.rulebook == other:
            how = Followed.BY_POLICY_AND_REFERRAL if by_policy else Followed.BY_REFERRAL
            return Source(how.say(rule=referral.rule, place=cited(other, place)), by_policy)
        how = Followed.BY_POLICY if by_policy else Followed.BOOK
        return Source(how.say(place=cited(other, place)), by_policy)
    return Source(Followed[basis.name].say(), basis is Basis.POLICY)
