import json
from random import Random

import pytest

from harness.deals import REQUESTS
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


@pytest.mark.parametrize("name", ENDPOINTS)
def test_without_sentences_the_ruling_its_summary_and_its_id_are_the_same(name):
    def unexplained(part):
        if not isinstance(part, dict):
            return part
        return {key: [] if key == "explanation" else unexplained(v) for key, v in part.items()}

    rng = Random(name)
    for request in [EXAMPLES[name], *[REQUESTS[name](rng, rng.randint(2, 7)) for _ in range(20)]]:
        explained = ask(name, request)
        assert explained["explanation"]
        assert ask(name, {**request, "explain": False}) == unexplained(explained)


@pytest.mark.parametrize("name", ENDPOINTS)
@pytest.mark.parametrize(
    "when", ["2027-03-14T21:05:00-07:00", "2027-03-14 21:05", "2027-03-14t21:05:00.250z"]
)
def test_the_time_of_play_is_echoed_and_never_digested(name, when):
    plain, dated = ask(name, EXAMPLES[name]), ask(name, {**EXAMPLES[name], "played_at": when})
    assert (plain["played_at"], dated["played_at"]) == (None, when)
    assert dated["ruling_id"] == plain["ruling_id"]


@pytest.mark.parametrize(
    "when", ["03/04/2027", "2027-02-30", "2027-03-14\u202e21:05", "", 1800000, "2027-03-14+05:00"]
)
def test_a_time_that_would_have_to_be_guessed_is_refused(when):
    (error,) = problem("showdown", {**SHOWDOWN, "played_at": when})["errors"]
    assert (error["pointer"], error["code"]) == ("/played_at", "not_a_moment")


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
