"""The pages of the manual, and the examples in them."""

import re
from itertools import pairwise

import pytest

from tests.support import ROOT

ADDRESS = "http://127.0.0.1:8000"
PAGES = {
    path.resolve(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def examples(language, output):
    """Each block in `language` that is followed by one in `output`."""
    return [
        pytest.param(code, shown, id=path.name)
        for path, text in PAGES.items()
        if path.name != "operations.md"  # its commands need Docker or a cluster
        for (first, code), (second, shown) in pairwise(
            re.findall(r"(?ms)^```(\w*)\n(.*?)^```", text)
        )
        if (first, second) == (language, output)
    ]
