"""One seat's chips and standing, as a hand goes on."""

from ..showdown.pots import Gap
from .record import HandSeat


class Player:
    __slots__ = (
        "cards",
        "contributed",
        "dead_ante",
        "declared",
        "folded",
        "gaps",
        "last_street",
        "left_on",
        "ruled_live",
        "seat",
        "stack",
    )

    def __init__(self, seat: HandSeat, ante: int) -> None:
        self.seat = seat.seat
        self.cards = seat.cards
        self.ruled_live = seat.ruled_live
        stack = seat.starting_stack
        self.contributed = ante if ante < stack else stack  # real chips, with the ante
        self.stack = stack - self.contributed
        self.dead_ante = 0  # the part of the ante that buys no side pot
        self.gaps: tuple[Gap, ...] = ()  # left by short calls that stood
        self.folded = False
        self.declared = False  # all-in by the floor's leave, with the stack kept
        self.left_on: int | None = None  # the street on which the seat folded or was ruled dead
        self.last_street: int | None = None  # on which a folded seat got a card

    @property
    def can_bet(self) -> bool:
        return self.stack > 0 and not (self.folded or self.declared)

    @property
    def counted(self) -> int:
        """What the seat counts as having put in, toward side pots and an uncalled bet."""
        real = self.contributed - self.dead_ante
        return real + sum([end - start for start, end in self.gaps]) if self.gaps else real
