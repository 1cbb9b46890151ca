"""What a round of betting asks of its structure."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from ...faults import Fault
from ...findings import Finding
from ...rulebooks import Rules
from ...value import Value
from ..actions import Choice
from ..order import Board
from ..stakes import Stakes


class Spot(Value):
    """How things stand for a player who might increase the wager."""

    seat: int
    wager: int  # what it costs to stay in
    opening: bool  # third street has had no more than a bring-in that is no bet
    put_in: int  # by the player, on this street
    all_in: int  # the player's whole wager, were they to put in every chip
    pot: int  # every chip really posted


class Weight(Enum):
    """What an increase counts as."""

    SHORT = auto()  # it must be called, and no more
    FULL = auto()  # it counts toward the cap
    WHOLE = auto()  # and it reopens the betting for everyone


class Limit(NamedTuple):
    """The first bet of a street."""

    min_bet: int
    max_bet: int | None  # None where it turns on a stack, or on a pot that is not known
    limit: int | None  # the street's own
    sizes: tuple[int, ...]  # in fixed limit, every size allowed, rising
    findings: tuple[Finding, ...]


class Structure(ABC):
    """The sizes of wager on one street, as the wagers so far have left them."""

    takes: ClassVar[tuple[str, ...]]  # fields of `Stakes`, besides the ante and the bring-in
    needs: ClassVar[tuple[str, ...]]
    has_cap: ClassVar[bool]

    first_bet: int  # the least full bet

    @abstractmethod
    def __init__(self, stakes: Stakes, street: int, rules: Rules, boards: Sequence[Board]) -> None:
        """The stakes have been checked."""

    @staticmethod
    @abstractmethod
    def faults(stakes: Stakes) -> list[Fault]:
        """Amounts that are out of order."""

    @staticmethod
    def reads_boards(street: int, rules: Rules) -> bool:
        """Whether the upcards can change the sizes."""
        return False

    @abstractmethod
    def limit(self, pot: int | None) -> Limit:
        """What the street may be opened for."""

    @abstractmethod
    def increases(self, spot: Spot) -> list[Choice]:
        """The sizes that the player could make, rising, were they free to."""

    @abstractmethod
    def take(self, wager: int, to: int, stood: bool) -> Weight:
        """Note an increase from `wager`, which is 0 for a completion. One that `stood` is whole."""

    @abstractmethod
    def still_closed(self, seat: int, grown: int) -> Finding | None:
        """Why one who has acted may not increase a wager that has since grown so much."""

    @abstractmethod
    def last_increase(self) -> list[Finding]:
        """What an all-in for less counted as, if that was the last increase."""

    @abstractmethod
    def bounds(self, spot: Spot) -> list[Finding]:
        """Why the sizes on offer are what they are."""

    @abstractmethod
    def wrong_size(self, spot: Spot, to: int) -> Finding:
        """The bound broken by an increase that is not on offer."""
