"""Where a hand stands after its actions: who acts, what the dealer owes, or who is paid."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from ..chips import SeatAmount, chip_faults
from ..faults import RefusalError
from ..findings import Finding
from ..procedures.short_deck import DEALABLE, deal_from
from ..rulebooks import Rules
from ..showdown.pots import Pot
from ..showdown.record import Showdown, gather_pots
from ..showdown.settlement import Settlement, pay
from ..table import SEVENTH, SIXTH, clockwise, dealing_order
from . import findings as found
from .actions import Action, IllegalActionError, Infraction, Played, Turn
from .dealer import Dealer
from .kill import next_killer
from .middle import pots_so_far, showdown_at
from .order import open_street
from .record import Hand, hand_faults
from .referee import Referee

Status = Literal["betting", "dealing", "showdown", "complete"]
_MOST_DOUBTS = 4  # each costs another replay


class SeatState(NamedTuple):
    seat: int
    stack: int  # after the payout, once the hand is complete
    wager: int  # on the street being bet
    contributed: int  # in all, with the ante and any uncalled bet
    folded: bool
    mucked: bool
    all_in: bool


class Standing(NamedTuple):
    status: Status
    street: int
    seats: tuple[SeatState, ...]
    pots: tuple[Pot, ...]
    log: Sequence[Played]
    faults: tuple[Infraction, ...]  # the mistakes that stood
    notes: tuple[Finding, ...]  # what was taken on trust, or left standing
    findings: tuple[Finding, ...]  # the notes, then this moment's; the settlement has its own
    turn: Turn | None = None
    needed: found.CardsNeeded | None = None
    show_order: tuple[int, ...] = ()
    showdown: Showdown | None = None  # once the betting is over, even with cards to come
    settlement: Settlement | None = None
    kill: found.KillsNext | None = None

    @property
    def played(self) -> tuple[Action, ...]:
        """The actions, with each move, amount and street filled in."""
        return tuple([Action(*action) for action in self.log])


def replay(hand: Hand, rules: Rules, *, as_it_happened: bool = False) -> Standing:
    """Check every action. Raises `IllegalActionError` at a mistake that did not stand.

    `as_it_happened`, every mistake stands, and only what cannot have happened is raised.
    """
    if faults := hand_faults(hand):
        raise RefusalError(*faults)
    referee = Referee(Dealer(hand, rules), as_it_happened)
    outcome = _follow(referee)
    # A mistake with no street may belong to either of two. What follows it may tell which.
    for index, street in referee.review.doubts[:_MOST_DOUBTS] if as_it_happened else ():
        actions = [*hand.actions]
        actions[index] = actions[index]._replace(street=street)
        reread = hand._replace(actions=actions)
        other = _follow(Referee(Dealer(reread, rules), as_it_happened))
        if _implausibility(other) < _implausibility(outcome):
            hand, outcome = reread, other
    if isinstance(outcome, Standing):
        return outcome
    raise outcome


def _follow(referee: Referee) -> Standing | IllegalActionError | RefusalError:
    hand = referee.dealer.hand
    try:
        for index, action in enumerate(hand.actions):
            referee.play(index, action)
        referee.finish()
        _check_chips(hand)
        return _standing(referee)
    except IllegalActionError as error:
        return error
    except RefusalError as refusal:
        # What follows a mistake may make no sense because of it, so the mistake is the answer.
        faults = referee.review.faults
        return IllegalActionError(*faults) if referee.review.as_it_happened and faults else refusal


def _implausibility(outcome: Standing | ValueError) -> float:
    """Only a reading that reaches the payout displaces another."""
    return len(outcome.faults) if isinstance(outcome, Standing) and outcome.settlement else inf


def _check_chips(hand: Hand) -> None:
    """Where players choose the size, a wager within its bounds may still not be in chips."""
    if hand.chip > 1:
        wagers = [(("actions", n, "to"), a.to, a.seat) for n, a in enumerate(hand.actions) if a.to]
        if faults := chip_faults(wagers, hand.chip):
            raise RefusalError(*faults)


def _standing(referee: Referee) -> Standing:
    dealer = referee.dealer
    while not (betting := dealer.open_round()):
        if dealer.betting_over():
            return _after_betting(referee)
        street = dealer.street + 1
        # Seventh street could open without its down cards, but the dealer still owes them.
        if (street == SEVENTH and _undealt(dealer, street)) or not (betting := dealer.next_round()):
            return _dealing(referee, street)
        dealer.begin(betting)
    turn = betting.turn()
    limit = betting.structure.limit(betting.pot_before)
    street_findings = limit.findings if limit.sizes else ()  # elsewhere the turn's own say it all
    findings = (*betting.opening.findings, *street_findings, turn, *betting.findings())
    return _unsettled(referee, "betting", dealer.street, findings)._replace(turn=turn)


def _after_betting(referee: Referee) -> Standing:
    dealer = referee.dealer
    live, showdown = dealer.live(), showdown_at(dealer)
    contested = len(live) > 1
    if contested and dealer.street < SEVENTH:
        for street in range(dealer.reached, SEVENTH + 1):
            if _undealt(dealer, street):
                return _dealing(referee, street)._replace(showdown=showdown)
    shows = _show_order(dealer) if contested else None
    findings: tuple[Finding, ...] = ()
    if shows:
        findings = (found.HandsTabled(shows.seats) if dealer.must_table() else shows,)
    street = SEVENTH if shows or dealer.mucked else dealer.reached
    if shows and (counts := _count_missing(dealer, SEVENTH, seen_from=0)):
        needed = found.CardsNeeded(SEVENTH, counts, to_show=True, may_muck=not dealer.must_table())
        standing = _unsettled(referee, "showdown", street, (*findings, needed))
        return standing._replace(needed=needed, show_order=shows.seats, showdown=showdown)

    settlement = pay(showdown, gather_pots(showdown), dealer.rules)
    notes = tuple(dealer.notes)
    return Standing(
        "complete",
        street,
        _seats(dealer, settlement.payouts + settlement.refunds),
        tuple([Pot(pot.amount, pot.eligible) for pot in settlement.pots]),
        dealer.played,
        tuple(referee.review.faults),
        notes,
        notes + findings,
        show_order=shows.seats if shows else (),
        showdown=showdown,
        settlement=settlement,
        kill=next_killer(settlement, dealer.hand.stakes),
    )


def _dealing(referee: Referee, street: int) -> Standing:
    dealer = referee.dealer
    counts = _undealt(dealer, street) or _count_missing(dealer, min(street, SIXTH), seen_from=2)
    needed = found.CardsNeeded(street, counts, to_show=False)
    findings: tuple[Finding, ...] = (needed,)
    if dealer.betting_over() and dealer.must_table():
        findings = (found.HandsTabled(tuple([player.seat for player in dealer.live()])), needed)
    if street == SEVENTH and not dealer.hand.community:
        dealt = sum([min(p.last_street or SIXTH, SIXTH) for p in dealer.players.values()])
        due = len(dealer.live()) + len(dealer.still_dealt)
        deal = deal_from(DEALABLE - dealt, due, dealer.rules)
        findings += (deal,) if deal.procedure != "deal" else ()
    return _unsettled(referee, "dealing", street, findings)._replace(needed=needed)


def _undealt(dealer: Dealer, street: int) -> tuple[tuple[int, int], ...]:
    return _count_missing(dealer, street, seen_from=street)


def _count_missing(dealer: Dealer, street: int, seen_from: int) -> tuple[tuple[int, int], ...]:
    """Each live seat's cards up to a street that are undealt, or unseen from a position on."""
    hand = dealer.hand
    due = min(street, SIXTH) if hand.community else street
    counts = []
    for seat in dealing_order([player.seat for player in dealer.live()], hand.button):
        player = dealer.players[seat]
        cards = player.cards[:due]
        undealt = max(0, due - len(cards) - (player.ruled_live and street == SEVENTH))
        if count := undealt + cards[seen_from:].count(0):
            counts.append((seat, count))
    return tuple(counts)


