"""Spread limit, pot limit and no limit. Seat 1 has the low card, and seat 2 leads later streets."""

import pytest

from studfloor.poker import (
    Board,
    IllegalActionError,
    Stakes,
    bet_limit,
    replay,
    rules_for,
    third_street,
)
from tests.support import cards, faults, hand, legal_in_short, said

RULES = rules_for()
ONE_TO_FIVE = Stakes(structure="spread", bring_in=1, max_bet=5)
FOUR_TO_TEN = Stakes(structure="spread", bring_in=2, min_bet=4, max_bet=(10, 10, 20, 20, 40))
POT = Stakes(structure="pot", ante=2, bring_in=3)
POT_WITH_SMALL_BRING_IN = POT._replace(min_bet=6)
NO_LIMIT = Stakes(structure="no_limit", bring_in=10, min_bet=100)
DEEP = (1000, 1000, 1000)
CALLED = "1 bring_in, 2 call, 3 call"


def standing(stakes, script, stacks=DEEP, **rules):
    return replay(hand(script, stacks, stakes=stakes), rules_for(**rules))


@pytest.mark.parametrize(
    ("stakes", "script", "stacks", "legal"),
    [
        (ONE_TO_FIVE, "", DEEP, "bring_in 1, complete 1..5"),
        (ONE_TO_FIVE, "", (1, 9, 9), "bring_in 1"),
        (ONE_TO_FIVE, "", (3, 9, 9), "bring_in 1, complete 1..3"),
        (ONE_TO_FIVE, "1 bring_in", DEEP, "fold, call 1, raise 2..6"),
        (ONE_TO_FIVE, "1 bring_in, 2 raise 4", DEEP, "fold, call 4, raise 7..9"),
        (ONE_TO_FIVE, "1 bring_in, 2 raise 4", (99, 99, 6), "fold, call 4, raise 6..6"),
        (ONE_TO_FIVE, CALLED, DEEP, "fold, check, bet 1..5"),
        (ONE_TO_FIVE, "1 bring_in, 2 raise 2, 3 raise 3, 1 raise 4", DEEP, "fold, call 4"),
        (ONE_TO_FIVE._replace(max_bet=1), "", DEEP, "bring_in 1"),
        (FOUR_TO_TEN, "1 bring_in", DEEP, "fold, call 2, complete 4..10"),
        (FOUR_TO_TEN, "1 bring_in, 2 complete 7", DEEP, "fold, call 7, raise 14..17"),
        (FOUR_TO_TEN, "1 bring_in, 2 complete 3", (99, 3, 99), "fold, call 3, raise 7..13"),
        (FOUR_TO_TEN, "1 bring_in, 2 complete 3, 3 call", (99, 3, 99), "fold, call 3"),
        (FOUR_TO_TEN, f"{CALLED}, 2 check, 3 check, 1 check", DEEP, "fold, check, bet 4..20"),
        (POT, "", DEEP, "bring_in 3, complete 3..6"),
        (POT._replace(ante=1), "", DEEP, "bring_in 3"),
        (POT, "1 bring_in", DEEP, "fold, call 3, raise 6..15"),
        (POT, "1 bring_in, 2 raise 15, 3 call", DEEP, "fold, call 15, raise 27..66"),
        (POT, "1 bring_in", (3, 99, 99), "fold, call 3, raise 6..13"),
        (POT, CALLED, DEEP, "fold, check, bet 3..15"),
        (POT_WITH_SMALL_BRING_IN, "1 bring_in", DEEP, "fold, call 3, complete 6..15"),
        (POT_WITH_SMALL_BRING_IN._replace(ante=0), "", DEEP, "bring_in 3, complete 6..6"),
        (
            NO_LIMIT,
            "1 complete 100, 2 raise 140",
            (1000, 140, 1000),
            "fold, call 140, raise 240..1000",
        ),
        (NO_LIMIT, "1 complete 100, 2 raise 140, 3 call", (1000, 140, 1000), "fold, call 140"),
        (
            NO_LIMIT,
            "1 complete 100, 2 raise 140, 3 raise 199, 4 call",
            (999, 140, 199, 999),
            "fold, call 199",
        ),
        (
            NO_LIMIT,
            "1 complete 100, 2 raise 140, 3 raise 200, 4 call",
            (999, 140, 200, 999),
            "fold, call 200, raise 300..999",
        ),
        (
            NO_LIMIT,
            "1 bet 100, 2 bet 200, 3 bet 300, 1 bet 400, 2 bet 500, 3 bet 600",
            DEEP,
            "fold, call 600, raise 700..1000",
        ),
    ],
)
def test_the_least_and_the_most(stakes, script, stacks, legal):
    assert legal_in_short(standing(stakes, script, stacks).turn) == legal


