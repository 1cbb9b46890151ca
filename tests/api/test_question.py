import json

import pytest

from studfloor import __version__
from studfloor.api.endpoints import ENDPOINTS
from tests.support import EXAMPLES, KINGS_FULL, SEVEN_LOW, ask, problem

LABELS = {"table": "12", "hand": "4471"}
SHOWDOWN = EXAMPLES["showdown"]


@pytest.mark.parametrize("name", ENDPOINTS)
def test_a_reference_is_echoed_and_changes_nothing_else(name):
    plain, labelled = ask(name, EXAMPLES[name]), ask(name, {**EXAMPLES[name], "reference": LABELS})
    assert (plain["reference"], labelled["reference"]) == ({}, LABELS)
    assert (labelled["ruling_id"], labelled["version"]) == (plain["ruling_id"], __version__)


@pytest.mark.parametrize(
    ("reference", "pointer", "code"),
    [
        ("12", "/reference", "not_an_object"),
        ({str(n): "" for n in range(11)}, "/reference", "item_count"),
        ({"table": 12}, "/reference/table", "not_short_text"),
        ({"table": "x" * 101}, "/reference/table", "not_short_text"),
        ({" ": "12"}, "/reference/ ", "bad_label"),
        ({"a": "1", "a\u202e": "2"}, "/reference/a\\u202e", "bad_label"),
    ],
)
def test_a_reference_is_a_few_short_texts(reference, pointer, code):
    (error,) = problem("showdown", {**SHOWDOWN, "reference": reference})["errors"]
    assert (error["pointer"], error["code"]) == (pointer, code)


def test_no_control_or_direction_character_reaches_an_answer():
    steering = "\u202e\x1b\x9b\u2067"
    body = {
        "pot": 10,
        "seats": [
            {"seat": 1, "cards": KINGS_FULL, "name": f"Al{steering}"},
            {"seat": 2, "cards": SEVEN_LOW},
        ],
        "display": {"symbol": "\u202e$"},
        "reference": {f"table{steering}": f"{steering}12"},
    }
    answer = ask("showdown", body)
    refusal = problem("showdown", {**body, steering: 1, "community": steering, "game": steering})
    assert (answer["names"][0]["name"], answer["reference"]) == ("Al", {"table": "12"})
    assert not set(steering) & set(json.dumps([answer, refusal], ensure_ascii=False))
