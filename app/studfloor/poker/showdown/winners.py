"""Whose hand is best each way. Suits never decide that."""

from collections.abc import Iterable

from ..cards.best_five import Reading
from ..value import Value


class Best(Value):
    seats: tuple[int, ...]  # none where nobody has such a hand
    strength: int


Contest = tuple[int, tuple[int, ...], tuple[Best, Best]]  # a pot's number, its seats, and its bests


def best_each_way(hands: Iterable[Reading]) -> tuple[Best, Best]:
    """The best highs and the best lows among these hands."""
    highs: tuple[int, ...] = ()
    lows: tuple[int, ...] = ()
    best_high = best_low = 0
    for hand in hands:
        seat, high, low = hand.seat, hand.high, hand.low
        if high and (strength := high.strength) >= best_high:
            highs = (*highs, seat) if strength == best_high else (seat,)
            best_high = strength
        if low and ((strength := low.strength) <= best_low or not lows):
            lows = (*lows, seat) if strength == best_low else (seat,)
            best_low = strength
    return Best(highs, best_high), Best(lows, best_low)
