"""Slips and links carry ids, so each released ruling must keep its values and its id."""

import json
from pathlib import Path

import pytest

from tests.support import ask, cut_to

RELEASED = [
    json.loads(line)
    for file in sorted(Path(__file__).parent.glob("released-*.jsonl"))
    for line in file.read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["expect"]["ruling_id"])
def test_a_released_ruling_keeps_its_values_and_its_id(case):
    answer = json.loads(json.dumps(ask(case["endpoint"], case["request"])))
    assert cut_to(case["expect"], answer) == case["expect"]
