"""Who shows first."""

from ..table import SEVENTH, clockwise
from .dealer import Dealer
from .findings import ShowOrder
from .order import open_street


def show_order(dealer: Dealer) -> ShowOrder:
    hand = dealer.hand
    leader = aggressor = None
    if dealer.round and dealer.street == SEVENTH:
        aggressor = dealer.round.aggressor
        leader = aggressor or dealer.round.opening.leader
    elif seen := [b for b in dealer.boards(SEVENTH) if len(b.up) == 4 and all(b.up)]:
        leader = open_street(seen, SEVENTH, dealer.rules, hand.button, hand.community).leader
    matched = sorted([player.counted for player in dealer.players.values()])[-2]
    reach = {player.seat: min(player.counted, matched) for player in dealer.live()}
    in_turn = clockwise(tuple(reach), leader or (hand.button or 0) + 1)
    seats = sorted(in_turn, key=reach.__getitem__, reverse=True)
    side_pots = reach[seats[0]] != reach[seats[-1]]
    return ShowOrder(tuple(seats), leader, aggressor is not None, side_pots)
