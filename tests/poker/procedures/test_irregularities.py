from itertools import product

import pytest

from studfloor.explain.irregularities import PROCEDURES
from studfloor.poker import rule_on
from studfloor.poker.procedures.irregularities import EVENTS, FACTS, facts_for
from studfloor.poker.rulebooks import RULEBOOKS
from tests.support import ask, faults


@pytest.mark.parametrize(
    ("event", "facts", "outcomes"),  # under Robert's, WSOP live, WSOP tournament and TDA
    [
        ("wrong_bring_in", {"next_player_acted": False}, "put_right put_right put_right -"),
        ("wrong_bring_in", {"next_player_acted": True}, "play_on play_on play_on -"),
        ("hole_card_exposed", {"would_bring_in": True}, "put_right put_right misdeal put_right"),
        ("both_hole_cards_exposed", {}, "dead_hand misdeal misdeal -"),
        ("door_card_down", {}, "- - put_right -"),
        (
            "last_card_up",
            {"betting_remains": True, "player_all_in": False, "first_player": False},
            "play_on play_on - put_right",
        ),
        ("premature_card", {}, "put_right put_right - put_right"),
        ("burn_error", {"action_taken": False, "last_card_seen": False}, "put_right put_right - -"),
        ("burn_error", {"last_card_seen": True}, "play_on play_on - -"),
        ("boxed_card", {"two_or_more": False}, "put_right - - -"),
        ("boxed_card", {"two_or_more": True, "in_time_for_misdeal": True}, "- misdeal - misdeal"),
        ("identical_cards", {}, "void void - void"),
        ("foreign_back", {"came_into_play": True}, "void void - -"),
        ("foreign_back", {"came_into_play": False}, "play_on play_on - -"),
        ("missing_card", {}, "play_on play_on - -"),
        ("upcards_picked_up", {"facing_bet": True}, "fold fold - fold"),
        ("upcards_picked_up", {"facing_bet": False}, "- - - -"),
        ("out_of_turn", {"bet_or_raise_came": False}, "- binding - binding"),
        ("out_of_turn", {"bet_or_raise_came": True}, "- not_binding - not_binding"),
        ("wager_too_small", {"same_round": True}, "- put_right - put_right"),
        ("misdeal_deadline", {"actions": 1}, "in_time in_time in_time in_time"),
        (
            "misdeal_deadline",
            {"actions": 2, "chips_put_in": False},
            "too_late too_late in_time in_time",
        ),
        (
            "misdeal_deadline",
            {"actions": 2, "chips_put_in": True},
            "too_late too_late too_late too_late",
        ),
        ("misdeal_deadline", {"actions": 3}, "too_late too_late too_late too_late"),
        (
            "dispute_deadline",
            {"dispute": "hand_reading", "next_hand_begun": True},
            "- - too_late too_late",
        ),
        (
            "dispute_deadline",
            {"dispute": "pot_count", "substantial_action": False},
            "- - - in_time",
        ),
    ],
)
def test_each_rulebook_has_its_own_outcome_or_none(event, facts, outcomes):
    remedies = [rule_on(event, facts, rulebook).remedy for rulebook in RULEBOOKS]
    assert [remedy.outcome if remedy else "-" for remedy in remedies] == outcomes.split()


def test_every_remedy_can_be_reached_and_has_steps():
    reached = set()
    for event, rulebook in product(EVENTS, RULEBOOKS):
        names = facts_for(event)
        for values in product(*[FACTS[name][:4] for name in names]):
            facts = dict(zip(names, values, strict=True))
            answer = ask(
                "irregularity", {"event": event, "facts": facts, "rules": {"rulebook": rulebook}}
            )
            assert (
                bool(answer["steps"]) == bool(answer["source"]) == (answer["outcome"] != "no_entry")
            )
            if remedy := rule_on(event, facts, rulebook).remedy:
                reached.add(remedy.name)
    assert reached == set(PROCEDURES)


def test_a_silent_rulebook_says_so_and_gives_the_others_remedies():
    answer = ask("irregularity", {"event": "both_hole_cards_exposed", "rules": {"rulebook": "tda"}})
    assert answer["explanation"][0]["text"].startswith(
        "There is no entry for this in Poker TDA 2024 Rules."
    )
    assert [(other["rulebook"], other["outcome"]) for other in answer["others"]] == [
        ("roberts", "dead_hand"),
        ("wsop_live", "misdeal"),
        ("wsop_tournament", "misdeal"),
    ]


@pytest.mark.parametrize(
    ("rulebook", "facts", "asked"),
    [
        ("tda", {}, ["betting_remains"]),
        ("roberts", {}, ["first_player", "heads_up"]),
        ("wsop_live", {"player_all_in": False}, ["first_player"]),
        ("wsop_tournament", {"first_player": False}, ["player_all_in", "betting_remains"]),
    ],
)
def test_only_the_missing_facts_that_matter_are_asked_for(rulebook, facts, asked):
    assert [fault[2]["fact"] for fault in faults(rule_on, "last_card_up", facts, rulebook)] == asked
