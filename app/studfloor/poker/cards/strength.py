"""How strong up to seven cards are, for high and for low.

Cards are held as one integer, with 13 rank bits for each suit. A strength packs a category, the
ranks that make it and the kickers, so comparing two strengths compares two hands.
"""

from collections.abc import Iterable
from enum import IntEnum

from .card import DECK, Card

RANKS = 13
ALL_RANKS = (1 << RANKS) - 1
CATEGORY_SHIFT = 2 * RANKS
_DIAMONDS, _HEARTS, _SPADES = RANKS, 2 * RANKS, 3 * RANKS


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


_, _PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = (
    category << CATEGORY_SHIFT for category in Category
)

CARD_BIT = [0] * (DECK[-1] + 1)
for _card in DECK:
    CARD_BIT[_card] = 1 << (_card.suit * RANKS + _card.rank - 2)


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _lowest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks ^= 1 << (ranks.bit_length() - 1)
    return ranks


def _ace_low(ranks: int) -> int:
    return (ranks << 1 | ranks >> (RANKS - 1)) & ALL_RANKS


def _straight_top(ranks: int) -> int:
    run = ranks << 1 | ranks >> (RANKS - 1)  # the ace at both ends
    return _highest(run & run << 1 & run << 2 & run << 3 & run << 4, 1) >> 1


_EVERY_RANK_SET = range(ALL_RANKS + 1)
_STRAIGHT_TOP = [_straight_top(ranks) for ranks in _EVERY_RANK_SET]
_TOP_FIVE = [_highest(ranks, 5) for ranks in _EVERY_RANK_SET]
_LOW_FIVE = [_lowest(_ace_low(ranks), 5) for ranks in _EVERY_RANK_SET]


def hold(cards: Iterable[Card]) -> int:
    """The cards as one integer. Unseen cards add nothing."""
    held = 0
    for card in cards:
        held |= CARD_BIT[card]
    return held


def high_strength(held: int) -> int:
    """The greater strength is the better high. Four cards make no straight or flush."""
    c, d = held & ALL_RANKS, held >> _DIAMONDS & ALL_RANKS
    h, s = held >> _HEARTS & ALL_RANKS, held >> _SPADES
    ranks = c | d | h | s
    # Seven cards with a flush or straight are too varied to hold a full house or quads.
    if ranks.bit_count() >= 5:
        for suited in (c, d, h, s):
            if suited.bit_count() >= 5:
                top = _STRAIGHT_TOP[suited]
                return _STRAIGHT_FLUSH | top if top else _FLUSH | _TOP_FIVE[suited]
        if top := _STRAIGHT_TOP[ranks]:
            return _STRAIGHT | top
    paired = c & d | h & s | (c | d) & (h | s)
    if not paired:
        return _TOP_FIVE[ranks]
    return _matched(ranks, paired, c & d & (h | s) | h & s & (c | d), c & d & h & s)


def low_strength(held: int, qualifier: int | None = None) -> int | None:
    """The lesser strength is the better low. None where the cards miss the qualifier."""
    c, d = held & ALL_RANKS, held >> _DIAMONDS & ALL_RANKS
    h, s = held >> _HEARTS & ALL_RANKS, held >> _SPADES
    low = _LOW_FIVE[c | d | h | s]
    room = 5 - low.bit_count()
    if qualifier is not None:
        return None if room or low >> qualifier else low
    if not room:
        return low
    # Short of five ranks: fill up with the lowest second copies, then thirds, then fourths.
    copies = []
    for ranks in (
        c & d | h & s | (c | d) & (h | s),
        c & d & (h | s) | h & s & (c | d),
        c & d & h & s,
    ):
        copies.append(_lowest(_ace_low(ranks), room))
        room -= copies[-1].bit_count()
    return _matched(low, *copies) if copies[0] else low


def low_ranks(held: int, qualifier: int) -> int:
    """How many different ranks, with the ace low, are no higher than the qualifier."""
    ranks = (held | held >> _DIAMONDS | held >> _HEARTS | held >> _SPADES) & ALL_RANKS
    return (_LOW_FIVE[ranks] & (1 << qualifier) - 1).bit_count()


def _matched(ranks: int, paired: int, trips: int, quads: int) -> int:
    """The best five, given the ranks held at least once, twice, three and four times."""
    if not trips:
        if not paired & (paired - 1):
            return _PAIR | paired << RANKS | _highest(ranks ^ paired, 3)
        paired = _highest(paired, 2)
        return _TWO_PAIR | paired << RANKS | _highest(ranks ^ paired, 1)
    if quads:
        return _QUADS | quads << RANKS | _highest(ranks ^ quads, 1)
    trips = _highest(trips, 1)
    if paired != trips:
        return _FULL_HOUSE | trips << RANKS | _highest(paired ^ trips, 1)
    return _TRIPS | trips << RANKS | _highest(ranks ^ trips, 2)
