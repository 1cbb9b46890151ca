"""Where a hand stands after its actions: who acts, what the dealer owes, or who is paid."""

from typing import Literal, NamedTuple

from .. import findings as found
from ..chips import SeatAmount
from ..faults import RefusalError
from ..procedures.short_deck import DEALABLE, last_card
from ..rulebooks import Rules
from ..showdown.pots import Pot, build_pots, claimants, return_uncalled_bet
from ..showdown.settlement import Settlement, Showdown, ShowdownSeat, settle
from ..table import SEVENTH, SIXTH, THIRD, clockwise, dealing_order
from .actions import Action, Turn
from .order import open_street
from .record import Hand, hand_faults
from .referee import Referee

Status = Literal["betting", "dealing", "showdown", "complete"]


class SeatState(NamedTuple):
    seat: int
    stack: int  # after the payout, once the hand is complete
    wager: int  # on the street being bet
    contributed: int  # in all, with the ante and any uncalled bet
    folded: bool
    mucked: bool
    all_in: bool


class CardsNeeded(NamedTuple):
    street: int
    counts: tuple[tuple[int, int], ...]  # seats in dealing order, and how many cards each
    to_show: bool  # the players owe them, not the dealer
    rule: str = "hand.deal"


class Standing(NamedTuple):
    status: Status
    street: int
    seats: tuple[SeatState, ...]
    pots: tuple[Pot, ...]
    played: tuple[Action, ...]  # with each move, amount and street filled in
    findings: tuple[found.Finding, ...]  # the settlement has its own
    turn: Turn | None = None
    needed: CardsNeeded | None = None
    show_order: tuple[int, ...] = ()
    showdown: Showdown | None = None
    settlement: Settlement | None = None


def replay(hand: Hand, rules: Rules) -> Standing:
    """Check every action. Raises `IllegalActionError` at the first that the rules forbid."""
    if faults := hand_faults(hand):
        raise RefusalError(*faults)
    table = Referee(hand, rules)
    for index, action in enumerate(hand.actions):
        table.play(index, action)

    if not table.open_round():
        if table.betting_over():
            return _after_betting(table)
        street = table.street + 1
        # Seventh street could open without its down cards, but the dealer still owes them.
        if (street == SEVENTH and _undealt(table, street)) or table.open_next_round():
            return _dealing(table, street)
    assert table.round
    turn = table.round.turn()
    findings = (*table.street_findings, turn, *table.round.findings())
    return _unsettled(table, "betting", table.street, findings)._replace(turn=turn)


def _after_betting(table: Referee) -> Standing:
    live = table.live()
    if len(live) > 1 and table.street < SEVENTH:
        for street in range(max(THIRD, table.street), SEVENTH + 1):
            if _undealt(table, street):
                return _dealing(table, street)
    shows = _show_order(table) if len(live) > 1 else None
    findings: tuple[found.Finding, ...] = (shows,) if shows else ()
    street = SEVENTH if shows or table.mucked else max(THIRD, table.street)
    if shows and (counts := _count_missing(table, SEVENTH, seen_from=0)):
        needed = CardsNeeded(SEVENTH, counts, to_show=True)
        standing = _unsettled(table, "showdown", street, (*findings, needed))
        return standing._replace(needed=needed, show_order=shows.seats)

    showdown = _showdown(table)
    settlement = settle(showdown, table.rules)
    return Standing(
        "complete",
        street,
        _seats(table, settlement.payouts + settlement.refunds),
        tuple([Pot(pot.amount, pot.eligible) for pot in settlement.pots]),
        tuple(table.played),
        table.unseen_doors + findings,
        show_order=shows.seats if shows else (),
        showdown=showdown,
        settlement=settlement,
    )


