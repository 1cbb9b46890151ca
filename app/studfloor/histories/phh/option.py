"""PHH writes no action for a bring-in who has the option and only checks."""

from collections.abc import Sequence

from ...poker import Action, Move
from ...poker.betting.actions import INCREASES
from ...poker.table import THIRD


def option_taken(actions: Sequence[Action]) -> int | None:
    """The place of the bring-in's second action on third street, if nobody had completed."""
    opener = None
    for index, action in enumerate(actions):
        if action.street == THIRD and action.seat == opener:
            return index
        if action.move in INCREASES:
            break
        if action.move is Move.BRING_IN:
            opener = action.seat
    return None
