"""Setting what was pushed against what was due, under each reading that the record allows."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..findings import Finding
from ..showdown.drop import amount_of
from ..showdown.pots import Pot
from ..showdown.rake import at_rate, in_all, main_pot_first, rake_by_pot
from ..showdown.record import Showdown
from ..showdown.settlement import Pots, Settlement, scheduled, settle
from ..value import Value
from . import findings as found


class Push(Value):
    """What a record says that each seat got."""

    amounts: Mapping[int, int]
    with_refund: bool | None  # whether that includes an uncalled bet; None where it may or may not


class Tolerance(Value):
    max_rake_percent: Fraction | int | None = None  # so much may be taken, on record or not
    other_chips: tuple[int, ...] = ()  # in which the pots may have been divided
    odd_chip_rule_unknown: bool = False  # as at a site, whose hands never show it

    def rake_limit(self, total: int, chip: int) -> int | None:
        percent = self.max_rake_percent
        return None if percent is None else int(percent * total // (100 * chip)) * chip


class Comparison(Value):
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


def over_raked(showdown: Showdown, pots: Pots, tolerance: Tolerance) -> found.OverRaked | None:
    """Whether the rake on record passes the schedule or the limit, whichever is the lower."""
    if not (taken := in_all(showdown.rake)):
        return None
    limit = tolerance.rake_limit(sum([pot.amount for pot in pots]), showdown.chip)
    if showdown.rake_schedule:
        most = most_rake(showdown, pots)
        if limit is None or most <= limit:
            return found.OverSchedule(taken, most) if taken > most else None
    return found.OverLimit(taken, limit) if limit is not None and taken > limit else None


def lawful(due: Settlement, tolerance: Tolerance) -> tuple[Settlement, found.OverRaked | None]:
    """The settlement with no more rake than the schedule and the limit allow."""
    showdown = due.showdown
    if not due.rake or (tolerance.max_rake_percent is None and not showdown.rake_schedule):
        return due, None
    if over := over_raked(showdown, due.pots, tolerance):
        rake = over.most if isinstance(over, found.OverLimit) else None
        return settle(showdown._replace(rake=rake), due.rules), over
    limit = tolerance.rake_limit(due.total, showdown.chip)
    if limit is not None and due.rake > limit:  # a schedule that takes more yields to the limit
        return settle(showdown._replace(rake_schedule=()), due.rules), None
    return due, None


def past_the_limit(reading: Comparison, push: Push, tolerance: Tolerance) -> found.OverLimit | None:
    """Whether a rake that is on no record, and is above the limit, gives exactly this push."""
    due = reading.due
    limit = tolerance.rake_limit(due.total, due.showdown.chip)
    if limit is None or due.showdown.rake is not None or due.showdown.rake_schedule:
        return None
    too_much = reading.missing > limit and rake_explains(reading, push.amounts)
    return found.OverLimit(reading.missing, limit) if too_much else None


def most_rake(showdown: Showdown, pots: Pots) -> int:
    return sum(map(amount_of, scheduled(showdown, pots)))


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
    elif showdown.rake is None and 0 < rake <= (tolerance.rake_limit(due.total, 1) or 0):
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
    differences = []
    for seat, paid in amounts.items():
        if paid != owed.get(seat, 0):
            differences.append(found.Difference(seat, owed.get(seat, 0), paid))
    differences.sort()
    return Comparison(due, tuple(differences), with_refund)


def _implausibility(reading: Comparison) -> tuple[bool, int]:
    """Chips seldom vanish, so a reading whose total is right beats one that is merely close."""
    return reading.missing != 0, sum([abs(d.paid - d.due) for d in reading.differences])