def _dealing(table: Referee, street: int) -> Standing:
    counts = _undealt(table, street) or _count_missing(table, min(street, SIXTH), seen_from=2)
    needed = CardsNeeded(street, counts, to_show=False)
    findings: tuple[found.Finding, ...] = (needed,)
    if street == SEVENTH and not table.hand.community:
        left_on = {action.seat: action.street or SIXTH for action in table.played}
        dealt = sum(left_on[s] if p.folded else SIXTH for s, p in table.players.items())
        deal = last_card(len(table.live()), table.rules, stub=DEALABLE - dealt)
        findings += (deal,) if deal.procedure != "deal" else ()
    return _unsettled(table, "dealing", street, findings)._replace(needed=needed)


def _undealt(table: Referee, street: int) -> tuple[tuple[int, int], ...]:
    return _count_missing(table, street, seen_from=street)


def _count_missing(table: Referee, street: int, seen_from: int) -> tuple[tuple[int, int], ...]:
    """Each live seat's cards up to a street that are undealt, or unseen from a position on."""
    due = min(street, SIXTH) if table.hand.community else street
    counts = []
    for seat in dealing_order([player.seat for player in table.live()], table.hand.button):
        cards = table.cards[seat][:due]
        if count := due - len(cards) + cards[seen_from:].count(0):
            counts.append((seat, count))
    return tuple(counts)


def _show_order(table: Referee) -> found.ShowOrder:
    hand = table.hand
    leader = aggressor = None
    if table.round and table.street == SEVENTH:
        aggressor = table.round.aggressor
        leader = aggressor or table.round.opening.leader
    elif seen := [b for b in table.boards(SEVENTH) if len(b.up) == 4 and all(b.up)]:
        leader = open_street(seen, SEVENTH, table.rules, hand.button, hand.community).leader
    contributed, _ = _matched_contributions(table)
    seats = clockwise([p.seat for p in table.live()], leader or (hand.button or 0) + 1)
    seats.sort(key=contributed.__getitem__, reverse=True)
    side_pots = contributed[seats[0]] != contributed[seats[-1]]
    return found.ShowOrder(tuple(seats), leader, aggressor is not None, side_pots)


def _contributions(table: Referee) -> dict[int, int]:
    dead = table.dead_antes
    return {seat: player.contributed - dead.get(seat, 0) for seat, player in table.players.items()}


def _matched_contributions(table: Referee) -> tuple[dict[int, int], tuple[SeatAmount, ...]]:
    """Contributions less the uncalled bet, which goes back once the round has ended."""
    contributed = _contributions(table)
    return (contributed, ()) if table.open_round() else return_uncalled_bet(contributed)


def _showdown(table: Referee) -> Showdown:
    hand, mucked = table.hand, table.mucked
    seats = [
        ShowdownSeat(seat, table.cards[seat], amount, table.players[seat].folded, seat in mucked)
        for seat, amount in _contributions(table).items()
    ]
    dead_money = sum(table.dead_antes.values())
    return Showdown(
        seats, None, None, hand.chip, hand.rake, hand.community, dead_money, tuple(mucked)
    )


def _unsettled(
    table: Referee, status: Status, street: int, findings: tuple[found.Finding, ...]
) -> Standing:
    contributed, refunds = _matched_contributions(table)
    top = max(contributed.values())
    reach = {
        s: top if p.stack else contributed[s] for s, p in table.players.items() if not p.folded
    }
    live = [player.seat for player in table.live()]
    pots = [
        Pot(pot.amount, claimants(pot, live, table.mucked))
        for pot in build_pots(contributed, reach, sum(table.dead_antes.values()))
    ]
    seats = _seats(table, refunds)
    return Standing(
        status, street, seats, tuple(pots), tuple(table.played), table.unseen_doors + findings
    )


def _seats(table: Referee, pushed: tuple[SeatAmount, ...]) -> tuple[SeatState, ...]:
    stacks = {seat: player.stack for seat, player in table.players.items()}
    for seat, amount in pushed:
        stacks[seat] += amount
    betting = table.open_round() is not None
    return tuple(
        [
            SeatState(
                seat,
                stacks[seat],
                player.wager if betting else 0,
                player.contributed,
                player.folded,
                seat in table.mucked,
                not player.stack,
            )
            for seat, player in table.players.items()
        ]
    )
