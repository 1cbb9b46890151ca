import json

import pytest
import requests

from tests.support import ROOT

CASES = [
    json.loads(line)
    for file in sorted((ROOT / "tests/cases").glob("*.jsonl"))
    for line in file.read_text("utf-8").splitlines()
]


def cut_to(expected, answer):
    """The part of an answer that a case speaks of."""
    if isinstance(expected, dict) and isinstance(answer, dict):
        return {key: cut_to(value, answer[key]) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(answer, list) and len(expected) == len(answer):
        return list(map(cut_to, expected, answer))
    return answer


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_example_over_http(server, case):
    response = requests.post(server.url + case["path"], json=case["request"])
    assert response.status_code == case.get("status", 200)
    assert cut_to(case["expect"], response.json()) == case["expect"]
