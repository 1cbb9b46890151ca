import pytest

from harness import deals
from tests.support import (
    DEAL,
    EXAMPLES,
    KINGS_FULL,
    SEVEN_LOW,
    THREE_PAIRS,
    ask,
    hand,
    house_of,
    seats,
)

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
    first = ask(
        "showdown", SHOWDOWN, house_of({"rules": {"rulebook": "tda", "low_qualifier": None}})
    )
    assert (
        ask(
            "showdown",
            {**SHOWDOWN, "rules": first["rules"]},
            house_of({"rules": {"rulebook": "wsop_live", "max_raises": 9}}),
        )
        == first
    )


SIDE_POT = {
    **deals.hand_request(hand("1 complete, 2 complete, 3 call", (5, 11, 11))),
    "game": "stud",
}
KILLED = {
    **EXAMPLES["hand"],
    "actions": [],
    "stakes": {**EXAMPLES["hand"]["stakes"], "kill": "half"},
}
SPREAD = {
    **EXAMPLES["hand"],
    "actions": [],
    "stakes": {"structure": "spread", "bring_in": 1, "max_bet": 5},
}


def with_stakes(body, **changes):
    return {**body, "stakes": {**body["stakes"], **changes}}


@pytest.mark.parametrize(
    ("name", "body", "same"),
    [
        (
            "showdown",
            SHOWDOWN,
            {**SHOWDOWN, "split_unit": 1, "rake": 0, "rake_schedule": [], "dealt_in": 5},
        ),
        (
            "showdown",
            SHOWDOWN,
            {**SHOWDOWN, "rules": {"all_in_hands_tabled": False, "revision": 1}},
        ),
        (
            "showdown",
            {**SHOWDOWN, "rake": 2},
            {**SHOWDOWN, "rake_schedule": [{"name": "rake", "take": 2}]},
        ),
        ("hand", {**SIDE_POT, "rake": 3}, {**SIDE_POT, "rake": [1, 2]}),
        ("hand", EXAMPLES["hand"], with_stakes(EXAMPLES["hand"], structure="fixed")),
        ("hand", KILLED, with_stakes(KILLED, kill_pot=100)),
        ("hand", SPREAD, with_stakes(SPREAD, min_bet=1, max_bet=[5] * 5)),
        ("hand", deals.hand_request(hand("1 bring_in")), deals.hand_request(hand("1 bring_in!"))),
        ("bet-limit", EXAMPLES["bet-limit"], with_stakes(EXAMPLES["bet-limit"], kill="full")),
        ("audit", EXAMPLES["audit"], {**EXAMPLES["audit"], "max_rake_percent": 5}),
    ],
)
def test_a_newer_field_that_makes_no_difference_leaves_it_alone(name, body, same):
    assert ruling_id(name, body) == ruling_id(name, same)


@pytest.mark.parametrize(
    ("name", "bodies"),
    [
        ("showdown", [SHOWDOWN, {**SHOWDOWN, "split_unit": 5}, {**SHOWDOWN, "split_unit": 10}]),
        ("hand", [{**SIDE_POT, "rake": rake} for rake in (0, [3, 0], [2, 1], [1, 2])]),
        ("hand", [SIDE_POT, {**SIDE_POT, "rake_schedule": [{"name": "rake", "take": 1}]}]),
        ("hand", [SIDE_POT, {**SIDE_POT, "rules": {"all_in_hands_tabled": True}}]),
        (
            "hand",
            [
                KILLED,
                *[{**KILLED, "killer": n} for n in (1, 2)],
                with_stakes({**KILLED, "killer": 1}, kill="full"),
            ],
        ),
        (
            "hand",
            [
                SPREAD,
                *[with_stakes(SPREAD, **change) for change in ({"max_bet": 6}, {"min_bet": 2})],
            ],
        ),
        (
            "hand",
            [with_stakes(SPREAD, structure=name, max_bet=None) for name in ("pot", "no_limit")],
        ),
        (
            "bet-limit",
            [
                {"street": 5, "stakes": {"structure": "pot", "min_bet": 2}, "pot": pot}
                for pot in (None, 9, 10)
            ],
        ),
        (
            "bet-limit",
            [{"street": 3, "stakes": KILLED["stakes"], "killer": killer} for killer in (None, 1)],
        ),
        (
            "bring-in",
            [
                {**EXAMPLES["bring-in"], "stakes": KILLED["stakes"], "killer": n}
                for n in (None, 2, 5)
            ],
        ),
    ],
)
def test_a_newer_field_that_bears_on_the_ruling_changes_it(name, bodies):
    assert len({ruling_id(name, body) for body in bodies}) == len(bodies)


UNSHOWN = deals.hand_request(
    hand("1 complete, 2 call", (11, 11), ("?? ?? 2c 5d 6h Jc ??", DEAL[1]))
)
MUCKED = deals.hand_request(hand("1 complete, 2 call, 1 muck", (11, 11)))


@pytest.mark.parametrize(
    ("name", "body", "released"),
    [
        ("hand", {**SIDE_POT, "rake": 3}, "c3c8a68323be0dfd4ec0"),
        (
            "audit",
            {"hand": deals.hand_request(hand("1 complete, 2 fold, 3 fold"))},
            "c0b810e5d0893cc9bd84",
        ),
        ("audit", {"hand": UNSHOWN}, "e35f97ac2434258b6c6e"),
        (
            "audit",
            {"hand": MUCKED, "paid": [{"seat": 2, "amount": 22}], "rules": {"rulebook": "tda"}},
            "2f48e08948eeee22dc07",
        ),
        (
            "audit",
            {"hand": deals.hand_request(hand("2 bring_in, 3 call 2"))},
            "f63dbc047dea016e18df",
        ),
    ],
)
def test_a_ruling_that_is_no_longer_that_of_the_first_release_has_another_id(name, body, released):
    assert ruling_id(name, body) != released
