"""The mistakes that dealers make, each replayed to see whether it gives the push that was seen."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Literal, NamedTuple

from ..cards.best_five import Reading, read_hand
from ..findings import Seats
from ..rulebooks import RULEBOOKS, Rules, rules_for
from ..showdown.awards import Divider
from ..showdown.pots import Pot
from ..showdown.settlement import Settlement, payouts_from, push_pots
from ..showdown.winners import best_each_way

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


class _Dispute(NamedTuple):
    right: _View
    contests: list[tuple[Seats, Seats]]
    overpaid: list[int]  # a mistake that favours one seat is tried only for these


def likely_causes(
    due: Settlement, overpaid: Mapping[int, int], chip: int, rules: Rules
) -> list[LikelyCause]:
    """The single mistakes that would overpay and underpay exactly so, likeliest first."""
    if sum(overpaid.values()):
        return []
    pushed = Counter(dict(due.payouts))
    pushed.update(overpaid)
    pots = [Pot(pot.amount, pot.eligible) for pot in due.pots]
    right = _View(pots, {hand.seat: hand for hand in due.hands}, rules)
    dispute = _Dispute(right, _contests(right), [s for s in right.hands if overpaid.get(s, 0) > 0])
    paid = sorted([(seat, amount) for seat, amount in pushed.items() if amount])

    def reproduces(view: _View) -> bool:
        if not all(highs or lows for highs, lows in _contests(view)):
            return False  # nobody overlooks every hand in a pot
        divider = Divider(view.hands, chip, view.rules)
        return list(payouts_from(push_pots(view.pots, due.rake, divider))) == paid

    fits = [name for name, views in _MISTAKES.items() if any(map(reproduces, views(dispute)))]
    return [LikelyCause(mistake, also=place > 0) for place, mistake in enumerate(fits)]


def _contests(view: _View) -> list[tuple[Seats, Seats]]:
    """The seats with the best high and with the best low, in each contested pot."""
    contested = [pot.eligible for pot in view.pots if len(pot.eligible) > 1]
    bests = [best_each_way([view.hands[seat] for seat in seats]) for seats in contested]
    return [(high.seats, low.seats) for high, low in bests]


def _overlook(view: _View, highs: Seats = (), lows: Seats = ()) -> _View:
    hands = dict(view.hands)
    for seat in highs:
        hands[seat] = hands[seat]._replace(high=None)
    for seat in lows:
        hands[seat] = hands[seat]._replace(low=None)
    return _View(view.pots, hands, view.rules)


def _reread(view: _View, seats: Iterable[int], rules: Rules) -> _View:
    hands = {seat: read_hand(seat, view.hands[seat].cards, rules) for seat in seats}
    return _View(view.pots, {**view.hands, **hands}, rules)


def _missed_low(dispute: _Dispute) -> Iterator[_View]:
    every_low = tuple(seat for seat, hand in dispute.right.hands.items() if hand.low)
    for lows in {every_low, *[lows for _, lows in dispute.contests]} - {()}:
        yield _overlook(dispute.right, lows=lows)


def _unqualified_low(dispute: _Dispute) -> Iterator[_View]:
    right = dispute.right
    if right.rules.low_qualifier is not None and not all(lows for _, lows in dispute.contests):
        lax = right.rules._replace(low_qualifier=None)
        for seats in [right.hands, *([seat] for seat in dispute.overpaid)]:
            yield _reread(right, seats, lax)


def _missed_tie(dispute: _Dispute) -> Iterator[_View]:
    for highs, lows in set(dispute.contests):
        for tied in {highs, lows}:
            for size in range(1, len(tied)):
                for missed in combinations(tied, size):
                    if tied == highs:
                        yield _overlook(dispute.right, highs=missed)
                    if tied == lows:
                        yield _overlook(dispute.right, lows=missed)
                    if highs == lows:
                        yield _overlook(dispute.right, missed, missed)


def _side_pot_ineligible(dispute: _Dispute) -> Iterator[_View]:
    right = dispute.right
    shown = [n for n, pot in enumerate(right.pots) if pot.eligible[0] in right.hands]
    for seat in dispute.overpaid:
        barred = tuple(n for n in shown if seat not in right.pots[n].eligible)
        for let_into, alone in product({barred, *((n,) for n in barred)} - {()}, (False, True)):
            pots = list(right.pots)
            for n in let_into:
                pots[n] = Pot(pots[n].amount, (seat,) if alone else (*pots[n].eligible, seat))
            yield right._replace(pots=pots)


def _pots_merged(dispute: _Dispute) -> Iterator[_View]:
    pots = dispute.right.pots
    for first, last in combinations(range(len(pots)), 2):
        merged = Pot(sum(pot.amount for pot in pots[first : last + 1]), pots[first].eligible)
        yield dispute.right._replace(pots=[*pots[:first], merged, *pots[last + 1 :]])


def _odd_chip_rulebook(dispute: _Dispute) -> Iterator[_View]:
    right = dispute.right
    tied = {
        seat for contest in dispute.contests for side in contest if len(side) > 1 for seat in side
    }
    for rulebook in RULEBOOKS if tied else ():
        game, qualifier = right.rules.game.name, right.rules.low_qualifier
        yield _reread(right, tied, rules_for(game, rulebook, low_qualifier=qualifier))


_MISTAKES: dict[Mistake, Callable[[_Dispute], Iterator[_View]]] = {
    "missed_low": _missed_low,
    "unqualified_low": _unqualified_low,
    "missed_tie": _missed_tie,
    "side_pot_ineligible": _side_pot_ineligible,
    "pots_merged": _pots_merged,
    "odd_chip_rulebook": _odd_chip_rulebook,
}
