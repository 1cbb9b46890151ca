import pytest

from studfloor.poker import Board, bring_in, first_actor, rules_for
from tests.support import card, cards, faults, said

RULES = rules_for()


def boards(*ups, all_in=(), folded=()):
    return [Board(n, cards(up), n in all_in, n in folded) for n, up in enumerate(ups, 1)]


@pytest.mark.parametrize(
    ("rules", "seat"),
    [
        (RULES, 3),
        (rules_for("stud"), 3),
        (rules_for(bring_in_card="high"), 1),
        (rules_for("razz"), 5),
        (rules_for("hilo_regular"), 5),
    ],
)
def test_the_bring_in_goes_by_rank_then_suit(rules, seat):
    opening = bring_in(boards("Ac", "2d", "2c", "Kh", "Ks"), rules)
    assert (opening.seat, opening.forced) == (seat, True)
    assert sorted(opening.order) == [1, 2, 3, 4, 5]


def test_the_explanation_says_when_suits_decided_the_bring_in():
    assert said(bring_in(boards("3d", "3c"), RULES).findings, RULES) == [
        "Seat 2 has the lowest door card by suit, the three of clubs, and must bring in."
    ]


def test_an_all_in_low_card_passes_an_unforced_opening_clockwise():
    opening = bring_in(boards("Qd", "3h", "2c", "9s", all_in=[3, 4]), RULES)
    assert (opening.leader, opening.order, opening.forced) == (3, (1, 2), False)
    assert said(opening.findings, RULES) == [
        "Seat 3 has the lowest door card, the two of clubs.",
        "Seat 3 is all-in, so the action passes clockwise to seat 1, who may fold, bring in or complete.",
    ]


def test_the_only_stack_does_not_bring_in():
    opening = bring_in(boards("2c", "9s", all_in=[2]), RULES)
    assert (opening.seat, opening.leader, opening.forced) == (None, 1, False)
    assert said(opening.findings, RULES)[-1] == "Fewer than two players have chips, so nobody acts."


@pytest.mark.parametrize(
    ("game", "better", "worse"),
    [
        ("stud8", "2c 2d 2h 2s", "Ac Ad Ah Ks"),
        ("stud8", "2c 2d 2h 3s", "Ac Ad Kh Ks"),
        ("stud8", "2c 2d 3h 3s", "Ac Ad Kh Qs"),
        ("stud8", "9c 9d 4h", "9h 9s 3c"),
        ("razz", "Kc Qd Jh Ts", "Ac Ad 2h 3s"),
        ("razz", "Ac Ad", "2c 2d"),
        ("razz", "Kc Kd Qh Qs", "Ac Ad Ah 2s"),
        ("hilo_regular", "7c 6d 5h", "8c 2d Ah"),
    ],
)
def test_the_best_board_acts_first(game, better, worse):
    assert first_actor(boards(worse, better), rules_for(game)).order == (2, 1)


@pytest.mark.parametrize(("button", "seat"), [(None, 1), (1, 3), (2, 3), (3, 1), (9, 1)])
def test_tied_boards_go_clockwise_from_the_button(button, seat):
    assert first_actor(boards("Kc 7d", "2c 3d", "Ks 7h"), RULES, button=button).seat == seat


@pytest.mark.parametrize(("game", "seat", "name"), [("stud8", 1, "ace"), ("razz", 2, "seven")])
def test_tied_boards_by_suit_count_the_ace_as_the_game_does(game, seat, name):
    rules = rules_for(game, "tda")
    opening = first_actor(boards("As 7c", "Ac 7s"), rules)
    assert said(opening.findings, rules)[0] == (
        f"Seats 1 and 2 have equal boards, and seat {seat} leads because its {name} of spades "
        "is the highest card by suit."
    )


@pytest.mark.parametrize(("leader", "seat"), [("rerank", 2), ("sixth_street", 1)])
def test_a_community_card_can_make_a_flush_on_board(leader, seat):
    rules = rules_for(community_leader=leader)
    opening = first_actor(boards("Ac Ad As 9c", "2h 5h 8h Jh"), rules, community=card("Kh"))
    assert (opening.street, opening.seat) == (7, seat)


def test_seventh_street_uses_the_four_upcards():
    table = boards("Ac Kd 9h 2s", "4c 4d 8h Js")
    openings = [first_actor(table, RULES, street=street) for street in (None, 7)]
    assert [(opening.street, opening.leader) for opening in openings] == [(6, 2), (7, 2)]


@pytest.mark.parametrize(
    ("table", "asked", "expected"),
    [
        (boards("Ac Kd 2s", "4c 4d"), {}, [("UPCARD_COUNT", "seats/1/up")]),
        (
            boards("Ac Kd", "4c 4d"),
            {"street": 5},
            [("UPCARD_COUNT", "seats/0/up"), ("UPCARD_COUNT", "seats/1/up")],
        ),
        (boards("Ac Kd 2s 3s 4s", "4c 4d 5c 6c"), {}, [("UPCARD_COUNT", "seats/0/up")]),
        (boards("Ac ??", "4c 4d"), {}, [("UNSEEN_CARD", "seats/0/up")]),
        (
            boards("Ac Kd", "4c 4d"),
            {"street": 4, "community": card("9s")},
            [("COMMUNITY_TOO_SOON", "community")],
        ),
        (boards("Ac", "4c", folded=[1, 2]), {}, [("NOBODY_LIVE", "seats")]),
        (boards("Ac Kd", "4c 4d", "Ac", folded=[3]), {}, [("CARD_TWICE", "seats/2/up")]),
        (boards("Ac"), {}, [("SEAT_COUNT", "seats")]),
    ],
)
def test_boards_that_do_not_fit_the_street_are_refused(table, asked, expected):
    assert [fault[:2] for fault in faults(first_actor, table, RULES, **asked)] == expected
