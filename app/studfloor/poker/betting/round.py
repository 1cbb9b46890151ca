"""One round of betting: whose turn it is, what they may do, and what each choice leaves."""

from collections.abc import Mapping

from ..chips import MOST_MONEY
from ..findings import Finding
from ..rulebooks import Rules
from ..showdown.pots import Gap
from ..table import THIRD
from . import findings as found
from .actions import Choice, Move, Turn
from .order import Opening
from .player import Player
from .structures.structure import Spot, Structure, Weight

FOLD, CALL, BRING_IN = Move.FOLD, Move.CALL, Move.BRING_IN  # an enum's attributes are slow to read
CHECK = Move.CHECK
FOLDS, CHECKS = Choice(FOLD), Choice(CHECK)


class Round:
    """It keeps the turns. The structure gives the sizes, and the referee judges."""

    def __init__(
        self,
        opening: Opening,
        players: Mapping[int, Player],
        structure: Structure,
        bring_in: int,
        pot: int,
        rules: Rules,
        short_bring_in_sets_call: bool = False,
    ) -> None:
        self.opening = opening
        self.street = opening.street
        self.structure = structure
        self.bring_in = bring_in
        self.pot_before = self.pot = pot
        self.rules = rules
        self.short_bring_in_sets_call = short_bring_in_sets_call
        self.able = [players[seat] for seat in opening.order]  # live with chips, in turn
        self.waiting = self.able.copy()
        self.put_in = dict.fromkeys(players.values(), 0)
        self.acted_at: dict[Player, int] = {}  # the wager then, until the betting is reopened
        self.begun = False  # by an action in turn, or by a kill
        self.unopened = opening.street == THIRD
        self.only_brought_in: Player | None = None  # until anyone increases the bring-in
        self.wager = 0  # what it costs to stay in
        self.really_wagered = 0  # by a live player: less than `wager` after a part was posted
        self.full_wagers = 0  # these count toward the cap
        self.uncapped = rules.heads_up_uncapped == "round_start" and len(self.able) == 2
        self.capped = False
        self.aggressor: int | None = None
        self.excused: Player | None = None  # the last stack, left with nobody to bet against
        self.checked: tuple[Player, ...] = ()  # kept only where that bars a raise
        self.called_short: tuple[Player, ...] = ()
        self.skipped: tuple[Player, ...] = ()  # a fault is already listed for passing them over

    # What a player may do

    def spot(self, player: Player) -> Spot:
        put_in, opening = self.put_in[player], self.unopened or bool(self.only_brought_in)
        return Spot(player.seat, self.wager, opening, put_in, put_in + player.stack, self.pot)

    def due(self) -> int:
        """What a call must come to."""
        return self.wager if len(self.able) > 1 else self.really_wagered

    def is_forced(self, player: Player) -> bool:
        return self.unopened and player.seat == self.opening.leader

    def staying_in(self, player: Player) -> Choice:
        """The check, call or bring-in."""
        put_in = self.put_in[player]
        if self.unopened:
            return Choice(BRING_IN, min(self.bring_in, player.stack))
        due, all_in = self.due(), put_in + player.stack
        return Choice(CALL, due if due < all_in else all_in) if due > put_in else CHECKS

    def barrier(self, player: Player) -> Finding | None:
        """Why the player may not increase the wager, if they may not."""
        if self.capped:
            return found.Capped(player.seat)
        if player in self.checked:
            return found.CheckedBefore(player.seat)
        if self.unopened and self._bring_in_is_the_most(player):
            return found.BringInIsTheMost()
        if player in self.acted_at and (
            closed := self.structure.still_closed(player.seat, self.wager - self.acted_at[player])
        ):
            return closed
        put_in = self.put_in
        if put_in[player] + player.stack <= (self.bring_in if self.unopened else self.due()):
            return found.TooFewChips(player.seat, player.stack)
        for rival in self.able:
            if rival is not player and put_in[rival] + rival.stack > self.wager:
                return None
        return found.NoRival(player.seat)

    def turn(self) -> Turn:
        player = self.waiting[0]
        stay = self.staying_in(player)
        legal = [stay] if self.is_forced(player) else [FOLDS, stay]
        if not self.barrier(player):
            legal += self.structure.increases(self.spot(player))
        to_call = stay.to - self.put_in[player] if stay.move is CALL and stay.to else 0
        return Turn(player.seat, tuple(legal), to_call, self.put_in[player] + player.stack)

    def short_wagers(self) -> list[Finding]:
        """Each all-in for less, made or on offer, that bears on the sizes of the player in turn."""
        player = self.waiting[0]
        findings = self.structure.last_increase()
        if (posted := max(self.put_in.values())) < self.wager:
            part = found.PartialBringIn if self.bring_in else found.PartialKill
            findings.insert(0, part(posted, self.wager, len(self.able) < 2))
        spot = self.spot(player)
        if self.barrier(player):
            in_full = self.bring_in if self.unopened else self.due()
        else:
            in_full = self.structure.increases(spot._replace(all_in=MOST_MONEY))[0].to or 0
        if spot.all_in < in_full:
            findings.append(found.AllInForLess(player.seat, spot.all_in))
        return findings

    def findings(self) -> list[Finding]:
        """Why the player in turn may or may not raise, and by how much."""
        player = self.waiting[0]
        findings: list[Finding] = []
        if self.is_forced(player):
            findings.append(found.BringInOwed(player.seat))
        if self._has_option(player):
            findings.append(found.BringInOption(player.seat, granted=True))
        if barrier := self.barrier(player):
            return [*findings, barrier]
        findings += self.structure.bounds(self.spot(player))
        return [*findings, found.HeadsUp()] if self.uncapped and self._at_cap() else findings

    # What a choice leaves

    def take(self, player: Player, choice: Choice, stood: bool = False) -> None:
        """`stood` makes an increase a whole one, whatever its size."""
        move, to = choice.move, choice.to
        if player in self.waiting:
            self.waiting.remove(player)
        if to is not None:
            self._wager(player, to)
            if move is BRING_IN:
                self._bring_in(
                    player, to if stood or self.short_bring_in_sets_call else self.bring_in
                )
            elif move is not CALL:
                self._increase(player, to, stood)
        elif move is CHECK and not self.rules.check_raise:
            self.checked += (player,)
        if player is not self.only_brought_in or not self.rules.bring_in_option:
            self.acted_at[player] = 0 if self.only_brought_in else self.wager
        elif move is BRING_IN:
            self.waiting.append(player)
        if move is not FOLD or not self.skipped:  # a fold out of turn opens no street
            self.begun = True
        if player in self.skipped:
            self.skipped = tuple([other for other in self.skipped if other is not player])
        if move is FOLD:
            player.folded = True
            self.leave(player)
        elif not player.stack:
            self.leave(player)
        elif len(self.able) == 1:
            self._excuse_the_last_stack()

    def post_kill(self, killer: Player) -> None:
        """It is the first full bet, even if only a part is posted, and the killer is yet to act."""
        post = self.structure.first_bet
        self._wager(killer, min(post, killer.stack))
        self._open_for(post, stood=False)
        self.begun = True
        if not killer.stack:
            self.leave(killer)

    def leave(self, player: Player) -> None:
        """The player has no more turns: folded, dead or all-in."""
        if player in self.able:
            self.able.remove(player)
        if player in self.waiting:
            self.waiting.remove(player)
        if player.folded and self.put_in[player] == self.really_wagered > 0:
            self.really_wagered = max([n for p, n in self.put_in.items() if not p.folded])
        if len(self.able) == 1:
            self._excuse_the_last_stack()

    def start_from(self, player: Player) -> None:
        """The wrong player opens, and the round goes clockwise from them."""
        self.opening = self.opening._replace(findings=())  # they no longer say who acts
        self.skipped = ()
        place = self.able.index(player)
        self.able = self.able[place:] + self.able[:place]
        self.waiting = [other for other in self.able if other in self.waiting or other is player]

    def count_as_called(self, player: Player) -> None:
        """What the player's call fell short counts as made, for side pots and an uncalled bet."""
        self._forget_short_call(player)
        if (short := min(self.due() - self.put_in[player], player.stack)) > 0:
            player.gaps += (Gap(player.counted, player.counted + short),)
            self.called_short += (player,)

    def _wager(self, player: Player, to: int) -> None:
        if self.called_short:
            self._forget_short_call(player)
        more = to - self.put_in[player]
        player.stack -= more
        player.contributed += more
        self.pot += more
        self.put_in[player] = to
        if to > self.really_wagered:
            self.really_wagered = to

    def _forget_short_call(self, player: Player) -> None:
        if player in self.called_short:
            self.called_short = tuple([other for other in self.called_short if other is not player])
            player.gaps = player.gaps[:-1]

    def _bring_in(self, player: Player, amount: int) -> None:
        if amount >= self.structure.first_bet:
            self._increase(player, amount, stood=False)
        else:
            self.unopened, self.wager, self.only_brought_in = False, amount, player
            self._ask_the_others(player)

    def _increase(self, player: Player, to: int, stood: bool) -> None:
        self.aggressor = player.seat
        self._open_for(to, stood)
        self._ask_the_others(player)

    def _open_for(self, to: int, stood: bool) -> None:
        weight = self.structure.take(0 if self.only_brought_in else self.wager, to, stood)
        self.unopened, self.wager, self.only_brought_in = False, to, None
        if weight is Weight.SHORT:
            return
        self.full_wagers += 1
        if weight is Weight.WHOLE:
            self.acted_at.clear()
        if self._at_cap() and not self.capped:
            self.uncapped |= self.rules.heads_up_uncapped == "before_cap" and len(self.able) == 2
            self.capped = not self.uncapped

    def _ask_the_others(self, player: Player) -> None:
        after = self.able.index(player)
        others = self.able[after + 1 :] + self.able[:after]
        if self.skipped:  # they still have their turn, and it comes first
            others.sort(key=lambda other: other not in self.skipped)
        self.waiting = others

    def _excuse_the_last_stack(self) -> None:
        if self.waiting and self.put_in[self.able[0]] >= self.really_wagered:
            self.excused = self.waiting.pop()

    def _bring_in_is_the_most(self, player: Player) -> bool:
        if self.bring_in < self.structure.first_bet:
            return False
        deep = self.spot(player)._replace(all_in=self.bring_in + 1)
        largest = self.structure.increases(deep)[-1]
        return (largest.max_to or largest.to) == self.bring_in

    def _has_option(self, player: Player) -> bool:
        return player is self.only_brought_in and self.rules.bring_in_option

    def _at_cap(self) -> bool:
        most = self.rules.max_raises
        return self.structure.has_cap and most is not None and self.full_wagers > most
