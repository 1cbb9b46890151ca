"""The five cards that a hand plays each way, in the order that they are read out."""

from functools import cache
from typing import NamedTuple

from ..rulebooks import Rules
from .card import ACE, DECK, UNSEEN, Cards
from .strength import (
    ALL_RANKS,
    CARD_BIT,
    CATEGORY_SHIFT,
    RANKS,
    Category,
    high_strength,
    hold,
    low_strength,
)

_CATEGORIES = tuple(Category)
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
_FLUSHES = {Category.FLUSH, Category.STRAIGHT_FLUSH}
_COPIES = {  # of each rank that makes the hand, and of each kicker
    Category.THREE_OF_A_KIND: (3, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4, 1),
}
_BY_PLACE = sorted((CARD_BIT[card], card) for card in (UNSEEN, *DECK))
_OF_RANK = [hold(card for card in DECK if card.rank == rank) for rank in range(ACE + 1)]
_OF_RANK[1] = _OF_RANK[ACE]
_OF_SUIT = [ALL_RANKS << (suit * RANKS) for suit in range(4)]


class Five(NamedTuple):
    """A high hand or a low hand. Compare strengths: the greater high wins, the lesser low."""

    strength: int
    cards: Cards

    @property
    def category(self) -> Category:
        return category_of(self.strength)


class Reading(NamedTuple):
    """A seat's cards, read each way that the game plays."""

    seat: int
    cards: Cards
    high: Five | None
    low: Five | None


def read_hand(seat: int, cards: Cards, rules: Rules) -> Reading:
    """Where suits leave a choice, the seat plays those best for its claim to an odd chip."""
    held, game = hold(cards), rules.game
    high = low = None
    if game.plays_high:
        strength = high_strength(held)
        playable = held
        if strength >> CATEGORY_SHIFT in _FLUSHES:
            playable = max([held & suit for suit in _OF_SUIT], key=int.bit_count)
        high = Five(strength, _highest_suits(playable, ranks_played(strength, 2)))
    if game.plays_low and (found := low_strength(held, rules.low_qualifier)) is not None:
        pick = _highest_suits if rules.odd_chip_low == "highest_card" else _lowest_suits
        low = Five(found, pick(held, ranks_played(found, 1)))
    return Reading(seat, cards, high, low)


def category_of(strength: int) -> Category:
    return _CATEGORIES[strength >> CATEGORY_SHIFT]


@cache  # a table of the few thousand strengths, filled as they are met
def ranks_played(strength: int, lowest_rank: int) -> tuple[int, ...]:
    """The ranks in reading order. `lowest_rank` is 2 for a high strength and 1 for a low."""
    made, kickers = (
        [bit + lowest_rank for bit in reversed(range(RANKS)) if ranks >> bit & 1]
        for ranks in (strength >> RANKS, strength)
    )
    category = category_of(strength)
    if category in _STRAIGHTS:
        return tuple(range(kickers[0], kickers[0] - 5, -1))
    of_made, of_kicker = _COPIES.get(category, (2, 1))
    return (*sorted(made * of_made, reverse=True), *kickers * of_kicker)


def _highest_suits(held: int, ranks: tuple[int, ...]) -> Cards:
    cards = []
    for rank in ranks:
        bit, card = _BY_PLACE[(held & _OF_RANK[rank]).bit_length()]
        held ^= bit
        cards.append(card)
    return tuple(cards)


def _lowest_suits(held: int, ranks: tuple[int, ...]) -> Cards:
    lowest = 0
    for rank in ranks:
        choice = (held ^ lowest) & _OF_RANK[rank]
        lowest |= choice & -choice
    return _highest_suits(lowest, ranks)
