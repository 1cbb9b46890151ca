"""The showdown: from the cards and the money to what each seat is paid."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import findings as found
from ..cards.best_five import Reading, read_hand
from ..cards.card import Card, Cards
from ..chips import PlacedAmount, SeatAmount, chip_faults
from ..faults import Cause, Fault, RefusalError
from ..rulebooks import Rules
from ..table import table_faults
from .awards import Award, Divider
from .pots import Pot, build_pots, claimants, return_uncalled_bet, share_out_rake


class ShowdownSeat(NamedTuple):
    seat: int
    cards: Cards = ()
    contributed: int | None = None
    folded: bool = False  # left during the betting
    mucked: bool = False  # reached the showdown and gave up, or is dead
    ruled_live: bool = False  # the floor admits a hand of six cards


class Showdown(NamedTuple):
    """The money is `pot`, or `pots` (main pot first), or `contributed` on every seat."""

    seats: Sequence[ShowdownSeat]
    pot: int | None = None
    pots: Sequence[Pot] | None = None
    chip: int = 1
    rake: int = 0
    community: Card | None = None
    dead_money: int = 0  # joins the main pot without counting as anyone's contribution
    muck_order: tuple[int, ...] = ()  # where known, it settles a side pot that all have mucked


class PaidPot(NamedTuple):
    amount: int  # before rake
    rake: int
    eligible: tuple[int, ...]
    awards: tuple[Award, ...]


class Settlement(NamedTuple):
    payouts: tuple[SeatAmount, ...]
    refunds: tuple[SeatAmount, ...]
    rake: int
    pots: tuple[PaidPot, ...]  # main pot first
    hands: tuple[Reading, ...]  # those that had to be shown
    findings: tuple[found.Finding, ...]  # in the order that the dealer works


def settle(showdown: Showdown, rules: Rules) -> Settlement:
    """Pay a showdown. Payouts, refunds and rake always add up to the money put in."""
    seats, chip, community = showdown.seats, showdown.chip, showdown.community
    faults = table_faults([seat[:2] for seat in seats], "cards", community)
    not_in_chips = chip_faults(_amounts(showdown), chip)
    if faults := faults + _money_faults(showdown):
        raise RefusalError(*faults, *not_in_chips)
    pots, refunds = _gather(showdown)
    shown = {seat for pot in pots if len(pot.eligible) > 1 for seat in pot.eligible}
    shared = (community,) if community else ()
    if faults := not_in_chips + _hand_faults(seats, shown, len(shared)):
        raise RefusalError(*faults)

    hands = {
        seat.seat: read_hand(seat.seat, seat.cards + shared, rules)
        for seat in sorted(seats)
        if seat.seat in shown
    }
    divider = Divider(hands, chip, rules)
    findings = divider.findings
    for refund in refunds:
        findings.append(found.Refund(*refund))
    for mucked in showdown.muck_order:
        if any(pot.eligible == (mucked,) for pot in pots):
            findings.append(found.MuckedLast(mucked))
    if community and hands:
        findings.append(found.CommunityPlays(community))
    findings += [found.RuledLive(seat) for seat, hand in hands.items() if len(hand.cards) < 7]
    if chip > 1 and hands:
        findings.append(found.ChipUnit(chip))
    paid = push_pots(pots, showdown.rake, divider)
    return Settlement(
        payouts_from(paid), refunds, showdown.rake, paid, tuple(hands.values()), tuple(findings)
    )


def push_pots(pots: Sequence[Pot], rake: int, divider: Divider) -> tuple[PaidPot, ...]:
    """Rake and divide each pot by itself, last side pot first. They come back main pot first."""
    paid = []
    rakes = share_out_rake(pots, rake)
    for number in reversed(range(len(pots))):
        (amount, eligible), raked = pots[number], rakes[number]
        if len(pots) > 1:
            divider.findings.append(found.PotToPush(number, amount, eligible))
        if raked:
            divider.findings.append(found.Raked(raked, amount - raked))
        awards = divider.divide(amount - raked, eligible)
        paid.append(PaidPot(amount, raked, eligible, tuple(awards)))
    return tuple(paid[::-1])


def payouts_from(pots: Sequence[PaidPot]) -> tuple[SeatAmount, ...]:
    totals: dict[int, int] = {}
    for pot in pots:
        for award in pot.awards:
            totals[award.seat] = totals.get(award.seat, 0) + award.amount
    return tuple([SeatAmount(seat, amount) for seat, amount in sorted(totals.items()) if amount])


def _gather(showdown: Showdown) -> tuple[list[Pot], tuple[SeatAmount, ...]]:
    """The pots with the seats that still claim them, and any uncalled bet."""
    seats = showdown.seats
    live = {seat.seat for seat in seats if not (seat.folded or seat.mucked)}
    if not live:
        raise RefusalError(Fault(Cause.NOBODY_LIVE, ("seats",)))
    refunds: tuple[SeatAmount, ...] = ()
    if showdown.pot is not None:
        pots = [Pot(showdown.pot, tuple(sorted(live)))]
    elif showdown.pots:
        pots = _pots_as_they_lie(showdown.pots, seats, live)
    else:
        pots, refunds = _pots_from_contributions(seats, showdown.dead_money)

    if len(live) < len(seats):
        pots = [Pot(pot.amount, claimants(pot, live, showdown.muck_order)) for pot in pots]
    faults = [
        Fault(Cause.NO_CLAIMANT, ("pots", index) if showdown.pots else ("seats",), amount=amount)
        for index, (amount, eligible) in enumerate(pots)
        if not eligible
    ]
    if showdown.rake and showdown.rake > (total := sum([pot.amount for pot in pots])):
        faults.append(Fault(Cause.RAKE_TOO_LARGE, ("rake",), amount=showdown.rake, total=total))
    if faults:
        raise RefusalError(*faults)
    return pots, refunds


def _pots_as_they_lie(
    pots: Sequence[Pot], seats: Sequence[ShowdownSeat], live: set[int]
) -> list[Pot]:
    seated = {seat.seat for seat in seats}
    faults = []
    before = live
    for index, pot in enumerate(pots):
        where = ("pots", index, "eligible")
        eligible = set(pot.eligible)
        for cause, strays in (
            (Cause.NO_SUCH_SEAT, eligible - seated),
            (Cause.POTS_OUT_OF_ORDER, eligible & live - before),
        ):
            faults += [Fault(cause, where, seat=seat) for seat in sorted(strays)]
        before = eligible
    if faults:
        raise RefusalError(*faults)
    return [Pot(pot.amount, tuple(sorted(set(pot.eligible)))) for pot in pots]


def _pots_from_contributions(
    seats: Sequence[ShowdownSeat], dead_money: int
) -> tuple[list[Pot], tuple[SeatAmount, ...]]:
    contributed, refunds = return_uncalled_bet({seat.seat: seat.contributed or 0 for seat in seats})
    reach = {seat.seat: contributed[seat.seat] for seat in seats if not seat.folded}
    top = max(reach.values())
    if max(contributed.values()) > top:
        raise RefusalError(
            *[
                Fault(Cause.FOLDED_CHIPS_UNMATCHED, ("seats", i, "contributed"), seat=s, amount=top)
                for i, (s, amount) in enumerate(contributed.items())
                if amount > top
            ]
        )
    return build_pots(contributed, reach, dead_money), refunds


def _money_faults(showdown: Showdown) -> list[Fault]:
    """What stops the pots from being worked out."""
    faults = []
    lacking = []
    for index, seat in enumerate(showdown.seats):
        if seat.contributed is None:
            lacking.append((index, seat.seat))
        if seat.folded and seat.mucked:
            faults.append(Fault(Cause.FOLDED_AND_MUCKED, ("seats", index), seat=seat.seat))
    by_seat = len(lacking) < len(showdown.seats)
    if (showdown.pot is not None) + bool(showdown.pots) + by_seat != 1:
        faults.append(Fault(Cause.MONEY_WAYS, ("pot",)))
    elif by_seat:
        for index, number in lacking:
            faults.append(
                Fault(Cause.CONTRIBUTION_MISSING, ("seats", index, "contributed"), seat=number)
            )
    return faults


def _amounts(showdown: Showdown) -> list[PlacedAmount]:
    amounts: list[PlacedAmount] = [
        (("pot",), showdown.pot or 0, None),
        (("rake",), showdown.rake, None),
    ]
    for index, pot in enumerate(showdown.pots or ()):
        amounts.append((("pots", index, "amount"), pot.amount, None))
    for index, seat in enumerate(showdown.seats):
        amounts.append((("seats", index, "contributed"), seat.contributed or 0, seat.seat))
    return amounts


def _hand_faults(seats: Sequence[ShowdownSeat], shown: set[int], shared: int) -> list[Fault]:
    faults = []
    for index, seat in enumerate(seats):
        count = len(seat.cards) + shared
        counted = count == 7 or (count == 6 and seat.ruled_live)
        if not (counted and all(seat.cards)) and seat.seat in shown:
            cause = Cause.UNSEEN_CARD if counted else Cause.HAND_COUNT
            faults.append(Fault(cause, ("seats", index, "cards"), seat=seat.seat, count=count))
    return faults
