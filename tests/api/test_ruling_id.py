import pytest

from harness import deals
from studfloor.api.house import House
from tests.support import EXAMPLES, KINGS_FULL, SEVEN_LOW, THREE_PAIRS, ask, hand, seats

SHOWDOWN = EXAMPLES["showdown"]


def ruling_id(name, body, room=None):
    return ask(name, body, room)["ruling_id"]


def test_the_id_of_a_ruling_on_file_does_not_change():
    assert ruling_id("showdown", SHOWDOWN) == "cdb870a96d0a9e765ac5"


@pytest.mark.parametrize("name", ["bring-in", "first-actor", "best-hands", "showdown", "hand"])
def test_seat_order_spelling_names_and_defaults_do_not_change_it(name):
    retyped = [
        {**{k: v.upper() if isinstance(v, str) else v for k, v in seat.items()}, "name": "Someone"}
        for seat in reversed(EXAMPLES[name]["seats"])
    ]
    same = {
        **EXAMPLES[name],
        "seats": retyped,
        "rules": {"max_raises": 3},
        "display": {"decimals": 2},
    }
    assert ruling_id(name, same) == ruling_id(name, EXAMPLES[name])


def test_synonyms_and_stated_amounts_do_not_change_a_hands_id():
    ids = {
        ruling_id("hand", deals.hand_request(hand(s)))
        for s in ("1 complete, 2 call", "1 raise 10, 2 call 10")
    }
    assert len(ids) == 1
    assert ruling_id("hand", deals.hand_request(hand("1 bring_in, 2 call"))) not in ids


def test_each_change_to_the_question_changes_it():
    changes = [
        {},
        {"pot": 28},
        {"rake": 1},
        {"chip": 3},
        {"game": "stud"},
        {"rules": {"rulebook": "tda"}},
        {"rules": {"max_raises": 4}},
        {"seats": seats(KINGS_FULL, SEVEN_LOW)},
        {"seats": seats(SEVEN_LOW, KINGS_FULL)},
        {"seats": seats(KINGS_FULL, THREE_PAIRS)},
        {"pot": None, "pots": [{"amount": 27, "eligible": [1, 4]}]},
    ]
    assert len({ruling_id("showdown", {**SHOWDOWN, **change}) for change in changes}) == len(
        changes
    )


def test_an_answers_rules_rerun_it_in_a_room_with_other_defaults():
    first = ask("showdown", SHOWDOWN, House({"rules": {"rulebook": "tda", "low_qualifier": None}}))
    assert (
        ask(
            "showdown",
            {**SHOWDOWN, "rules": first["rules"]},
            House({"rules": {"rulebook": "wsop_live", "max_raises": 9}}),
        )
        == first
    )
