import pytest

from studfloor.poker import Board, Stakes, bet_limit, rules_for
from tests.support import STAKES, cards, faults, said

PAIR_SHOWING = [Board(1, cards("8s 8d")), Board(2, cards("3c 4d"))]


def test_the_big_bet_starts_on_fifth_street():
    assert [bet_limit(street, STAKES, rules_for()).limit for street in range(3, 8)] == [
        10,
        10,
        20,
        20,
        20,
    ]


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (rules_for("stud"), (10, 20)),
        (rules_for("stud", "tda"), (10,)),
        (rules_for("stud", "tda", open_pair_big_bet=True), (10, 20)),
        (rules_for("stud8", open_pair_big_bet=True), (10,)),
        (rules_for("razz"), (10,)),
    ],
)
def test_an_open_pair_allows_the_big_bet_only_in_stud_high(rules, sizes):
    assert bet_limit(4, STAKES, rules, PAIR_SHOWING)[:2] == (10, sizes)


def test_a_folded_pair_is_not_open_but_an_all_in_one_is():
    pair, other = PAIR_SHOWING
    assert bet_limit(4, STAKES, rules_for("stud"), [pair._replace(folded=True), other]).sizes == (
        10,
    )
    assert bet_limit(4, STAKES, rules_for("stud"), [pair._replace(all_in=True), other]).sizes == (
        10,
        20,
    )


def test_equal_bets_are_one_size():
    assert bet_limit(4, Stakes(10, 10), rules_for("stud"), PAIR_SHOWING).sizes == (10,)


def test_without_boards_the_explanation_warns_of_an_open_pair():
    rules = rules_for("stud", max_raises=None)
    assert said(bet_limit(4, STAKES, rules).findings, rules) == [
        "Fourth street takes the small bet, 10.",
        "The boards are not known. With an open pair, anyone could wager 10 or 20.",
        "There is no cap on raises.",
    ]


def test_a_board_that_might_hide_an_open_pair_is_refused():
    assert (
        faults(bet_limit, 4, STAKES, rules_for("stud"), [Board(1, cards("8s ??"))])[0][0]
        == "UNSEEN_CARD"
    )


@pytest.mark.parametrize(
    ("stakes", "cause"),
    [
        (Stakes(10, 9), "BETS_OUT_OF_ORDER"),
        (Stakes(10, 20, 11), "BRING_IN_TOO_LARGE"),
        (Stakes(0, 20), "STAKE_MISSING"),
        (Stakes(-1, 20), "NOT_POSITIVE"),
    ],
)
def test_impossible_stakes_are_refused(stakes, cause):
    assert [fault[0] for fault in faults(bet_limit, 3, stakes, rules_for())] == [cause]
