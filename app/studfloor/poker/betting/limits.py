"""The stakes, and the size of a bet on each street."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import findings as found
from ..faults import Cause, Fault, RefusalError
from ..rulebooks import Rules
from ..table import FIFTH, FOURTH, THIRD, table_faults
from .order import Board, board_faults


class Stakes(NamedTuple):
    small_bet: int
    big_bet: int
    bring_in: int = 0  # 0 where it is not known
    ante: int = 0


class Limit(NamedTuple):
    limit: int  # the street's own
    sizes: tuple[int, ...]  # every size allowed, rising
    findings: tuple[found.Finding, ...]


def bet_limit(street: int, stakes: Stakes, rules: Rules, boards: Sequence[Board] = ()) -> Limit:
    """The sizes that may be wagered. The boards matter only where an open pair could."""
    faults = stakes_faults(stakes) + table_faults([board[:2] for board in boards], "up", least=0)
    open_pair_counts = street == FOURTH and rules.open_pair_big_bet
    if open_pair_counts:
        faults += board_faults(boards, street)
    if faults:
        raise RefusalError(*faults)
    limit, sizes, findings = street_limit(street, stakes, rules, boards)
    if open_pair_counts and not boards:
        findings += (found.OpenPair((), (stakes.small_bet, stakes.big_bet)),)
    if street == THIRD and stakes.bring_in:
        findings += (opening_amounts(stakes),)
    return Limit(limit, sizes, (*findings, found.RaiseCap()))


def opening_amounts(stakes: Stakes) -> found.BringInAmounts:
    """What third street may be opened for."""
    if faults := stakes_faults(stakes):
        raise RefusalError(*faults)
    return found.BringInAmounts(stakes.bring_in, stakes.small_bet)


def street_limit(street: int, stakes: Stakes, rules: Rules, boards: Sequence[Board]) -> Limit:
    """The ruling on stakes and boards already checked."""
    limit = stakes.big_bet if street >= FIFTH else stakes.small_bet
    sizes: tuple[int, ...] = (limit,)
    findings: tuple[found.Finding, ...] = (found.StreetLimit(street, street >= FIFTH, limit),)
    if street == FOURTH and (paired := sorted([b.seat for b in boards if _shows_pair(b)])):
        if rules.open_pair_big_bet and stakes.big_bet > limit:
            sizes = (limit, stakes.big_bet)
        findings += (found.OpenPair(tuple(paired), sizes),)
    return Limit(limit, sizes, findings)


def stakes_faults(stakes: Stakes) -> list[Fault]:
    small_bet, big_bet, bring_in, _ = stakes
    if small_bet < 1:
        return [Fault(Cause.NOT_POSITIVE, ("stakes", "small_bet"), field="small bet")]
    faults = []
    if big_bet < small_bet:
        where = ("stakes", "big_bet")
        faults.append(Fault(Cause.BETS_OUT_OF_ORDER, where, amount=big_bet, small_bet=small_bet))
    if bring_in > small_bet:
        where = ("stakes", "bring_in")
        faults.append(Fault(Cause.BRING_IN_TOO_LARGE, where, amount=bring_in, small_bet=small_bet))
    return faults


def _shows_pair(board: Board) -> bool:
    up = board.up
    return not board.folded and len(up) == 2 and up[0].rank == up[1].rank and all(up)
