"""Taking a hand's actions in turn: each is judged, and then applied."""

from typing import NoReturn

from ..faults import Cause, Fault, RefusalError
from ..findings import Finding
from ..table import SEVENTH, SIXTH, THIRD
from . import findings as found
from .actions import FLOOR_RULINGS, INCREASES, Action, Choice, IllegalActionError, Infraction, Move
from .dealer import Dealer
from .judging import judge
from .player import Player
from .round import FOLD, Round
from .stood import could_have_happened, let_stand, pass_over

_GIVING_UP = (Move.FOLD, Move.MUCK)


class Referee:
    """A mistake is refused unless it `stood`, or the hand is followed `as_it_happened`."""

    def __init__(self, dealer: Dealer, as_it_happened: bool) -> None:
        self.dealer = dealer
        self.as_it_happened = as_it_happened
        self.faults: list[Infraction] = []

    def play(self, index: int, action: Action) -> None:
        dealer = self.dealer
        player, betting = dealer.players[action.seat], dealer.round
        if action.move in FLOOR_RULINGS:
            self._follow_the_floor(index, action, player)
            return
        if not (betting and betting.waiting):
            betting = self._between_rounds(index, action, player)
        while betting and (
            betting.waiting[0] is not player or (action.street or betting.street) != betting.street
        ):
            if self._out_of_place(index, action, player, betting):
                break
            betting = self._between_rounds(index, action, player)
        if not betting:
            return

        choice = judge(betting, player, action, index)
        if isinstance(choice, Choice):
            betting.take(player, choice)
            self._note(betting, player, choice)
        else:
            self._object(index, action, choice, betting)
            self._let_stand(index, action, player, betting)

    def finish(self) -> None:
        """A record may end with a skipped player still to act."""
        betting = self.dealer.open_round()
        if self.as_it_happened and betting and set(betting.waiting) <= set(betting.skipped):
            self.dealer.notes.append(pass_over(betting))

    def _note(self, betting: Round, player: Player, choice: Choice) -> None:
        dealer = self.dealer
        dealer.played.append(Action(player.seat, choice.move, choice.to, betting.street))
        if choice.move is FOLD:
            dealer.stop_dealing_to(player)
            betting.begun |= not betting.skipped
        else:
            betting.begun = True
            if dealer.still_dealt and betting.wager:
                dealer.somebody_bet()
        if betting.skipped:
            betting.skipped = tuple([other for other in betting.skipped if other is not player])

    def _let_stand(self, index: int, action: Action, player: Player, betting: Round) -> None:
        if not could_have_happened(betting, player, action):
            self._stop()
        if action.to and action.to % self.dealer.hand.chip:
            self._stop()
        choice, findings = let_stand(betting, player, action, index)
        self.dealer.notes += findings
        self._note(betting, player, choice)

    # Which round an action belongs to

    def _between_rounds(self, index: int, action: Action, player: Player) -> Round | None:
        """Begin the next round. None where the action has been dealt with."""
        dealer = self.dealer
        if dealer.betting_over():
            self._after_betting(index, action, player)
            return None
        ended, betting = (
            dealer.round,
            dealer.next_round(action, self.as_it_happened or action.stood),
        )
        if ended and (late := self._too_late(action, player, ended, betting)):
            self._object(index, action, late, betting)
            if player not in ended.able or (action.street or ended.street) < ended.street:
                self._stop()
            self._let_stand(index, action, player, ended)
            return None
        if not betting:
            raise RefusalError(*self._missing_upcards())
        dealer.begin(betting)
        return betting if betting.waiting else self._between_rounds(index, action, player)

    def _too_late(
        self, action: Action, player: Player, ended: Round, following: Round | None
    ) -> Finding | None:
        """Why an action meant for the round that has just ended is forbidden."""
        late = action.street is not None and action.street <= ended.street
        if ended.only_brought_in is player and not ended.rules.bring_in_option:
            out_of_turn = following and following.waiting[0] is not player
            if late or (out_of_turn and action.street is None and action.move in INCREASES):
                return found.BringInOption(action.seat, granted=False)
        return (
            found.WrongStreet(action.street, ended.street + 1) if late and action.street else None
        )

    def _out_of_place(self, index: int, action: Action, player: Player, betting: Round) -> bool:
        """Whether the action is taken in this round. If not, the round has been ended."""
        notes, street = self.dealer.notes, action.street or betting.street
        if player.folded:
            self._refuse(index, action, found.OutOfHand(player.seat), betting)
        if betting.waiting[0] is player:
            reason: Finding = found.WrongStreet(street, betting.street)
        else:
            opening_rule = "bring_in.card" if betting.street == THIRD else "first_actor.board"
            if betting.street == THIRD and self.dealer.hand.killer:
                opening_rule = "kill.post"
            reason = found.OutOfTurn(player.seat, "bet.turn" if betting.begun else opening_rule)
        if street < betting.street or not (player.can_bet or action.move is Move.MUCK):
            self._refuse(index, action, reason, betting)

        has_acted = player not in betting.waiting
        moves_on = action.move is Move.MUCK or (action.street is None and betting.street < SEVENTH)
        if street > betting.street or (has_acted and moves_on):
            seats = tuple([other.seat for other in betting.waiting])
            if has_acted:
                reason = found.Skipped(seats, betting.street)
            self._object_to_skipping(index, action, reason, betting, betting.waiting)
            notes.append(pass_over(betting))
            return False
        if action.move not in _GIVING_UP and (betting.unopened or not betting.begun):
            self._object(index, action, reason, betting)
            notes.append(found.OpenerStood(player.seat, betting.street))
            betting.start_from(player)
            betting.skipped = ()
            return True
        passed = betting.waiting if has_acted else betting.waiting[: betting.waiting.index(player)]
        if self._object_to_skipping(index, action, reason, betting, passed) or has_acted:
            notes.append(found.TurnStood(player.seat, tuple([other.seat for other in passed])))
        return True

    def _object_to_skipping(
        self, index: int, action: Action, reason: Finding, betting: Round, passed: list[Player]
    ) -> bool:
        """Passing a player over is one fault, however many act behind them."""
        newly = [player for player in passed if player not in betting.skipped]
        if newly or not (action.stood or self.as_it_happened):
            self._object(index, action, reason, betting)
        betting.skipped += tuple(newly)
        return bool(newly)

    def _missing_upcards(self) -> list[Fault]:
        street, lacking = self.dealer.street + 1, self.dealer.lacking_upcards()
        return [
            Fault(Cause.UPCARDS_MISSING, ("seats", place, "cards"), seat=seat.seat, street=street)
            for place, seat in enumerate(self.dealer.hand.seats)
            if seat.seat in lacking
        ]

    # The showdown, and the floor

    def _after_betting(self, index: int, action: Action, player: Player) -> None:
        dealer = self.dealer
        ended, live = dealer.round, dealer.live()
        if action.move is Move.CHECK_OR_CALL and ended and ended.excused is player:
            ended.excused = None  # some histories have the last stack check, to no effect
        elif player not in live:
            self._refuse(index, action, found.OutOfHand(action.seat), None)
        elif len(live) < 2:
            self._object(index, action, found.BettingOver(hand_won=True), None)
        elif action.move is Move.MUCK:
            self._muck(index, action, player)
        else:
            self._object(index, action, found.BettingOver(hand_won=False), None)
            if action.move is FOLD:
                self._give_up(player, Move.MUCK)
            elif action.move in INCREASES and not player.can_bet:
                self._stop()
            elif action.move in INCREASES and ended and len(ended.able) > 1 and not dealer.mucked:
                self._let_stand(index, action, player, ended)

    def _muck(self, index: int, action: Action, player: Player) -> None:
        dealer = self.dealer
        if action.street is not None and action.street < dealer.street:
            self._object(index, action, found.WrongStreet(action.street, dealer.street), None)
        if dealer.must_table():
            self._object(index, action, found.MustTable(player.seat), None)
            cards = dealer.cards[player.seat]
            known = len(cards) + bool(dealer.hand.community) == 7 and all(cards)
            if known and not action.stood:
                return  # the hand is live for as long as it can be identified
        self._give_up(player, Move.MUCK)

    def _give_up(self, player: Player, move: Move) -> None:
        self.dealer.mucked.append(player.seat)
        self.dealer.played.append(Action(player.seat, move))

    def _follow_the_floor(self, index: int, action: Action, player: Player) -> None:
        dealer = self.dealer
        if dealer.hand.killer and not dealer.round and not dealer.betting_over():
            self._between_rounds(index, action, player)  # the kill is posted before the deal
        betting, live = dealer.open_round(), dealer.live()
        if player not in live:
            self._refuse(index, action, found.OutOfHand(action.seat), betting)
        if len(live) < 2:
            self._refuse(index, action, found.BettingOver(hand_won=True), None)
        if action.move is Move.DEAD:
            dealer.notes.append(found.HandKilled(player.seat))
            if not betting and dealer.betting_over():
                self._give_up(player, Move.DEAD)
                return
            player.folded, player.last_street = True, max(dealer.street, THIRD)
        else:
            if betting or dealer.street != SIXTH or not player.can_bet:
                self._object(index, action, found.CannotDeclare(player.seat), betting)
            dealer.notes.append(found.DeclaredAllIn(player.seat))
            player.declared = True
        dealer.played.append(Action(player.seat, action.move, None, max(dealer.street, THIRD)))
        if dealer.round:
            dealer.round.leave(player)

    # Faults

    def _object(self, index: int, action: Action, reason: Finding, betting: Round | None) -> None:
        turn = betting.turn() if betting and betting.waiting else None
        self.faults.append(Infraction(index, action, reason, turn))
        if not (action.stood or self.as_it_happened):
            self._stop()

    def _refuse(self, index: int, action: Action, why: Finding, betting: Round | None) -> NoReturn:
        """For what cannot have happened, and so cannot stand."""
        self._object(index, action, why, betting)
        self._stop()

    def _stop(self) -> NoReturn:
        raise IllegalActionError(*self.faults)
