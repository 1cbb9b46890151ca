"""Setting what was pushed against what was due, under each reading that the record allows."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ..findings import Finding
from ..showdown.drop import amount_of
from ..showdown.pots import Pot
from ..showdown.rake import at_rate, main_pot_first, rake_by_pot
from ..showdown.settlement import Settlement, scheduled, settle
from . import findings as found


class Push(NamedTuple):
    """What a record says that each seat got."""

    amounts: Mapping[int, int]
    with_refund: bool | None  # whether that includes an uncalled bet; None where it may or may not


class Tolerance(NamedTuple):
    max_rake_percent: Fraction | int = 0  # allowed for, where no rake is on record or scheduled
    other_chips: tuple[int, ...] = ()  # in which the pots may have been divided
    odd_chip_rule_unknown: bool = False  # as at a site, whose hands never show it


class Comparison(NamedTuple):
    due: Settlement
    differences: tuple[found.Difference, ...]
    with_refund: bool
    findings: tuple[Finding, ...] = ()

    @property
    def missing(self) -> int:
        """How far the pushes fall short in all."""
        return sum([difference.due - difference.paid for difference in self.differences])


def compare(due: Settlement, push: Push, tolerance: Tolerance) -> Comparison:
    """The first reading that makes the push right, or else the likeliest."""
    habits = (
        (False, True) if push.with_refund is None and due.refunds else (bool(push.with_refund),)
    )
    readings = []
    for with_refund in habits:
        plain = _set_against(due, push.amounts, with_refund)
        if not plain.differences:
            return plain
        others = []
        for reading in _other_readings(plain, push.amounts, tolerance):
            if not reading.differences:
                return reading
            others.append(reading)
        raked = [reading for reading in others if reading.findings]
        readings.append(min([*raked[:1], plain], key=lambda reading: len(reading.differences)))
    return min(readings, key=_implausibility)


def lawful(due: Settlement) -> tuple[Settlement, found.OverSchedule | None]:
    """The settlement with no more rake than the schedule takes."""
    showdown = due.showdown
    if showdown.rake is None or not showdown.rake_schedule:
        return due, None
    if due.rake <= (most := most_rake(due)):
        return due, None
    return settle(showdown._replace(rake=None), due.rules), found.OverSchedule(due.rake, most)


def most_rake(due: Settlement) -> int:
    return sum(map(amount_of, scheduled(due.showdown, pots_of(due))))


def rake_explains(reading: Comparison, amounts: Mapping[int, int]) -> bool:
    """Whether the push is exactly that of a rake larger by what is missing."""
    due = reading.due
    return any(
        not _set_against(raked, amounts, reading.with_refund).differences
        for raked in _raked(due, due.rake + reading.missing)
    )


def pots_of(due: Settlement) -> list[Pot]:
    return [Pot(pot.amount, pot.eligible) for pot in due.pots]


def _other_readings(
    plain: Comparison, amounts: Mapping[int, int], tolerance: Tolerance
) -> Iterator[Comparison]:
    due, showdown = plain.due, plain.due.showdown
    rake = due.rake + plain.missing
    why: Finding | None = None
    if showdown.rake is None and showdown.rake_schedule:
        why = found.UnderSchedule(rake, due.rake) if 0 <= rake < due.rake else None
    elif showdown.rake is None and 0 < 100 * rake <= tolerance.max_rake_percent * due.total:
        why = found.RakeAllowed(rake)
    findings = (why,) if why else ()
    for settlement in _raked(due, rake) if why else (due,):
        if why:
            yield _set_against(settlement, amounts, plain.with_refund)._replace(findings=findings)
        for chip in tolerance.other_chips:
            divided = settle(settlement.showdown._replace(split_unit=chip), due.rules)
            yield _set_against(divided, amounts, plain.with_refund)._replace(findings=findings)


def _raked(due: Settlement, rake: int) -> Iterator[Settlement]:
    """With no record of the rake, there is none of which pots it came from: each way is tried."""
    pots, chip = pots_of(due), due.showdown.chip
    if rake % chip or not 0 <= rake <= due.total:
        return
    ways = [tuple(rake_by_pot(pots, rake, chip))]
    if len(pots) > 1 and rake:
        evenly = at_rate(pots, rake, Fraction(rake, due.total), chip)
        rounded_up = at_rate(pots[::-1], rake, Fraction(rake, due.total), chip)[::-1]
        ways += [main_pot_first(pots, rake), evenly, rounded_up]
    for rakes in dict.fromkeys(ways):
        yield settle(due.showdown._replace(rake=rakes), due.rules)


def _set_against(due: Settlement, amounts: Mapping[int, int], with_refund: bool) -> Comparison:
    owed = dict(due.payouts)
    for seat, amount in due.refunds if with_refund else ():
        owed[seat] = owed.get(seat, 0) + amount
    differences = [
        found.Difference(seat, owed.get(seat, 0), paid)
        for seat, paid in sorted(amounts.items())
        if paid != owed.get(seat, 0)
    ]
    return Comparison(due, tuple(differences), with_refund)


def _implausibility(reading: Comparison) -> tuple[bool, int]:
    """Chips seldom vanish, so a reading whose total is right beats one that is merely close."""
    return reading.missing != 0, sum([abs(d.paid - d.due) for d in reading.differences])
