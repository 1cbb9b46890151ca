"""Taking a hand's actions in turn, from the antes to the last muck."""

from .. import findings as found
from ..faults import Cause, Fault, RefusalError
from ..rulebooks import Rules
from ..table import SEVENTH, SIXTH, THIRD, clockwise, upcards_on
from . import actions as act
from .actions import INCREASES, Action, Choice, IllegalActionError, Move
from .limits import street_limit
from .order import Board, Opening, open_street
from .record import Hand
from .round import Player, Round

_MEANS = {move: {move} for move in Move} | {Move.CHECK_OR_CALL: {Move.CHECK, Move.CALL}}


class Referee:
    """The table as the actions so far have left it."""

    def __init__(self, hand: Hand, rules: Rules) -> None:
        self.hand = hand
        self.rules = rules
        seats = sorted(hand.seats)
        self.cards = {seat.seat: seat.cards for seat in seats}
        self.players = {seat.seat: Player(seat.seat, seat.starting_stack) for seat in seats}
        self.dead_antes = self._take_antes()
        self.street = THIRD - 1  # of the last round opened
        self.round: Round | None = None
        self.street_findings: tuple[found.Finding, ...] = ()
        self.unseen_doors: tuple[found.Finding, ...] = ()
        self.mucked: list[int] = []
        self.played: list[Action] = []  # with each move, amount and street filled in

    def live(self) -> list[Player]:
        return [p for p in self.players.values() if not p.folded and p.seat not in self.mucked]

    def open_round(self) -> Round | None:
        return self.round if self.round and self.round.waiting else None

    def betting_over(self) -> bool:
        """Between rounds: is there no round to come?"""
        if self.round:
            return self.street == SEVENTH or len(self.round.able) < 2
        return sum(player.stack > 0 for player in self.players.values()) < 2

    def boards(self, street: int) -> list[Board]:
        last = min(street, SIXTH)
        return [
            Board(seat, self.cards[seat][2:last], not player.stack)
            for seat, player in self.players.items()
            if not player.folded
        ]

    def open_next_round(self, first: Action | None = None) -> list[int]:
        """Open it, or return the seats whose upcards are missing."""
        street, hand = self.street + 1, self.hand
        boards = self.boards(street)
        if street == THIRD:
            opening = self._open_third_street(boards, first)
            if not opening:
                return [b.seat for b in boards if not b.up] or [b.seat for b in boards]
        else:
            due = upcards_on(street)
            if missing := [b.seat for b in boards if len(b.up) < due or not all(b.up)]:
                return missing
            community = hand.community if street == SEVENTH else None
            opening = open_street(boards, street, self.rules, hand.button, community)
        limit = street_limit(street, hand.stakes, self.rules, boards)
        self.street = street
        self.street_findings = opening.findings + limit.findings
        self.round = Round(opening, self.players, limit.sizes, hand.stakes.bring_in, self.rules)
        return []

    def play(self, index: int, action: Action) -> None:
        before = self.round
        if not (before and before.waiting):
            if self.betting_over():
                self._after_betting(index, action)
                return
            missing = self.open_next_round(action)
            if before:
                self._check_not_late(index, action, before)
            if missing:
                raise RefusalError(*self._missing_upcards(missing))
        assert self.round
        choice = self._choice(index, action, self.round)
        self.round.take(choice)
        self.played.append(Action(action.seat, choice.move, choice.to, self.street))

    def _take_antes(self) -> dict[int, int]:
        """Post the antes, and return the dead money in them by seat."""
        owed = {seat.seat: self.hand.ante_of(seat) for seat in self.hand.seats}
        for seat, player in self.players.items():
            player.contributed = min(owed[seat], player.stack)
            player.stack -= player.contributed
        if not self.hand.extra_ante_is_dead:
            return {}
        in_full = [owed[seat] for seat, player in self.players.items() if player.stack]
        common = min(in_full, default=max(owed.values()))
        return {
            s: p.contributed - common for s, p in self.players.items() if p.contributed > common
        }

    def _open_third_street(self, boards: list[Board], first: Action | None) -> Opening | None:
        if not all(board.up for board in boards):
            return None
        unseen = tuple([board.seat for board in boards if not board.up[0]])
        able = [board.seat for board in boards if not board.all_in]
        opens = first and first.seat in able and first.move in (Move.BRING_IN, *INCREASES)
        if first and opens and first.seat in unseen:
            self.unseen_doors = (found.DoorCardsUnseen(unseen, first.seat),)
            return Opening(THIRD, first.seat, tuple(clockwise(able, first.seat)), ())
        if len(unseen) == len(boards):
            return None
        self.unseen_doors = (found.DoorCardsUnseen(unseen, None),) if unseen else ()
        return open_street(boards, THIRD, self.rules, self.hand.button, None)

    def _missing_upcards(self, seats: list[int]) -> list[Fault]:
        street = self.street + 1
        return [
            Fault(Cause.UPCARDS_MISSING, ("seats", place, "cards"), seat=seat.seat, street=street)
            for place, seat in enumerate(self.hand.seats)
            if seat.seat in seats
        ]

    def _check_not_late(self, index: int, action: Action, ended: Round) -> None:
        """Refuse an action meant for the round that has just ended."""
        player, street = self.players[action.seat], ended.opening.street
        late = action.street is not None and action.street <= street
        if ended.only_brought_in is player and not self.rules.bring_in_option:
            betting = self.open_round()
            out_of_turn = betting and betting.waiting[0] is not player
            if late or (out_of_turn and action.street is None and action.move in INCREASES):
                raise self._forbid(index, action, act.BringInOption(action.seat, granted=False))
        if late and action.street:
            raise self._forbid(index, action, act.WrongStreet(action.street, street + 1))

    def _choice(self, index: int, action: Action, betting: Round) -> Choice:
        player = betting.waiting[0]
        if action.seat != player.seat:
            raise self._forbid(index, action, self._out_of_turn(action.seat))
        if action.street is not None and action.street != self.street:
            raise self._forbid(index, action, act.WrongStreet(action.street, self.street))
        if action.move in INCREASES:
            offered = betting.increases()
        else:
            meant = _MEANS[action.move]
            offered = [choice for choice in betting.without_increase() if choice.move in meant]
        if not offered:
            raise self._forbid(index, action, betting.objection(action.move))
        if action.to is None and len(offered) == 1:
            return offered[0]
        sizes = [player.wager if choice.to is None else choice.to for choice in offered]
        if action.to in sizes:
            return offered[sizes.index(action.to)]
        if action.to is None:
            where = ("actions", index, "to")
            raise RefusalError(Fault(Cause.SIZE_NEEDED, where, seat=action.seat, amounts=sizes))
        rule = betting.size_rule(offered[0].move)
        raise self._forbid(index, action, act.WrongAmount(tuple(sizes), rule))

    def _out_of_turn(self, seat: int) -> found.Finding:
        if self.players[seat].folded:
            return act.OutOfHand(seat)
        opens_street = not self.played or self.played[-1].street != self.street
        opening_rule = "bring_in.card" if self.street == THIRD else "first_actor.board"
        return act.OutOfTurn(seat, opening_rule if opens_street else "bet.turn")

    def _after_betting(self, index: int, action: Action) -> None:
        player, live = self.players[action.seat], self.live()
        if action.move is Move.CHECK_OR_CALL and self.round and self.round.excused is player:
            self.round.excused = None  # some histories have the last stack check, to no effect
        elif player not in live:
            raise self._forbid(index, action, act.OutOfHand(action.seat))
        elif action.move is not Move.MUCK or len(live) < 2:
            raise self._forbid(index, action, act.BettingOver(hand_won=len(live) < 2))
        elif action.street is not None and action.street < self.street:
            raise self._forbid(index, action, act.WrongStreet(action.street, self.street))
        else:
            self.mucked.append(action.seat)
            self.played.append(Action(action.seat, Move.MUCK))

    def _forbid(self, index: int, action: Action, reason: found.Finding) -> IllegalActionError:
        betting = self.open_round()
        return IllegalActionError(index, action, reason, betting.turn() if betting else None)
