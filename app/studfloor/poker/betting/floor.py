"""The floor's rulings: a dead hand, and an all-in declared for a last card that came up."""

from ..table import SEVENTH, SIXTH
from . import findings as found
from .actions import Move
from .dealer import Dealer
from .player import Player
from .review import Review


def follow_the_floor(dealer: Dealer, review: Review, player: Player) -> None:
    move, street = review.action.move, review.action.street
    betting, live = dealer.open_round(), dealer.live()
    over = not betting and dealer.betting_over()
    if player not in live:
        review.refuse(found.OutOfHand(player.seat), betting)
    if len(live) < 2:
        review.refuse(found.BettingOver(hand_won=True))
    latest = SEVENTH if over else dealer.street if betting else dealer.street + 1
    if street and not dealer.street <= street <= latest:
        review.refuse(found.WrongStreet(street, dealer.reached), betting)

    if move is Move.DECLARE_ALL_IN:
        if betting or dealer.street != SIXTH or not player.can_bet:
            review.object(found.CannotDeclare(player.seat), betting)
        dealer.notes.append(found.DeclaredAllIn(player.seat))
        player.declared = True
    else:
        dealer.notes.append(found.HandKilled(player.seat))
        if over:
            dealer.muck(player, move)
            return
        dealer.reached = max(dealer.reached, street or 0)
        player.folded = True
        player.left_on = player.last_street = dealer.reached
        if not (betting or street):  # between rounds, the seat may have had its card for the next
            held = len(player.cards) + bool(dealer.hand.community)
            player.last_street = max(dealer.reached, min(held, latest))
    dealer.played.append((player.seat, move, None, dealer.reached))
    if dealer.round:
        dealer.round.leave(player)