def _show_order(dealer: Dealer) -> found.ShowOrder:
    hand = dealer.hand
    leader = aggressor = None
    if dealer.round and dealer.street == SEVENTH:
        aggressor = dealer.round.aggressor
        leader = aggressor or dealer.round.opening.leader
    elif seen := [b for b in dealer.boards(SEVENTH) if len(b.up) == 4 and all(b.up)]:
        leader = open_street(seen, SEVENTH, dealer.rules, hand.button, hand.community).leader
    matched = sorted([player.counted for player in dealer.players.values()])[-2]
    reach = {player.seat: min(player.counted, matched) for player in dealer.live()}
    seats = clockwise(reach, leader or (hand.button or 0) + 1)
    seats.sort(key=reach.__getitem__, reverse=True)
    side_pots = reach[seats[0]] != reach[seats[-1]]
    return found.ShowOrder(tuple(seats), leader, aggressor is not None, side_pots)


def _unsettled(
    referee: Referee, status: Status, street: int, findings: tuple[Finding, ...]
) -> Standing:
    dealer = referee.dealer
    pots, refunds = pots_so_far(dealer)
    if dealer.still_dealt and status != "showdown" and street < SEVENTH + (status == "dealing"):
        findings += (found.FoldedSeatsGetCards(tuple([p.seat for p in dealer.still_dealt])),)
    notes = tuple(dealer.notes)
    played, faults = dealer.played, tuple(referee.review.faults)
    return Standing(
        status, street, _seats(dealer, refunds), pots, played, faults, notes, notes + findings
    )


def _seats(dealer: Dealer, pushed: tuple[SeatAmount, ...]) -> tuple[SeatState, ...]:
    stacks = {seat: player.stack for seat, player in dealer.players.items()}
    for seat, amount in pushed:
        stacks[seat] += amount
    betting = dealer.open_round()
    return tuple(
        [
            SeatState(
                seat,
                stacks[seat],
                betting.put_in[player] if betting else 0,
                player.contributed,
                player.folded,
                seat in dealer.mucked,
                not player.stack or player.declared,
            )
            for seat, player in dealer.players.items()
        ]
    )