@pytest.mark.parametrize(("stakes", "street"), [(ONE_TO_FIVE, 4), (FOUR_TO_TEN, 3)])
def test_only_a_bring_in_that_is_no_bet_has_the_option(stakes, street):
    assert standing(stakes, CALLED, bring_in_option=True).street == street


def test_an_open_pair_changes_nothing():
    assert (
        legal_in_short(standing(FOUR_TO_TEN, CALLED, game="stud").turn) == "fold, check, bet 4..10"
    )


@pytest.mark.parametrize(
    ("stakes", "script", "rule", "why"),
    [
        (
            FOUR_TO_TEN,
            "1 complete 3",
            "bet.least",
            "The least is the table's minimum bet of 4, unless the player is all-in.",
        ),
        (FOUR_TO_TEN, "1 complete 11", "bet.most", "The most is this street's maximum bet of 10."),
        (
            FOUR_TO_TEN,
            "1 complete 4, 2 raise 7",
            "bet.least",
            "The least is 8: the wager of 4, and the minimum bet of 4.",
        ),
        (
            FOUR_TO_TEN,
            "1 complete 7, 2 raise 13",
            "bet.least",
            "The least is 14: the wager of 7, and 7 for the largest bet or raise so far on this street.",
        ),
        (
            FOUR_TO_TEN,
            "1 complete 7, 2 raise 18",
            "bet.most",
            "The most is 17: the wager of 7, and this street's maximum of 10.",
        ),
        (POT, "1 complete 7", "bet.most", "The most is the pot, 6."),
        (
            POT,
            "1 bring_in, 2 raise 16",
            "bet.most",
            "The most is 15: the pot holds 9, a call of 3 makes it 12, and that is added to the wager of 3.",
        ),
        (
            POT_WITH_SMALL_BRING_IN._replace(ante=1),
            "1 complete 7",
            "bet.most",
            "The pot of 3 allows no more than the least, so the most is also 6.",
        ),
        (NO_LIMIT, "1 complete 1001", "bet.most", "The most is 1000, which puts seat 1 all-in."),
    ],
)
def test_a_refusal_says_which_bound_was_broken_and_why(stakes, script, rule, why):
    with pytest.raises(IllegalActionError) as refused:
        standing(stakes, script)
    assert refused.value.reason.rule == rule
    assert said([refused.value.reason], RULES)[0].startswith(why)


def test_a_short_all_in_is_explained_to_one_who_may_not_raise():
    found = standing(NO_LIMIT, "1 complete 100, 2 raise 140, 3 call", (1000, 140, 1000))
    assert said(found.findings, RULES)[:2] == [
        "The all-in to 140 adds less than 100, so it must be called but is no full bet or raise.",
        "Seat 1 may not raise: they have acted, and the wager has since grown by 40, less than a full raise of 100.",
    ]


def test_an_amount_is_needed_only_where_the_bounds_differ():
    assert faults(standing, ONE_TO_FIVE, "1 complete") == [
        ("AMOUNT_NEEDED", "actions/0/to", {"seat": 1, "to": 1, "max_to": 5})
    ]
    assert standing(NO_LIMIT, "1 complete", (60, 999, 999)).played[0].to == 60


def test_a_chosen_size_must_be_in_chips():
    record = hand("1 complete 105", DEEP, stakes=NO_LIMIT, chip=10)
    assert faults(replay, record, RULES)[0][:2] == ("SEAT_NOT_IN_CHIPS", "actions/0/to")


