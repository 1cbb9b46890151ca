"""What each rulebook does about an irregularity. Where a book is silent, so is this table."""

from collections.abc import Container, Mapping
from typing import Literal, NamedTuple

from ..faults import Cause, Fault, RefusalError
from ..rulebooks import RULEBOOKS

Outcome = Literal[
    "misdeal",
    "void",
    "dead_hand",
    "fold",
    "put_right",
    "play_on",
    "binding",
    "not_binding",
    "in_time",
    "too_late",
]
Fact = bool | int | str

_YES, _NO = (True,), (False,)
_FLAG = (False, True)
COUNT = range(100)
FACTS: dict[str, range | tuple[Fact, ...]] = {
    "next_player_acted": _FLAG,
    "would_bring_in": _FLAG,
    "betting_remains": _FLAG,
    "player_all_in": _FLAG,
    "first_player": _FLAG,
    "heads_up": _FLAG,
    "action_taken": _FLAG,
    "last_card_seen": _FLAG,
    "two_or_more": _FLAG,
    "in_time_for_misdeal": _FLAG,
    "came_into_play": _FLAG,
    "facing_bet": _FLAG,
    "bet_or_raise_came": _FLAG,
    "same_round": _FLAG,
    "actions": COUNT,
    "chips_put_in": _FLAG,
    "dispute": ("hand_reading", "pot_count"),
    "next_hand_begun": _FLAG,
    "substantial_action": _FLAG,
}


class Remedy(NamedTuple):
    name: str
    outcome: Outcome
    rulebooks: tuple[str, ...]
    when: Mapping[str, Container[Fact]]


def _row(name: str, outcome: Outcome, *rulebooks: str, **when: Container[Fact]) -> Remedy:
    return Remedy(name, outcome, rulebooks, when)


RR, WL, WT, TDA = "roberts", "wsop_live", "wsop_tournament", "tda"
_HAND, _POT = ("hand_reading",), ("pot_count",)

# For each event, the first row that fits the rulebook and the facts.
EVENTS: dict[str, tuple[Remedy, ...]] = {
    "wrong_bring_in": (
        _row("bring_in_corrected", "put_right", RR, WL, WT, next_player_acted=_NO),
        _row("bring_in_stands", "play_on", RR, WL, WT),
    ),
    "hole_card_exposed": (
        _row("exposed_card_brings_in", "put_right", TDA, would_bring_in=_YES),
        _row("exposed_card_passes", "put_right", RR, would_bring_in=_YES),
        _row("exposed_card_unsettled", "put_right", WL, would_bring_in=_YES),
        _row("exposed_card_is_door", "put_right", RR, WL, TDA),
        _row("exposed_card_misdeal", "misdeal", WT),
    ),
    "both_hole_cards_exposed": (
        _row("both_exposed_dead", "dead_hand", RR),
        _row("both_exposed_misdeal", "misdeal", WL, WT),
    ),
    "door_card_down": (_row("door_card_drawn", "put_right", WT),),
    "last_card_up": (
        _row("last_card_replaced", "put_right", TDA, betting_remains=_YES),
        _row("last_card_no_betting", "play_on", TDA),
        _row("last_card_all_in", "play_on", WL, player_all_in=_YES),
        _row("last_cards_all_up", "play_on", WL, first_player=_YES),
        _row("last_card_stays", "play_on", WL),
        _row("last_cards_both_up", "play_on", RR, first_player=_YES, heads_up=_YES),
        _row("last_card_joins_board", "play_on", RR),
    ),
    "premature_card": (
        _row("premature_reshuffled", "put_right", WL, TDA),
        _row("premature_set_aside", "put_right", RR),
    ),
    "burn_error": (
        _row("burn_corrected", "put_right", RR, WL, action_taken=_NO, last_card_seen=_NO),
        _row("burn_stands", "play_on", RR, WL),
    ),
    "boxed_card": (
        _row("boxed_is_scrap", "put_right", RR, two_or_more=_NO),
        _row("boxed_misdeal", "misdeal", WL, TDA, two_or_more=_YES, in_time_for_misdeal=_YES),
        _row("boxed_too_late", "play_on", WL, TDA, two_or_more=_YES),
    ),
    "identical_cards": (_row("identical_void", "void", RR, WL, TDA),),
    "foreign_back": (
        _row("foreign_void", "void", RR, WL, came_into_play=_YES),
        _row("foreign_in_stub", "play_on", RR, WL),
    ),
    "missing_card": (_row("missing_stands", "play_on", RR, WL),),
    "upcards_picked_up": (_row("picked_up_folds", "fold", RR, WL, TDA, facing_bet=_YES),),
    "out_of_turn": (
        _row("out_of_turn_binds", "binding", WL, TDA, bet_or_raise_came=_NO),
        _row("out_of_turn_freed", "not_binding", WL, TDA),
    ),
    "wager_too_small": (
        _row("wager_brought_up", "put_right", WL, TDA, same_round=_YES),
        _row("wager_stands", "play_on", WL, TDA),
    ),
    "misdeal_deadline": (
        _row("two_have_acted", "too_late", RR, WL, actions=COUNT[2:]),
        _row("substantial_action", "too_late", WT, TDA, actions=COUNT[3:]),
        _row("substantial_action", "too_late", WT, TDA, actions=(2,), chips_put_in=_YES),
        _row("misdeal_in_time", "in_time", RR, WL, WT, TDA),
    ),
    "dispute_deadline": (
        _row("reading_too_late", "too_late", WT, TDA, dispute=_HAND, next_hand_begun=_YES),
        _row("reading_in_time", "in_time", WT, TDA, dispute=_HAND),
        _row("count_too_late", "too_late", TDA, dispute=_POT, substantial_action=_YES),
        _row("count_in_time", "in_time", TDA, dispute=_POT),
    ),
}


class IrregularityRuling(NamedTuple):
    event: str
    remedy: Remedy | None  # None where this rulebook has no entry
    others: tuple[tuple[str, Remedy], ...]  # in that case, the other books' remedies
    facts: Mapping[str, Fact]  # those that the event turns on


def facts_for(event: str) -> list[str]:
    """Every fact on which some rulebook's remedy for the event turns."""
    return list(dict.fromkeys(fact for remedy in EVENTS[event] for fact in remedy.when))


def rule_on(event: str, facts: Mapping[str, Fact], rulebook: str) -> IrregularityRuling:
    """The remedy. Only the facts that could change it are asked for."""
    remedy, missing = _look_up(event, facts, rulebook)
    others = []
    if not (remedy or missing):
        for other in RULEBOOKS:
            theirs, unknown = _look_up(event, facts, other)
            missing += unknown
            others += [(other, theirs)] if theirs else []
    if missing:
        asked = dict.fromkeys(missing)
        raise RefusalError(*[Fault(Cause.FACT_MISSING, ("facts", f), fact=f) for f in asked])
    relevant = {fact: facts[fact] for fact in facts_for(event) if fact in facts}
    return IrregularityRuling(event, remedy, tuple(others), relevant)


def _look_up(
    event: str, facts: Mapping[str, Fact], rulebook: str
) -> tuple[Remedy | None, list[str]]:
    missing: list[str] = []
    for remedy in EVENTS[event]:
        conditions = remedy.when.items()
        if rulebook in remedy.rulebooks and all(
            facts[f] in fits for f, fits in conditions if f in facts
        ):
            missing += [fact for fact in remedy.when if fact not in facts]
            if remedy.when.keys() <= facts.keys():
                return (None if missing else remedy), missing
    return None, missing
