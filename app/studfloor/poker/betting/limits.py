"""What a street may be opened for, as a question by itself."""

from collections.abc import Sequence
from typing import NamedTuple

from ..chips import chip_faults
from ..faults import Fault, RefusalError
from ..findings import Finding
from ..rulebooks import Rules
from ..table import THIRD, table_faults
from .findings import RaiseCap
from .kill import killed, killed_opening, killer_faults
from .order import Board, Opening, board_faults, bring_in
from .stakes import Stakes
from .structures import STRUCTURES, stakes_faults
from .structures.findings import BringInAmounts, Uncapped
from .structures.structure import Limit


class BetLimit(NamedTuple):
    limit: int | None  # the street's own
    sizes: tuple[int, ...]  # in fixed limit, every size allowed, rising
    min_bet: int
    max_bet: int | None  # None where it turns on a stack, or on a pot that is not known
    max_raises: int | None
    findings: tuple[Finding, ...]


class ThirdStreet(NamedTuple):
    opening: Opening
    amounts: BringInAmounts | None  # None without stakes, after a kill, or where nobody acts
    kill_post: int | None
    findings: tuple[Finding, ...]


def bet_limit(
    street: int,
    stakes: Stakes,
    rules: Rules,
    boards: Sequence[Board] = (),
    *,
    killer: int | None = None,
    chip: int = 1,
    pot: int | None = None,
) -> BetLimit:
    """The sizes of the street's first bet. The boards matter only where an open pair could."""
    # A killer who has folded may be left out of the boards.
    faults = _stakes_faults(stakes, killer, chip, seated=())
    faults += table_faults([(board.seat, board.up) for board in boards], "up", least=0)
    if not faults and STRUCTURES[stakes.structure].reads_boards(street, rules):
        faults = board_faults(boards, street)
    if faults:
        raise RefusalError(*faults)
    findings: list[Finding] = []
    if killer:
        stakes, raised = killed(stakes, chip)
        findings.append(raised)
    structure = STRUCTURES[stakes.structure](stakes, street, rules, boards)
    first = structure.limit(pot)
    findings += first.findings
    if street == THIRD and stakes.bring_in:
        findings.append(_amounts(stakes, first))
    findings.append(RaiseCap() if structure.has_cap else Uncapped())
    max_raises = rules.max_raises if structure.has_cap else None
    return BetLimit(
        first.limit, first.sizes, first.min_bet, first.max_bet, max_raises, tuple(findings)
    )


def third_street(
    boards: Sequence[Board],
    rules: Rules,
    stakes: Stakes | None = None,
    *,
    killer: int | None = None,
    chip: int = 1,
    pot: int | None = None,
) -> ThirdStreet:
    """Who opens, and for how much. The pot is the antes, unless one may have been short."""
    seated = [board.seat for board in boards]
    if killer:
        faults = table_faults([(board.seat, board.up) for board in boards], "up")
        if faults := faults + _stakes_faults(stakes, killer, chip, seated):
            raise RefusalError(*faults)
        assert stakes
        stakes, raised = killed(stakes, chip)
        opening = killed_opening(boards, killer, stakes.small_bet)
        post = stakes.small_bet if opening.order else None
        return ThirdStreet(opening, None, post, (raised, *opening.findings))

    opening = bring_in(boards, rules)
    if faults := _stakes_faults(stakes, None, chip, seated):
        raise RefusalError(*faults)
    if not (stakes and opening.order):
        return ThirdStreet(opening, None, None, opening.findings)
    if pot is None and not any(board.all_in for board in boards):
        pot = stakes.ante * len(boards)
    amounts = _amounts(stakes, STRUCTURES[stakes.structure](stakes, THIRD, rules, ()).limit(pot))
    return ThirdStreet(opening, amounts, None, (*opening.findings, amounts))


def _amounts(stakes: Stakes, first: Limit) -> BringInAmounts:
    return BringInAmounts(stakes.bring_in, first.min_bet, first.max_bet, chosen=not first.sizes)


def _stakes_faults(
    stakes: Stakes | None, killer: int | None, chip: int, seated: Sequence[int]
) -> list[Fault]:
    faults = (stakes_faults(stakes) if stakes else []) + killer_faults(killer, stakes, seated)
    # Only a kill is rounded to the chip.
    return faults + (chip_faults(stakes.wagered(), chip) if stakes and killer else [])