def test_an_oversized_wager_that_stood_leaves_a_raise_possible():
    assert (
        legal_in_short(standing(ONE_TO_FIVE, "1 complete 9!").turn) == "fold, call 9, raise 14..14"
    )


@pytest.mark.parametrize(
    ("stakes", "pot", "expected"),
    [
        (FOUR_TO_TEN, None, (40, (), 4, 40, 3)),
        (POT, None, (None, (), 3, None, None)),
        (POT, 50, (50, (), 3, 50, None)),
        (POT, 2, (3, (), 3, 3, None)),
        (NO_LIMIT, 50, (None, (), 100, None, None)),
    ],
)
def test_the_limit_on_a_street(stakes, pot, expected):
    assert bet_limit(7, stakes, RULES, pot=pot)[:5] == expected


@pytest.mark.parametrize(
    ("stakes", "all_in", "text"),
    [
        (
            ONE_TO_FIVE,
            False,
            "The bring-in is 1, which is a full bet, and the opener may bet anything from 1 to 5.",
        ),
        (FOUR_TO_TEN, False, "The bring-in is 2, and may be completed to anything from 4 to 10."),
        (
            POT,
            False,
            "The bring-in is 3, which is a full bet, and the opener may bet anything from 3 to 6.",
        ),
        (POT_WITH_SMALL_BRING_IN, True, "The bring-in is 3, and may be completed to 6 or more."),
        (NO_LIMIT, False, "The bring-in is 10, and may be completed to 100 or more."),
    ],
)
def test_what_third_street_may_be_opened_for(stakes, all_in, text):
    boards = [Board(1, cards("2c")), Board(2, cards("9d")), Board(3, cards("Kh"), all_in)]
    assert said(third_street(boards, RULES, stakes).findings, RULES)[-1] == text


@pytest.mark.parametrize(
    ("stakes", "cause", "field"),
    [
        (ONE_TO_FIVE._replace(small_bet=2), "NOT_IN_STRUCTURE", "small_bet"),
        (ONE_TO_FIVE._replace(kill="half"), "NOT_IN_STRUCTURE", "kill"),
        (POT._replace(max_bet=9), "NOT_IN_STRUCTURE", "max_bet"),
        (Stakes(10, 20, 3, min_bet=5), "NOT_IN_STRUCTURE", "min_bet"),
        (ONE_TO_FIVE._replace(max_bet=None), "STAKE_MISSING", "max_bet"),
        (Stakes(structure="pot"), "STAKE_MISSING", "min_bet"),
        (POT._replace(min_bet=2), "MIN_BET_TOO_SMALL", "min_bet"),
        (FOUR_TO_TEN._replace(max_bet=3), "MAX_BET_TOO_SMALL", "max_bet"),
        (FOUR_TO_TEN._replace(max_bet=(4, 4, 3, 4, 4)), "MAX_BET_TOO_SMALL", "max_bet/2"),
        (FOUR_TO_TEN._replace(max_bet=(4, 8)), "MAX_BET_COUNT", "max_bet"),
        (Stakes(10, 20, 3, kill_pot=90), "NO_KILL", "kill_pot"),
        (Stakes(structure="cap"), "UNKNOWN_RULE", "structure"),
    ],
)
def test_stakes_that_mix_structures_or_are_out_of_order_are_refused_by_field(stakes, cause, field):
    assert [fault[:2] for fault in faults(bet_limit, 3, stakes, RULES)] == [
        (cause, f"stakes/{field}")
    ]


@pytest.mark.parametrize(
    ("stakes", "legal"),
    [
        (Stakes(small_bet=1, big_bet=1, bring_in=1), "fold, check, bet 1"),
        (Stakes(structure="spread", bring_in=2, min_bet=2, max_bet=2), "fold, check, bet 2..2"),
    ],
)
def test_stakes_may_lie_on_their_bounds(stakes, legal):
    assert legal_in_short(standing(stakes, CALLED).turn) == legal


def test_a_wager_within_its_bounds_must_still_be_in_chips():
    record = hand("1 complete 101", DEEP, stakes=NO_LIMIT, chip=2)
    assert [fault[:2] for fault in faults(replay, record, RULES)] == [
        ("SEAT_NOT_IN_CHIPS", "actions/0/to")
    ]
