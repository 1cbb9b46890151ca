"""Whose hand is best each way. Suits never decide that."""

from collections.abc import Iterable
from typing import NamedTuple

from ..cards.best_five import Reading


class Best(NamedTuple):
    seats: tuple[int, ...]  # none where nobody has such a hand
    strength: int


def best_each_way(hands: Iterable[Reading]) -> tuple[Best, Best]:
    """The best highs and the best lows among these hands."""
    highs: tuple[int, ...] = ()
    lows: tuple[int, ...] = ()
    best_high = best_low = 0
    for seat, _, high, low in hands:
        if high and high.strength >= best_high:
            highs = (*highs, seat) if high.strength == best_high else (seat,)
            best_high = high.strength
        if low and (not lows or low.strength <= best_low):
            lows = (*lows, seat) if low.strength == best_low else (seat,)
            best_low = low.strength
    return Best(highs, best_high), Best(lows, best_low)
