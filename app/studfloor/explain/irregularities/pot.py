"""Disputes over a pot that has been pushed, in words."""

from ..sources.books import DECISIONS
from .words import at, do, event

_REBUILD = (
    "If the pot is mixed with other chips, the floor may work it out from the betting, and move "
    "that much to the right player."
)
_STANDS = "The next hand has begun, so the result stands."
_PUT_RIGHT = "Call the floor to put it right before the next hand begins."

_DEADLINE = {
    "rebuilt": do(
        at(DECISIONS, "51, 52"),
        "It is not too late, since the next hand has not begun.",
        "Ask for the ruling before the first riffle of the next hand.",
        _REBUILD,
    ),
    "house_error": do(
        at(wl="51"),
        "It is not too late. A mistake by the house is put right even after the next hand begins.",
        "Call a supervisor, who makes every effort to correct the result.",
    ),
    "stands_unless_house_error": do(
        at(wl="51"),
        "It is too late, unless the house made the mistake.",
        _STANDS,
        "If the dealer or the house may have erred, a supervisor still tries to put it right.",
    ),
    "in_time": do(
        at(wt="76"), "It is not too late, since the next hand has not begun.", _PUT_RIGHT
    ),
    "stands": do(at(DECISIONS, wt="76"), "It is too late to change the result.", _STANDS),
    "break_over": do(
        at(tda="22"),
        "It is too late to change the result.",
        "In a break, a dispute ends one minute after the pot is pushed, so the result stands.",
    ),
    "reading_stands": do(
        at(tda="22"),
        "It is too late to dispute the reading of a hand.",
        "The next hand has begun, so the reading stands.",
    ),
    "count_stands": do(
        at(tda="22"),
        "It is too late to dispute the count of the pot.",
        "The next hand has substantial action, so the count stands.",
    ),
    "in_time_unless_break": do(
        at(tda="22"),
        "It is not too late.",
        "A misread hand can be put right before the next deal, and a miscounted pot until that "
        "deal has substantial action.",
        "If the hand ended in a break, the time is up one minute after the pot was pushed.",
    ),
}

WORDS = {
    "pot_pushed_wrong": event("The pot was pushed to the wrong player", **_DEADLINE),
    "dispute_deadline": event("Is it too late to dispute?", **_DEADLINE),
}
