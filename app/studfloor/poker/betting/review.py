"""The referee's notebook: the action under review, and the faults found so far."""

from typing import NoReturn

from ..findings import Finding
from .actions import Action, IllegalActionError, Infraction
from .round import Round


class Review:
    """A mistake is refused unless it `stood`, or the hand is followed `as_it_happened`."""

    index: int
    action: Action

    def __init__(self, as_it_happened: bool) -> None:
        self.as_it_happened = as_it_happened
        self.faults: list[Infraction] = []
        self.doubts: list[tuple[int, int]] = []  # an action, and another street it may have been on

    @property
    def stands(self) -> bool:
        return self.as_it_happened or self.action.stood

    def object(self, reason: Finding, betting: Round | None = None) -> None:
        """List a fault. It returns only if the action stands."""
        turn = betting.turn() if betting and betting.waiting else None
        self.faults.append(Infraction(self.index, self.action, reason, turn))
        if not self.stands:
            self.stop()

    def refuse(self, reason: Finding, betting: Round | None = None) -> NoReturn:
        """For what cannot have happened, and so cannot stand."""
        self.object(reason, betting)
        self.stop()

    def stop(self) -> NoReturn:
        raise IllegalActionError(*self.faults)
