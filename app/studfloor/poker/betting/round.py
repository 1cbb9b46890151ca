"""One round of fixed-limit betting."""

from collections.abc import Mapping

from ..findings import Finding
from ..rulebooks import Rules
from ..table import THIRD
from . import actions as act
from .actions import Choice, Move, Turn
from .order import Opening

FOLD, CALL, BRING_IN = Move.FOLD, Move.CALL, Move.BRING_IN  # an enum's attributes are slow to read
_FOLD, _CHECK = Choice(FOLD), Choice(Move.CHECK)


class Player:
    __slots__ = ("acted_at", "contributed", "folded", "seat", "stack", "wager")

    def __init__(self, seat: int, stack: int) -> None:
        self.seat = seat
        self.stack = stack
        self.contributed = 0
        self.folded = False
        self.wager = 0  # on this street
        self.acted_at: int | None = None  # the wager when they last acted on this street


class Round:
    """Offers the player in turn their choices, and takes the one that they make."""

    def __init__(
        self,
        opening: Opening,
        players: Mapping[int, Player],
        sizes: tuple[int, ...],
        bring_in: int,
        rules: Rules,
    ) -> None:
        for player in players.values():
            player.wager, player.acted_at = 0, None
        self.opening = opening
        self.rules = rules
        self.sizes = sizes
        self.able = [players[seat] for seat in opening.order]  # live with chips, in turn
        self.waiting = self.able.copy()
        self.bring_in = bring_in
        self.unopened = opening.street == THIRD
        self.only_brought_in: Player | None = None  # until anyone increases the bring-in
        self.wager = 0  # what it costs to stay in
        self.really_wagered = 0  # less than `wager` after a partial bring-in
        self.last_full = 0
        self.full_wagers = 0  # these count toward the cap
        self.last_was_part = False
        self.uncapped = rules.heads_up_uncapped == "round_start" and len(self.able) == 2
        self.capped = False
        self.aggressor: int | None = None
        self.excused: Player | None = None  # the last stack, left with nobody to bet against

    def increases(self) -> list[Choice]:
        """The completions, bets or raises open to the player in turn, rising."""
        if self.barrier():
            return []
        if self.unopened or self.wager > self.last_full:
            move = Move.COMPLETE
        else:
            move = Move.RAISE if self.wager else Move.BET
        most = self.waiting[0].wager + self.waiting[0].stack
        amounts = sorted({min(self.last_full + size, most) for size in self.sizes})
        return [Choice(move, to) for to in amounts]

    def without_increase(self) -> list[Choice]:
        """The other choices of the player in turn: fold, check, call or bring in."""
        player = self.waiting[0]
        most = player.wager + player.stack
        if self.unopened:
            bring_in = Choice(BRING_IN, min(self.bring_in, most))
            return [bring_in] if self._is_forced(player) else [_FOLD, bring_in]
        due = self._due()
        return [_FOLD, Choice(CALL, min(due, most)) if due > player.wager else _CHECK]

    def barrier(self) -> Finding | None:
        """Why the player in turn may not increase the wager, if they may not."""
        player = self.waiting[0]
        if self.capped:
            return act.Capped(player.seat)
        if self.unopened and self.bring_in == self.sizes[0]:
            return act.BringInIsFullBet()
        if player.acted_at is not None:
            grown = self.wager - player.acted_at
            if 2 * grown < self.sizes[0]:
                return act.NotReopened(player.seat, grown, self.sizes[0])
        if player.wager + player.stack <= (self.bring_in if self.unopened else self._due()):
            return act.TooFewChips(player.seat, player.stack)
        for rival in self.able:
            if rival is not player and rival.wager + rival.stack > self.wager:
                return None
        return act.NoRival(player.seat)

    def take(self, choice: Choice) -> None:
        """Make a choice that is open to the player in turn."""
        player = self.waiting.pop(0)
        move, to = choice
        if move is FOLD:
            player.folded = True
        elif to is not None:
            player.stack -= to - player.wager
            player.contributed += to - player.wager
            player.wager = to
            self.really_wagered = max(self.really_wagered, to)
            if move is BRING_IN:
                self._bring_in(player)
            elif move is not CALL:
                self._increase(player, to)

        if not self._has_option(player):
            player.acted_at = 0 if self.only_brought_in else self.wager
        elif move is BRING_IN and player.stack:
            self.waiting.append(player)
        if player.folded or not player.stack:
            self.able.remove(player)
        if len(self.able) == 1 and self.waiting and self.able[0].wager >= self.really_wagered:
            self.excused = self.waiting.pop()

    def turn(self) -> Turn:
        player, legal = self.waiting[0], self.without_increase() + self.increases()
        calls = [to - player.wager for move, to in legal if move is CALL and to]
        return Turn(player.seat, tuple(legal), sum(calls))

    def findings(self) -> list[Finding]:
        """How the wager stands for the player in turn, and why they may not raise."""
        player = self.waiting[0]
        findings: list[Finding] = []
        if self._is_forced(player):
            findings.append(act.BringInOwed(player.seat))
        if self.really_wagered < self.wager:
            findings.append(act.PartialBringIn(self.really_wagered, self.wager, len(self.able) < 2))
        if self._has_option(player):
            findings.append(act.BringInOption(player.seat, granted=True))
        if self.last_was_part:
            full = self.wager == self.last_full
            findings.append(act.ShortAllIn(self.wager, full, from_zero=self.full_wagers == full))
        if barrier := self.barrier():
            findings.append(barrier)
        elif self.unopened or self.only_brought_in:
            findings.append(act.MayComplete(self.sizes[0]))
        elif self.uncapped and self._at_cap():
            findings.append(act.HeadsUp())
        return findings

    def objection(self, move: Move) -> Finding:
        """Why a move that is not on offer is forbidden."""
        player = self.waiting[0]
        if move in act.INCREASES and (barrier := self.barrier()):
            return barrier
        if move is FOLD:
            return act.BringInOwed(player.seat)
        about_bring_in = self.unopened or move is BRING_IN
        return act.NotOnOffer(move, "bet.bring_in" if about_bring_in else "bet.turn")

    def size_rule(self, move: Move) -> str:
        """The rule that fixes the amount of this move."""
        if move not in act.INCREASES:
            return "bet.bring_in" if self.unopened or self.only_brought_in else "bet.turn"
        if self.last_was_part:
            return "bet.short_all_in"
        if move is Move.COMPLETE:
            return "bet.complete"
        return "limit.open_pair" if len(self.sizes) > 1 else "limit.street"

    def _due(self) -> int:
        return self.wager if len(self.able) > 1 else self.really_wagered

    def _is_forced(self, player: Player) -> bool:
        return self.unopened and player.seat == self.opening.leader

    def _has_option(self, player: Player) -> bool:
        return player is self.only_brought_in and self.rules.bring_in_option

    def _at_cap(self) -> bool:
        return self.rules.max_raises is not None and self.full_wagers > self.rules.max_raises

    def _bring_in(self, player: Player) -> None:
        if self.bring_in == self.sizes[0]:
            self._increase(player, self.bring_in)
        else:
            self.unopened, self.wager, self.only_brought_in = False, self.bring_in, player

    def _increase(self, player: Player, to: int) -> None:
        size, step = self.sizes[0], to - self.last_full
        self.unopened, self.wager, self.only_brought_in = False, to, None
        self.aggressor = player.seat
        self.last_was_part = step < size
        if 2 * step >= size:
            self.last_full = to
            self.full_wagers += 1
            if step >= size:  # a wager to the whole limit reopens the betting for everyone
                for other in self.able:
                    other.acted_at = None
            if step > size:
                self.sizes = self.sizes[-1:]
            if self._at_cap():
                self.uncapped |= (
                    self.rules.heads_up_uncapped == "before_cap" and len(self.able) == 2
                )
                self.capped = not self.uncapped
        after = self.able.index(player)
        self.waiting = self.able[after + 1 :] + self.able[:after]
