"""The five cards that a hand plays each way, in the order that they are read out."""

from functools import cache
from itertools import combinations, groupby

from ..rulebooks import Rules
from ..value import Value
from .card import ACE, DECK, Cards
from .strength import (
    ALL_RANKS,
    CATEGORY_SHIFT,
    RANKS,
    Category,
    high_strength,
    hold,
    low_strength,
)

_CATEGORIES = tuple(Category)
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
_FLUSHES = {Category.FLUSH.value, Category.STRAIGHT_FLUSH.value}
_COPIES = {  # of each rank that makes the hand, and of each kicker
    Category.THREE_OF_A_KIND: (3, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4, 1),
}
_OF_SUIT = [ALL_RANKS << (suit * RANKS) for suit in range(4)]


class Five(Value):
    """A high hand or a low hand. Compare strengths: the greater high wins, the lesser low."""

    strength: int
    cards: Cards

    @property
    def category(self) -> Category:
        return category_of(self.strength)


class Reading(Value):
    """A seat's cards, read each way that the game plays."""

    seat: int
    cards: Cards
    held: int  # the same cards, as one integer
    high: Five | None
    low: Five | None


def read_hand(seat: int, cards: Cards, rules: Rules) -> Reading:
    """Where suits leave a choice, the seat plays those best for its claim to an odd chip."""
    held, game = hold(cards), rules.game
    high = None
    if game.plays_high:
        strength = high_strength(held)
        playable = held
        if strength >> CATEGORY_SHIFT in _FLUSHES:
            playable = max([held & suit for suit in _OF_SUIT], key=int.bit_count)
        played: Cards = ()
        for of_rank, picks in _high_picking(strength):
            played += picks[playable & of_rank]
        high = Five(strength, played)
    return Reading(seat, cards, held, high, read_low(held, rules) if game.plays_low else None)


def read_low(held: int, rules: Rules) -> Five | None:
    strength = low_strength(held, rules.low_qualifier)
    if strength is None:
        return None
    played: Cards = ()
    for of_rank, picks in _picking(strength, 1, rules.odd_chip_low == "highest_card"):
        played += picks[held & of_rank]
    return Five(strength, played)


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


_Picks = tuple[int, dict[int, Cards]]  # a rank's four cards; and for any held, those that play


@cache
def _high_picking(strength: int) -> tuple[_Picks, ...]:
    return _picking(strength, 2, highest=True)


@cache
def _picking(strength: int, lowest_rank: int, highest: bool) -> tuple[_Picks, ...]:
    """How to pick the cards of each rank in turn, with the highest suits or the lowest."""
    ranks = groupby(ranks_played(strength, lowest_rank))
    return tuple([_picks(rank, len([*copies]), highest) for rank, copies in ranks])


@cache
def _picks(rank: int, count: int, highest: bool) -> _Picks:
    four = [card for card in reversed(DECK) if card.rank == (ACE if rank == 1 else rank)]
    holdings = [held for size in range(count, 5) for held in combinations(four, size)]
    return hold(four), {hold(held): held[:count] if highest else held[-count:] for held in holdings}
