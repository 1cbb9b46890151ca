"""The shape of an irregularity's words, and the steps that many share."""

from collections.abc import Mapping
from typing import NamedTuple

from ..sources.books import MISDEALS, Places


class Procedure(NamedTuple):
    places: Places
    summary: str
    steps: tuple[str, ...]


class Words(NamedTuple):
    title: str
    procedures: Mapping[str, Procedure]  # by the remedy's name


def at(
    rr: str | None = None, wl: str | None = None, wt: str | None = None, tda: str | None = None
) -> Places:
    return Places(rr, wl, wt, tda)


def do(places: Places, summary: str, *steps: str) -> Procedure:
    return Procedure(places, summary, steps)


def event(title: str, **procedures: Procedure) -> Words:
    return Words(title, procedures)


MISDEAL_LIMIT = at(MISDEALS, "105", "88.c", "35-D, 36")
REDEAL = "Gather the cards and deal again."
PLAY_IT_OUT = "It is too late for a misdeal. Play the hand out."
KILL = "Muck the hand. Its chips stay in the pot."
PENALTY_WAITS = "Any penalty starts when the hand is over."


def misdeal(places: Places) -> Procedure:
    return do(places, "It is a misdeal.", "Declare a misdeal.", REDEAL)


def no_misdeal(*rulebooks: str) -> Procedure:
    places = Places(**{book: MISDEAL_LIMIT.of(book) for book in rulebooks})
    return do(places, "It is too late for a misdeal, so the deal stands.", PLAY_IT_OUT)
