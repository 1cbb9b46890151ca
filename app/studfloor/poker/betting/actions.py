"""What a player or the floor can do, and what it is to break the rules."""

from enum import StrEnum
from typing import ClassVar, NamedTuple

from ..findings import Finding
from ..value import Value


class Move(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BRING_IN = "bring_in"
    COMPLETE = "complete"
    BET = "bet"
    RAISE = "raise"
    MUCK = "muck"
    DEAD = "dead"
    DECLARE_ALL_IN = "declare_all_in"
    CHECK_OR_CALL = "check_or_call"  # hand histories do not tell the two apart


INCREASES = frozenset({Move.COMPLETE, Move.BET, Move.RAISE})  # synonyms, coming in
FLOOR_RULINGS = frozenset({Move.DEAD, Move.DECLARE_ALL_IN})


class Action(Value):
    seat: int
    move: Move
    to: int | None = None  # the seat's whole wager on this street
    street: int | None = None
    stood: bool = False  # if it broke a rule, the floor let it stand


Played = tuple[int, Move, int | None, int | None]  # an action's first four fields, all filled in


class Choice(Value):
    """Where the player chooses the size, `to` is the least and `max_to` the most."""

    move: Move
    to: int | None = None
    max_to: int | None = None


class Turn(Value):
    seat: int
    legal: tuple[Choice, ...]
    to_call: int  # how much more a call costs
    all_in: int  # the seat's whole wager, were it to put in every chip
    rule: ClassVar[str] = "bet.turn"


class Infraction(NamedTuple):
    """An action that broke a rule. `turn` is who could have done what."""

    position: int  # among the hand's actions, from 0
    action: Action
    reason: Finding
    turn: Turn | None


class Lapse(NamedTuple):
    """A fault of no action: a street wrongly dealt, or a turn that the record lacks."""

    reason: Finding
    position: None = None
    action: None = None
    turn: None = None


Misplay = Infraction | Lapse


class IllegalActionError(ValueError):
    """An action that the rules forbid. `faults` ends with it, after any that stood."""

    def __init__(self, *faults: Infraction) -> None:
        super().__init__(*faults)
        self.faults = faults
        self.index, self.action, self.reason, self.turn = faults[-1]
