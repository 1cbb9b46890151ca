"""The mistakes that dealers make, each replayed to see whether it gives the push that was seen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from .awards import Divider
from .hands import Reading, read_hand
from .pots import Pot
from .rulebooks import RULEBOOKS, Rules, rules_for
from .showdown import Settlement, payouts_from, push_pots
from .winners import best_each_way

Mistake = Literal[
    "missed_low",
    "unqualified_low",
    "missed_tie",
    "side_pot_ineligible",
    "pots_merged",
    "odd_chip_rulebook",
]


class LikelyCause(NamedTuple):
    mistake: Mistake
    also: bool  # a likelier mistake gives the same push
    rule: str = "audit.cause"


class _View(NamedTuple):
    """A showdown as the dealer took it to be."""

    pots: Sequence[Pot]
    hands: Mapping[int, Reading]
    rules: Rules


def likely_causes(
    due: Settlement, paid: Mapping[int, int], chip: int, rules: Rules
) -> list[LikelyCause]:
    """The single mistakes that reproduce `paid` exactly, likeliest first."""
    pots = [Pot(pot.amount, pot.eligible) for pot in due.pots]
    right = _View(pots, {hand.seat: hand for hand in due.hands}, rules)
    pushed = sorted((seat, amount) for seat, amount in paid.items() if amount)

    def reproduces(view: _View) -> bool:
        if not all(highs or lows for highs, lows in _contests(view)):
            return False  # nobody overlooks every hand in a pot
        divider = Divider(view.hands, chip, view.rules)
        return list(payouts_from(push_pots(view.pots, due.rake, divider))) == pushed

    fits = [mistake for mistake, views in _MISTAKES.items() if any(map(reproduces, views(right)))]
    return [LikelyCause(mistake, also=place > 0) for place, mistake in enumerate(fits)]


def _contests(view: _View) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """The seats with the best high and with the best low, in each contested pot."""
    for pot in view.pots:
        if len(pot.eligible) > 1:
            high, low = best_each_way([view.hands[seat] for seat in pot.eligible])
            yield high.seats, low.seats


def _overlook(view: _View, highs: Sequence[int] = (), lows: Sequence[int] = ()) -> _View:
    hands = {
        seat: hand._replace(
            high=None if seat in highs else hand.high, low=None if seat in lows else hand.low
        )
        for seat, hand in view.hands.items()
    }
    return view._replace(hands=hands)


def _missed_low(view: _View) -> Iterator[_View]:
    if view.rules.game.plays_high:
        yield _overlook(view, lows=list(view.hands))
    for _, lows in _contests(view):
        yield _overlook(view, lows=lows)


def _unqualified_low(view: _View) -> Iterator[_View]:
    if view.rules.low_qualifier is not None:
        lax = view.rules._replace(low_qualifier=None)
        reread = {seat: read_hand(seat, hand.cards, lax) for seat, hand in view.hands.items()}
        yield view._replace(hands=reread)
        for seat, hand in reread.items():
            yield view._replace(hands={**view.hands, seat: hand})


def _missed_tie(view: _View) -> Iterator[_View]:
    for highs, lows in _contests(view):
        for tied in {highs, lows}:
            for size in range(1, len(tied)):
                for missed in combinations(tied, size):
                    if tied == highs:
                        yield _overlook(view, highs=missed)
                    if tied == lows:
                        yield _overlook(view, lows=missed)
                    if highs == lows:
                        yield _overlook(view, missed, missed)


def _side_pot_ineligible(view: _View) -> Iterator[_View]:
    for seat in view.hands:
        barred = [n for n, pot in enumerate(view.pots) if seat not in pot.eligible]
        for let_into in [barred, *([n] for n in barred)] if barred else []:
            pots = [
                Pot(amount, tuple(sorted([*eligible, seat])) if n in let_into else eligible)
                for n, (amount, eligible) in enumerate(view.pots)
            ]
            if all(set(pots[n].eligible) <= view.hands.keys() for n in let_into):
                yield view._replace(pots=pots)


def _pots_merged(view: _View) -> Iterator[_View]:
    pots = view.pots
    for first, last in combinations(range(len(pots)), 2):
        merged = Pot(sum(pot.amount for pot in pots[first : last + 1]), pots[first].eligible)
        yield view._replace(pots=[*pots[:first], merged, *pots[last + 1 :]])


def _odd_chip_rulebook(view: _View) -> Iterator[_View]:
    for rulebook in RULEBOOKS:
        game, qualifier = view.rules.game.name, view.rules.low_qualifier
        other = rules_for(game, rulebook, low_qualifier=qualifier)
        hands = {seat: read_hand(seat, hand.cards, other) for seat, hand in view.hands.items()}
        yield _View(view.pots, hands, other)


_MISTAKES: dict[Mistake, Callable[[_View], Iterator[_View]]] = {
    "missed_low": _missed_low,
    "unqualified_low": _unqualified_low,
    "missed_tie": _missed_tie,
    "side_pot_ineligible": _side_pot_ineligible,
    "pots_merged": _pots_merged,
    "odd_chip_rulebook": _odd_chip_rulebook,
}
