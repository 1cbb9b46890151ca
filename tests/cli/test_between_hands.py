from random import Random

import pytest

from tests.cli.nights import many, played
from tests.site_texts import POKERSTARS


def in_turn(count):
    return [played(n, (500 - 4 * n, 500 + 5 * n, 500 - n)) for n in range(count)]


def test_hands_in_any_order_and_any_file_leave_no_gap_and_no_change(close):
    hands = in_turn(30)
    Random(1).shuffle(hands)
    night = close({"a.phhs": many(*hands[:15]), "b.phhs": many(*hands[15:], hands[0])})
    assert (night["right"], night["gaps"], night["stack_changes"]) == (30, [], [])


@pytest.mark.parametrize(
    ("numbers", "gaps"),
    [
        ([12, 8, 9], [("9", "12")]),
        (["0098", "0099", "0102"], [("0099", "0102")]),
        (["A-1", "B-7", "A-3", "B-8"], [("A-1", "A-3")]),
        ([1, 10**17], [("1", str(10**17))]),
        (["first", "third"], []),
    ],
)
def test_a_gap_is_named_by_the_numbers_as_they_were_written(close, numbers, gaps):
    night = close({"a.phhs": many(*map(played, numbers))})
    assert night["gaps"] == [{"table": "7", "after": a, "before": b} for a, b in gaps]
    assert night["status"] == 0


def test_each_table_has_its_own_numbers_and_hands_with_no_table_have_none(close):
    hands = played(1), played(3, table="'8'"), played(5, table=None), played(9, table=None)
    assert close({"a.phhs": many(*hands)})["gaps"] == []


def test_a_sites_numbers_are_not_a_tables(close):
    hands = [POKERSTARS.replace("#1001", f"#{number}") for number in (1001, 1002, 1009)]
    night = close({"a.txt": "".join(hands)})
    assert (night["right"], night["gaps"], night["stack_changes"]) == (3, [], [])


def test_a_hand_of_another_game_fills_its_number_and_explains_the_stacks(close):
    holdem = "variant = 'NT'\nhand = 2\ntable = '7'\n"
    night = close({"a.phhs": many(played(1), holdem, played(3))})
    assert (night["gaps"], night["stack_changes"]) == ([], [])


def test_a_stack_that_changed_is_a_note_and_no_verdict(close, audit):
    night = close({"a.phhs": many(played(2, (96, 85, 199)), played(1), played(4))})
    assert night["stack_changes"] == [
        {"table": "7", "hand": "2", "seat": 2, "amount": -20},
        {"table": "7", "hand": "2", "seat": 3, "amount": 100},
    ]
    status, output = audit({})
    assert (status, "Note: at table 7, seat 2 began hand 2 with 20 less.\n" in output) == (0, True)


def test_a_player_is_followed_to_another_seat_and_a_new_player_is_no_change(close):
    first = played(1, players="['Ann', 'Bo', 'Cy']")
    second = played(2, (105, 90, 300), players="['Bo', 'Ann', 'Di']")
    night = close({"a.phhs": many(first, second)})
    assert night["stack_changes"] == [{"table": "7", "hand": "2", "seat": 2, "amount": -6}]


def test_stacks_in_whole_dollars_are_compared_with_stacks_that_have_cents(close):
    night = close({"a.phhs": many(played(1), played(2, (96, 105, 99.5)))})
    assert night["stack_changes"] == [{"table": "7", "hand": "2", "seat": 3, "amount": 50}]
    assert [(t["hands"], t["pots"], t["decimals"]) for t in night["tables"]] == [(2, 1800, 2)]
