import re
from typing import get_args

import pytest

from studfloor.books import RULEBOOKS
from studfloor.explain.irregularities import EVENT_WORDS, OUTCOME_TITLES, QUESTIONS
from studfloor.poker.procedures.irregularities import EVENTS, FACTS, Outcome
from tests.support import ROOT, ask


def ruled(event, rulebook, **facts):
    return ask("irregularity", {"event": event, "facts": facts, "rules": {"rulebook": rulebook}})


def test_every_event_and_fact_has_words():
    assert ([*EVENT_WORDS], QUESTIONS.keys()) == ([*EVENTS], FACTS.keys())
    assert [*OUTCOME_TITLES] == [*get_args(Outcome), "no_entry"]


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_each_of_our_remedies_has_a_name_a_cite_a_short_summary_and_steps(book):
    for remedy in (row.remedy for rows in book.remedies.values() for row in rows):
        assert all([remedy.name, remedy.cite, remedy.steps]), remedy
        assert len(re.findall(r"\.(?: |$)", remedy.summary)) in {1, 2}, remedy.summary
        assert all(step.endswith(".") for step in remedy.steps), remedy.steps


def test_each_book_is_cited_for_its_own_remedy():
    books = ("roberts", "wsop_live", "wsop_tournament", "tda")
    assert [ruled("identical_cards", book)["source"] for book in books] == [
        "Robert's Rules, Irregularities",
        "WSOP Live Action 112",
        "WSOP Tournament 88.d.2",
        "Poker TDA 35-E",
    ]


def test_under_roberts_an_all_in_player_keeps_a_last_card_and_the_other_gets_theirs_down():
    answer = ruled("last_card_up", "roberts", player_all_in=True, first_player=True, heads_up=True)
    assert answer["summary"] == "The player keeps the card, and the others get theirs face down."


def test_a_silent_rulebook_says_so_and_gives_the_others_remedies():
    answer = ruled("both_hole_cards_exposed", "tda")
    assert answer["summary"].startswith("There is no entry for this in Poker TDA 2024 Rules.")
    assert (answer["outcome"], answer["steps"], answer["source"]) == ("no_entry", [], None)
    assert [(other["outcome"], other["source"]) for other in answer["others"]] == [
        ("dead_hand", "Robert's Rules, Seven-Card Stud"),
        ("misdeal", "WSOP Live Action 104"),
        ("misdeal", "WSOP Tournament 88.a.6"),
    ]


def test_silence_is_not_claimed_for_a_book_that_was_read_only_in_part():
    summary = ruled("door_card_down", "roberts")["summary"]
    assert summary.startswith("studfloor has no entry for this under Robert's Rules of Poker.")


def test_the_tournament_book_sends_what_it_lacks_to_the_live_action_book():
    assert ruled("missing_card", "wsop_tournament")["summary"].endswith(
        "Its rule 129 sends the floor to the WSOP 2024 Live Action Rules, whose remedy applies."
    )


def test_the_manual_names_every_event_and_outcome():
    manual = (ROOT / "docs/irregularities.md").read_text("utf-8")
    assert [name for name in (*EVENTS, *get_args(Outcome)) if f"`{name}`" not in manual] == []
