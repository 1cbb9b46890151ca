"""What can be checked of a push while a live hand is unshown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..findings import Finding, Seats
from ..rulebooks import Rules
from ..showdown.awards import Divider
from ..showdown.rake import in_all, rake_by_pot
from ..showdown.record import Showdown, gather_pots, hand_faults
from ..showdown.settlement import read_hands
from . import findings as found
from .push import Push, Tolerance, most_rake, over_raked


class PartlyChecked(NamedTuple):
    unshown: Seats
    wrong: list[Finding]  # whatever the unshown hands were
    over: found.OverRaked | None


class _Bounds(NamedTuple):
    least: Counter[int]
    most: Counter[int]
    total: range  # what the pushes may come to
    seats: int


def check_bounds(
    showdown: Showdown, pushes: Sequence[Push], tolerance: Tolerance, rules: Rules
) -> PartlyChecked:
    """The total must be the pots', and no seat may get more or less than any cards could give."""
    gathered = gather_pots(showdown)
    pots, refunds, shown = gathered.pots, gathered.refunds, gathered.shown
    unreadable = {fault.facts["seat"] for fault in hand_faults(showdown, shown)}
    unshown = tuple([seat for seat in sorted(shown) if seat in unreadable])
    total = sum([pot.amount for pot in pots])
    over = over_raked(showdown, pots, tolerance)
    least_rake = highest_rake = in_all(showdown.rake)
    if showdown.rake is None:
        limits = [most_rake(showdown, pots)] if showdown.rake_schedule else []
        if (limit := tolerance.rake_limit(total, 1)) is not None:
            limits.append(limit)
        highest_rake = min(limits, default=0)
    paid_out = range(total - highest_rake, total - least_rake + 1)
    bounds = _Bounds(Counter(), Counter(), paid_out, len(showdown.seats))

    hands = read_hands(showdown, shown - set(unshown), rules)
    divider = Divider(hands, showdown.split_unit or showdown.chip, rules, showdown.button)
    odd_chip = max(tolerance.other_chips, default=0)
    rakes = rake_by_pot(pots, showdown.rake or 0, showdown.chip)
    for (amount, eligible), rake in zip(pots, rakes, strict=True):
        hidden = [seat for seat in eligible if seat in unshown] if len(eligible) > 1 else []
        bounds.most.update(dict.fromkeys(hidden, amount - rake))
        # An unshown hand can only take from what the shown ones would get without it.
        seen = tuple([seat for seat in eligible if seat not in hidden])
        for award in divider.divide(amount - rake, seen) if seen else ():
            bounds.most[award.seat] += award.amount + odd_chip
            if not hidden:
                slack = odd_chip + highest_rake - least_rake
                bounds.least[award.seat] += max(0, award.amount - slack)

    for push in pushes:
        habits = (False, True) if push.with_refund is None else (push.with_refund,)
        readings = [_beyond(bounds, push.amounts, dict(refunds) if h else {}) for h in habits]
        if all(readings):
            return PartlyChecked(unshown, min(readings, key=len), over)
    return PartlyChecked(unshown, [], over)


def _beyond(bounds: _Bounds, pushed: Mapping[int, int], back: Mapping[int, int]) -> list[Finding]:
    wrong: list[Finding] = []
    for seat, paid in sorted(pushed.items()):
        least, most = bounds.least[seat] + back.get(seat, 0), bounds.most[seat] + back.get(seat, 0)
        if not least <= paid <= most:
            wrong.append(found.OutOfBounds(seat, least, most, paid))
    refunded = sum([amount for seat, amount in back.items() if seat in pushed])
    won = sum(pushed.values()) - refunded
    if won > bounds.total[-1] or (won < bounds.total[0] and len(pushed) == bounds.seats):
        wrong.append(found.WrongTotal(bounds.total[-1] + refunded, won + refunded))
    return wrong
