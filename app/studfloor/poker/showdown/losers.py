"""Why each seat that reached the showdown did not win more."""

from collections.abc import Iterable, Sequence

from ..cards.best_five import Reading
from ..cards.strength import hold, low_ranks
from ..findings import Finding, Seats
from ..rulebooks import Rules
from . import findings as found
from .awards import PaidPot
from .record import ShowdownSeat


def why_hands_lost(
    hands: Sequence[Reading], contests: Sequence[tuple[Seats, Seats, Seats]], rules: Rules
) -> list[Finding]:
    """`contests` holds each pot's eligible seats, high winners and low winners, main pot first.

    A hand is set against the winner of the last pot that it lost, which is the closest call.
    """
    by_seat = {hand.seat: hand for hand in hands}
    last_first = list(enumerate(contests))[::-1]
    findings: list[Finding] = []
    lacking: dict[int, list[int]] = {}
    for seat, cards, high, low in hands:
        won_high = won_low = False
        if not low and rules.low_qualifier:
            lacking.setdefault(low_ranks(hold(cards), rules.low_qualifier), []).append(seat)
        for number, (eligible, highs, lows) in last_first:
            if seat not in eligible:
                continue
            if high and seat in highs:
                won_high = True
            elif high and (best := by_seat[highs[0]].high):
                pot = number if won_high else None
                findings.append(found.HighLost(seat, high.strength, highs, best.strength, pot))
                high = None
            if low and seat in lows:
                won_low = True
            elif low and (best := by_seat[lows[0]].low):
                pot = number if won_low else None
                findings.append(found.LowLost(seat, low.strength, lows, best.strength, pot))
                low = None
            if not (high or low):
                break
    findings += [found.TooFewLowRanks(tuple(seats), ranks) for ranks, seats in lacking.items()]
    return findings


def contests_in(pots: Iterable[PaidPot]) -> list[tuple[Seats, Seats, Seats]]:
    return [
        (
            pot.eligible,
            tuple([award.seat for award in pot.awards if award.share != "low"]),
            tuple([award.seat for award in pot.awards if award.share != "high"]),
        )
        for pot in pots
    ]


def why_no_claim(seats: Iterable[ShowdownSeat], pots: Sequence[PaidPot]) -> list[Finding]:
    """The seats that were all-in before a side pot began, and those that mucked."""
    findings: list[Finding] = []
    mucked = []
    for seat in sorted(seats):
        if seat.mucked:
            mucked.append(seat.seat)
        elif not seat.folded and seat.seat not in pots[-1].eligible:
            first = sum([seat.seat in pot.eligible for pot in pots])
            findings.append(found.NoClaim(seat.seat, range(first, len(pots)), seat.contributed))
    if mucked:
        findings.append(found.Mucked(tuple(mucked)))
    return findings
