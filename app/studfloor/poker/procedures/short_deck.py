"""Dealing seventh street when the deck may run out."""

from typing import Literal, NamedTuple

from ..faults import Cause, Fault, RefusalError
from ..rulebooks import Rules

Procedure = Literal["deal", "reshuffle_and_deal", "community", "reshuffle_and_community"]

BURNS = 3
DEALABLE = 52 - BURNS


class LastCard(NamedTuple):
    procedure: Procedure
    live: int
    stub: int
    burn: bool  # false where every card is needed for the players
    policy: bool  # the threshold that decided is our reading, not the book's
    rule: str = "deck.short"


def last_card(
    live: int, rules: Rules, *, stub: int | None = None, dealt: int | None = None
) -> LastCard:
    """Give the cards counted in the `stub`, or those `dealt` to players so far."""
    if dealt is not None and stub is None:
        if not 6 * live <= dealt <= DEALABLE:
            facts = {"count": dealt, "live": live, "least": 6 * live, "most": DEALABLE}
            raise RefusalError(Fault(Cause.DEALT_COUNT, ("dealt",), **facts))
        stub = DEALABLE - dealt
    elif stub is None or dealt is not None:
        raise RefusalError(Fault(Cause.STUB_WAYS, ("stub",)))

    if stub >= live + 2:
        return LastCard("deal", live, stub, burn=True, policy=False)
    every_card = rules.short_deck == "use_every_card"
    spare = stub + BURNS - live
    if spare >= (0 if every_card else 2):
        return LastCard("reshuffle_and_deal", live, stub, burn=spare > 0, policy=spare < 2)
    procedure: Procedure = "community" if stub >= 3 else "reshuffle_and_community"
    return LastCard(procedure, live, stub, burn=True, policy=False)
