"""What a player can do, and why the rules may forbid it."""

from enum import StrEnum
from typing import NamedTuple

from ..findings import Finding


class Move(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BRING_IN = "bring_in"
    COMPLETE = "complete"
    BET = "bet"
    RAISE = "raise"
    MUCK = "muck"
    CHECK_OR_CALL = "check_or_call"  # hand histories do not tell the two apart


INCREASES = frozenset({Move.COMPLETE, Move.BET, Move.RAISE})  # synonyms, coming in


class Action(NamedTuple):
    seat: int
    move: Move
    to: int | None = None  # the seat's whole wager on this street
    street: int | None = None


class Choice(NamedTuple):
    move: Move
    to: int | None = None


class Turn(NamedTuple):
    seat: int
    legal: tuple[Choice, ...]
    to_call: int  # how much more a call costs
    rule: str = "bet.turn"


class IllegalActionError(ValueError):
    """A well-formed action that the rules forbid. `turn` is who could have done what."""

    def __init__(self, index: int, action: Action, reason: Finding, turn: Turn | None) -> None:
        super().__init__(index, action, reason, turn)
        self.index = index
        self.action = action
        self.reason = reason
        self.turn = turn


# How the wager stands


class BringInOwed(NamedTuple):
    seat: int
    rule: str = "bet.bring_in"


class PartialBringIn(NamedTuple):
    posted: int
    bring_in: int
    lone: bool
    rule: str = "bet.bring_in"


class BringInOption(NamedTuple):
    seat: int
    granted: bool
    rule: str = "bet.option"


class MayComplete(NamedTuple):
    to: int
    rule: str = "bet.complete"


class ShortAllIn(NamedTuple):
    wager: int
    counts_as_full: bool
    from_zero: bool  # there was no full wager to measure it from
    rule: str = "bet.short_all_in"


class HeadsUp(NamedTuple):
    rule: str = "bet.cap"


# Why a player may not increase it


class Capped(NamedTuple):
    seat: int
    rule: str = "bet.cap"


class NotReopened(NamedTuple):
    seat: int
    grown: int
    bet: int
    rule: str = "bet.reopen"


class NoRival(NamedTuple):
    seat: int
    rule: str = "bet.no_rival"


class TooFewChips(NamedTuple):
    seat: int
    stack: int
    rule: str = "bet.stack"


class BringInIsFullBet(NamedTuple):
    rule: str = "bet.bring_in"


# Why else an action is forbidden


class OutOfTurn(NamedTuple):
    seat: int
    rule: str


class WrongStreet(NamedTuple):
    claimed: int
    street: int
    rule: str = "bet.turn"


class WrongAmount(NamedTuple):
    due: tuple[int, ...]
    rule: str


class NotOnOffer(NamedTuple):
    move: Move
    rule: str


class BettingOver(NamedTuple):
    hand_won: bool
    rule: str = "bet.turn"


class OutOfHand(NamedTuple):
    seat: int
    rule: str = "bet.turn"
