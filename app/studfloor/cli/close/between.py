"""What happened between a table's hands: numbers that are missing, and stacks that changed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

import msgspec

from .notes import Gap, StackChange
from .register import Numbered
from .units import Denomination, Exchange

_Stack = tuple[int, str | None, int | None]  # the seat, the player and the chips
_unpack = msgspec.msgpack.Decoder(list[_Stack]).decode


def between_hands(
    hands: Iterable[Numbered], met: Sequence[Denomination], exchange: Exchange
) -> Iterator[Gap | StackChange]:
    for _, series in groupby(hands, attrgetter("table", "series")):
        for last, hand in pairwise(_one_to_a_number(series)):
            if missing := hand.number - last.number - 1:
                yield Gap(hand.table, last.hand, hand.hand, missing)
            elif last.denomination is None or hand.denomination is None:
                continue
            elif (last.denomination, last.stacks_after) != (hand.denomination, hand.stacks_before):
                yield from _changes(
                    last, met[last.denomination], hand, met[hand.denomination], exchange
                )


def _one_to_a_number(series: Iterable[Numbered]) -> Iterator[Numbered]:
    """Where two hands with rulings share a number, there is no telling whose stacks to follow."""
    for _, (*others, hand) in groupby(series, attrgetter("number")):
        shared = others and others[-1].denomination is not None
        yield hand._replace(denomination=None) if shared else hand


def _changes(
    last: Numbered, then: Denomination, hand: Numbered, now: Denomination, exchange: Exchange
) -> Iterator[StackChange]:
    (unit, rate_then), (unit_now, rate_now) = exchange.of(then), exchange.of(now)
    if unit != unit_now:
        return
    before = _unpack(last.stacks_after)
    for seat, name, chips in _unpack(hand.stacks_before):
        had = _chips_of(seat, name, before)
        if had is not None and chips is not None and chips * rate_now != had * rate_then:
            change = chips * rate_now - had * rate_then
            yield StackChange(hand.table, hand.hand, seat, name, change, unit)


def _chips_of(seat: int, name: str | None, stacks: list[_Stack]) -> int | None:
    """A named player is followed to another seat. Another name in the seat is a new player."""
    namesakes = [chips for _, other, chips in stacks if name and other == name]
    if len(namesakes) == 1:
        return namesakes[0]
    in_the_seat = (c for s, n, c in stacks if s == seat and (n == name or not (n and name)))
    return next(in_the_seat, None)
