"""What every reader takes, gives and raises."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from ..explain import Display
from ..explain.histories import Assumed, Misstatement, Unread
from ..explain.messages import Message
from ..explain.text import plain_text
from ..explain.voice import LONGEST_NAME
from ..poker import Hand, Recorded, rules_for
from ..poker.betting.record import MOST_ACTIONS
from ..poker.rulebooks import OPTIONS
from ..poker.table import MOST_PLAYERS

Money = int | Decimal  # as a record writes it

LONGEST_HAND = 1_000_000  # characters: a splitter keeps no more, whatever the file holds


class HandText(NamedTuple):
    label: str | None  # its number or table header, in a file of many hands
    first_line: int
    text: str


class Payout(NamedTuple):
    line: int
    seat: int
    amount: int
    uncalled: bool


class History(NamedTuple):
    game: str
    hand: Hand
    recorded: Recorded
    names: Mapping[int, str]
    display: Display  # its decimals lie between the hand's unit and the record's own
    reference: Mapping[str, str]
    site: str | None  # None for PHH
    rules: Mapping[str, Any]  # the record's own, as a request would give them
    chip_stated: bool = True  # otherwise the hand's chip is the finest step in the record
    in_smallest_unit: bool = False  # as studfloor exports it, whatever the room speaks in
    positions: tuple[int, ...] = ()  # of each action in the record's own list
    lines: tuple[int, ...] = ()  # of each action in the text
    payouts: Sequence[Payout] = ()
    total_line: int = 0
    misstatements: tuple[Misstatement, ...] = ()
    assumed: tuple[Assumed, ...] = ()


class Reader(Protocol):
    def recognises(self, opening: str) -> bool:
        """Is a file that opens so in this format?"""

    def split(self, blocks: Iterable[str]) -> Iterator[HandText]:
        """Each hand by itself, so a long file takes no memory and a bad hand spoils no other."""

    def read(self, text: HandText, chip: Money | None = None) -> History:
        """`chip` is in the record's own units, and beats its own. Raises `HistoryError`."""


class HistoryError(ValueError):
    """A record that cannot be read, or a hand that cannot be written."""

    def __init__(self, message: Message, **facts: object) -> None:
        super().__init__(message.say(**facts))
        self.message = message
        self.facts = facts
        self.game: str | None = None  # where the hand was read that far


def check_length(text: HandText) -> None:
    if len(text.text) > LONGEST_HAND:
        raise HistoryError(Unread.HAND_TOO_LONG, most=LONGEST_HAND)


def check_size(players: int, actions: int = 0) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise HistoryError(Unread.PLAYER_COUNT, most=MOST_PLAYERS, count=players)
    if actions > MOST_ACTIONS:
        raise HistoryError(Unread.TOO_MANY_ACTIONS, most=MOST_ACTIONS, count=actions)


def seat_names(names: Mapping[int, str]) -> dict[int, str]:
    return {s: plain for s, name in names.items() if (plain := plain_text(name[:LONGEST_NAME]))}


@lru_cache(maxsize=256)
def every_option(game: str, rulebook: str, **overrides: object) -> Mapping[str, Any]:
    """A record's rules in full, so that no override of the room's shows through them."""
    rules = rules_for(game, rulebook, **overrides)
    return {name: getattr(rules, name) for name in ("rulebook", *OPTIONS)}
