"""One row of the table: a remedy, the books that give it, and the facts on which they do."""

from collections.abc import Container, Mapping
from typing import Literal, NamedTuple

from .facts import COUNT, Fact

Outcome = Literal[
    "misdeal",
    "void",
    "dead_hand",
    "live_hand",
    "fold",
    "check",
    "call",
    "raise",
    "put_right",
    "play_on",
    "binding",
    "not_binding",
    "penalty",
    "floor_decides",
    "in_time",
    "too_late",
]

RR, WL, WT, TDA = "roberts", "wsop_live", "wsop_tournament", "tda"
ALL = (RR, WL, WT, TDA)
YES, NO = (True,), (False,)


class Remedy(NamedTuple):
    """Rows of one event with the same name are one remedy. Ruling ids digest the name."""

    name: str
    outcome: Outcome
    rulebooks: tuple[str, ...]
    when: Mapping[str, Container[Fact]]  # in the order in which to ask


Events = dict[str, tuple[Remedy, ...]]


def row(name: str, outcome: Outcome, *rulebooks: str, **when: Container[Fact]) -> Remedy:
    return Remedy(name, outcome, rulebooks, when)


def misdeal_in_time(*rulebooks: str) -> tuple[Remedy, ...]:
    return (
        row("misdeal", "misdeal", *rulebooks, in_time_for_misdeal=YES),
        row("no_misdeal", "play_on", *rulebooks),
    )


def on_substantial_action(name: str, outcome: Outcome, count: str) -> tuple[Remedy, ...]:
    """The tournament books' test: three actions, or two of which one puts in chips."""
    return (
        Remedy(name, outcome, (WT, TDA), {count: COUNT[3:]}),
        Remedy(name, outcome, (WT, TDA), {count: (2,), "chips_put_in": YES}),
    )
