import json

import pytest

from tests.phh import WRONG, phh
from tests.site_texts import FULL_TILT, WINNING

RIGHT, FAULTY = {"phh": phh()}, {"phh": WRONG}


@pytest.mark.parametrize(
    "content",
    [
        f"{json.dumps(RIGHT)}\n\n{json.dumps(FAULTY)}",
        f"\ufeff  {json.dumps(RIGHT)}   \r\n  {json.dumps(FAULTY)}\r\n",
        json.dumps([RIGHT, FAULTY]),
        json.dumps([RIGHT, FAULTY], indent=2).encode("utf-16"),
        phh() + "\ufeff" + WRONG,
        FULL_TILT + WINNING.replace("bets $4", "bets $3"),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("paths", [["-"], [], ["hands"]])
def test_a_file_and_standard_input_are_read_by_their_content(audit, content, paths):
    status, output = audit({"hands": content}, paths=paths, input=content)
    assert (status, output.splitlines()[-1]) == (1, "2 hands: 1 right, 1 faulty.")


def test_a_broken_line_is_named_and_stops_no_other(audit):
    lines = [json.dumps(RIGHT)[:20], json.dumps(RIGHT), "[]", json.dumps(FAULTY)]
    _, output = audit({"a.jsonl": "\n".join(lines)})
    assert [line for line in output.splitlines() if line.startswith("./")] == [
        "./a.jsonl [1]: unreadable",
        "./a.jsonl [3]: unreadable",
        "./a.jsonl [4]: faulty",
    ]


def test_one_hand_may_span_many_lines(audit):
    assert audit({"a.json": json.dumps(RIGHT, indent=0)})[0] == 0


def test_a_broken_list_names_its_line(audit):
    assert "at line 2" in audit({"a.json": '[{"a": 1},\n{"a" 2}]'})[1]


def test_a_json_list_has_a_limit_and_the_refusal_says_what_to_do(audit, monkeypatch):
    monkeypatch.setattr("studfloor.cli.reading.LARGEST_JSON", 1000)
    status, output = audit({"a.json": json.dumps([RIGHT] * 9)})
    assert (status, "JSON Lines" in output) == (2, True)
