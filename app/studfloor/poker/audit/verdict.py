"""Comparing what was pushed with what was due."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..betting.actions import IllegalActionError
from ..betting.record import Hand
from ..betting.replay import Standing, Status, replay
from ..chips import SeatAmount
from ..faults import Cause, Fault, RefusalError
from ..findings import Finding
from ..rulebooks import Rules
from ..showdown.settlement import Settlement, Showdown, settle
from .mistakes import Mistake, likely_causes
from .transfers import Transfer, fewest_transfers


class Difference(NamedTuple):
    seat: int
    due: int
    paid: int
    rule: str = "audit.push"


class PushRight(NamedTuple):
    rule: str = "audit.push"


class OnlyActionsChecked(NamedTuple):
    status: Status
    rule: str = "audit.push"


class RakeInferred(NamedTuple):
    amount: int
    rule: str = "audit.rake"


class Outcome(NamedTuple):
    """How a hand history says that the hand ended, by seat. An unknown stack is left out."""

    finishing_stacks: Mapping[int, int] | None = None
    winnings: Mapping[int, int] | None = None


_UNRECORDED = Outcome()


class Audit(NamedTuple):
    findings: tuple[Finding, ...]
    showdown: Showdown | None = None
    due: Settlement | None = None
    push_checked: bool = False
    differences: tuple[Difference, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    likely_cause: Mistake | None = None
    forbidden: IllegalActionError | None = None
    standing: Standing | None = None  # where a whole hand was audited and every action was legal

    @property
    def correct(self) -> bool:
        return not (self.differences or self.forbidden)


def audit_showdown(showdown: Showdown, paid: Sequence[SeatAmount], rules: Rules) -> Audit:
    """A seat may be listed in `paid` once for each push, with or without its uncalled bet."""
    due = settle(showdown, rules)
    seated = {seat.seat for seat in showdown.seats}
    pushed = dict.fromkeys(seated, 0)
    for index, (seat, amount) in enumerate(paid):
        if seat not in seated:
            raise RefusalError(Fault(Cause.NO_SUCH_SEAT, ("paid", index, "seat"), seat=seat))
        pushed[seat] += amount
    audits = [_compare(showdown, due, pushed, refunds) for refunds in _refund_habits(due)]
    return _diagnose(min(audits, key=_implausibility), rules)


def audit_hand(
    hand: Hand,
    rules: Rules,
    paid: Sequence[SeatAmount] | None = None,
    outcome: Outcome = _UNRECORDED,
) -> Audit:
    """Check each action, then `paid` or else the recorded outcome, where there is one."""
    try:
        standing = replay(hand, rules)
    except IllegalActionError as forbidden:
        return Audit((), forbidden=forbidden)
    showdown, due = standing.showdown, standing.settlement
    if not (showdown and due):
        stacks = {seat.seat: seat.stack for seat in standing.seats}
        stacks_moved = not (outcome.finishing_stacks or {}).items() <= stacks.items()
        pays_out = stacks_moved or any((outcome.winnings or {}).values())
        # Histories often leave a loser's cards unshown, but none pays out before the showdown.
        if paid is not None or (pays_out and standing.status != "showdown"):
            raise RefusalError(Fault(Cause.HAND_UNFINISHED, ("actions",), status=standing.status))
    elif paid is not None:
        return audit_showdown(showdown, paid, rules)._replace(standing=standing)
    elif audits := _audit_outcome(hand, standing, showdown, due, outcome, rules):
        worst = min(audits, key=lambda audit: audit.correct)
        return _diagnose(worst, rules)._replace(standing=standing)
    return Audit((OnlyActionsChecked(standing.status),), showdown, due, standing=standing)


def _audit_outcome(
    hand: Hand,
    standing: Standing,
    showdown: Showdown,
    due: Settlement,
    outcome: Outcome,
    rules: Rules,
) -> list[Audit]:
    audits = []
    if finishing := outcome.finishing_stacks:
        behind = {seat.seat: seat.starting_stack for seat in hand.seats}
        # A seat whose stack is unknown is taken to have been paid what it was due.
        pushed = {
            seat.seat: finishing.get(seat.seat, seat.stack) - behind[seat.seat] + seat.contributed
            for seat in standing.seats
        }
        audits.append(_allow_for_rake(showdown, due, pushed, dict(due.refunds), rules))
    if winnings := outcome.winnings:
        tries = [_allow_for_rake(showdown, due, winnings, r, rules) for r in _refund_habits(due)]
        audits.append(min(tries, key=_implausibility))
    return audits


def _allow_for_rake(
    showdown: Showdown,
    due: Settlement,
    pushed: Mapping[int, int],
    refunds: Mapping[int, int],
    rules: Rules,
) -> Audit:
    won = sum(max(0, amount - refunds.get(seat, 0)) for seat, amount in pushed.items())
    total = sum(pot.amount for pot in due.pots)
    rake = (total - won) // showdown.chip * showdown.chip
    unraked = _compare(showdown, due, pushed, refunds)
    if not 0 < 2 * rake < total:  # half a pot missing is an unpaid winner, not a rake
        return unraked
    showdown = showdown._replace(rake=rake)
    raked = _compare(showdown, settle(showdown, rules), pushed, refunds)
    raked = raked._replace(findings=(RakeInferred(rake),))
    return min(raked, unraked, key=lambda audit: len(audit.differences))


def _refund_habits(due: Settlement) -> list[dict[int, int]]:
    """Some dealers hand an uncalled bet back first, and some push it with the pot."""
    return [{}, dict(due.refunds)] if due.refunds else [{}]


def _implausibility(audit: Audit) -> tuple[bool, int]:
    """Chips seldom vanish, so a reading whose total is right beats one that is merely close."""
    errors = [difference.paid - difference.due for difference in audit.differences]
    return sum(errors) != 0, sum(map(abs, errors))


def _compare(
    showdown: Showdown, due: Settlement, pushed: Mapping[int, int], refunds: Mapping[int, int]
) -> Audit:
    payouts = dict(due.payouts)
    owed = {seat: payouts.get(seat, 0) + refunds.get(seat, 0) for seat in sorted(pushed)}
    differences = tuple([Difference(s, n, pushed[s]) for s, n in owed.items() if n != pushed[s]])
    return Audit((), showdown, due, push_checked=True, differences=differences)


def _diagnose(audit: Audit, rules: Rules) -> Audit:
    """Add who owes whom, and the likely mistake."""
    assert audit.showdown
    assert audit.due
    if not audit.differences:
        return audit._replace(findings=(*audit.findings, PushRight()))
    overpaid = {d.seat: d.paid - d.due for d in audit.differences}
    transfers = tuple(fewest_transfers(overpaid))
    causes = likely_causes(audit.due, overpaid, audit.showdown.chip, rules)
    return audit._replace(
        findings=(*audit.findings, *audit.differences, *transfers, *causes),
        transfers=transfers,
        likely_cause=causes[0].mistake if causes else None,
    )
