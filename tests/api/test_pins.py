"""An id digests the question, so only these pins keep a changed ruling from keeping its id."""

import pytest

from tests.api.pinning import CASES, moved_alone, pinned, ruled


@pytest.mark.parametrize("kind", CASES)
def test_an_id_and_its_outcome_move_together_or_not_at_all(kind):
    pins, rulings = pinned(kind), ruled(kind)
    assert moved_alone(pins, rulings) == {}
    assert rulings.keys() == pins.keys(), "Pin the new cases: python -m tests.api.pinning"
