"""Kill pots: the raised limits, who opens a killed hand, and who kills the next."""

from collections.abc import Collection, Sequence

from ..faults import Cause, Fault
from ..showdown.settlement import Settlement
from ..table import THIRD, clockwise
from . import findings as found
from .order import Board, Opening
from .stakes import BIG_BETS_TO_KILL, Kill, Stakes

_HALVES: dict[Kill, int] = {"half": 3, "full": 4}  # of the ordinary limit


def killer_faults(
    killer: int | None, stakes: Stakes | None, seated: Collection[int]
) -> list[Fault]:
    """`seated` is empty where the question lists no seats."""
    if killer is None:
        return []
    if not (stakes and stakes.kill):
        return [Fault(Cause.NO_KILL, ("killer",), field="killer")]
    if seated and killer not in seated:
        return [Fault(Cause.NO_SUCH_SEAT, ("killer",), seat=killer)]
    return []


def killed(stakes: Stakes, chip: int) -> tuple[Stakes, found.LimitsKilled]:
    """The stakes of a killed hand. Each limit is rounded up to a whole chip."""
    assert stakes.kill
    small_bet, big_bet = (
        -(-bet * _HALVES[stakes.kill] // (2 * chip)) * chip
        for bet in (stakes.small_bet, stakes.big_bet)
    )
    raised = stakes._replace(small_bet=small_bet, big_bet=big_bet, bring_in=0)
    return raised, found.LimitsKilled(stakes.kill, small_bet, big_bet)


def killed_opening(live: Sequence[Board], killer: int, post: int) -> Opening:
    """No card decides: the action starts on the killer's left, and the killer acts last."""
    able = [board.seat for board in live if not board.all_in]
    if len(able) < 2:
        return Opening(THIRD, None, (), (found.NobodyActs("kill.post"),))
    order = tuple(clockwise(able, killer + 1))
    return Opening(THIRD, None, order, (found.KillerPosts(killer, order[0], post),))


def next_killer(settlement: Settlement, stakes: Stakes) -> found.KillsNext | None:
    """None where the pot does not decide: in a one-way game the kill follows two wins in a row."""
    game = settlement.rules.game
    if not (stakes.kill and game.plays_high and game.plays_low):
        return None
    kill_pot = BIG_BETS_TO_KILL * stakes.big_bet if stakes.kill_pot is None else stakes.kill_pot
    sole_winner = settlement.payouts[0].seat if len(settlement.payouts) == 1 else None
    killer = sole_winner if settlement.total >= kill_pot else None
    return found.KillsNext(killer, sole_winner, settlement.total, kill_pot)
