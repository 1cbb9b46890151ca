import json

import pytest
import requests

from tests.support import ROOT, cut_to

CASES = [
    json.loads(line)
    for file in sorted((ROOT / "tests/cases").glob("*.jsonl"))
    for line in file.read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_example_over_http(server, case):
    response = requests.post(server.url + case["path"], json=case["request"])
    assert response.status_code == case.get("status", 200)
    assert cut_to(case["expect"], response.json()) == case["expect"]
