import pytest

from tests.support import EXAMPLES, KINGS_FULL, SEVEN_LOW, problem, seats

SHOWDOWN = EXAMPLES["showdown"]


@pytest.mark.parametrize(
    ("change", "code", "facts"),
    [
        ({"chip": 0}, "not_a_whole_number", {"least": 1, "most": 10**12}),
        ({"pot": 1.5}, "fractional_amount", {"least": 0, "most": 10**12}),
        ({"seats": seats(KINGS_FULL, "As Kx")}, "not_a_card", {"seat": 2, "word": "Kx"}),
        ({"seats": []}, "item_count", {"least": 2, "most": 8, "count": 0}),
        (
            {"seats": seats(KINGS_FULL, "Ks" + SEVEN_LOW[2:])},
            "card_twice",
            {"card": "Ks", "seat": 2, "other_seat": 1},
        ),
    ],
)
def test_each_error_has_a_code_and_its_facts(change, code, facts):
    (error,) = problem("showdown", {**SHOWDOWN, **change})["errors"]
    assert (error["code"], error["facts"]) == (code, facts)


def test_so_has_an_illegal_action():
    (error,) = problem("hand", {**EXAMPLES["hand"], "actions": [{"seat": 2, "action": "call"}]})[
        "errors"
    ]
    assert (error["code"], error["facts"]["seat"], error["facts"]["to_act"]) == (
        "illegal_action",
        2,
        1,
    )


def test_a_flood_of_unknown_fields_gets_a_short_refusal():
    refusal = problem("showdown", {**SHOWDOWN, **{f"x{n}": 1 for n in range(5000)}})
    assert len(refusal["errors"]) == 200
