from random import Random

from harness import failover
from harness.answer_key import questions


def test_every_answer_is_right_while_each_part_dies_or_reloads(needs_nginx, tmp_path):
    outcome = failover.run(tmp_path, questions(Random(1), 100), rounds=1, rate=200)

    assert not outcome.score.faults
    assert outcome.score.asked >= 100
    assert outcome.moved_by_nginx > 0
    assert (outcome.compared, outcome.differing) == (100, 0)
