from random import Random

import pytest

from studfloor.poker import IllegalActionError, Move, replay, rules_for
from studfloor.poker.betting.actions import INCREASES
from tests.poker.betting.test_random_hands import KINDS, a_legal_action, random_rules, short_stacked
from tests.support import CALLED_AROUND, hand, legal_in_short, said

RULES = rules_for(check_raise=False)
CHECKED = f"{CALLED_AROUND}, 2 check, 3 bet"


def test_one_who_checked_may_only_call_or_fold_until_the_next_street():
    assert legal_in_short(replay(hand(CHECKED), RULES).turn) == "fold, call 10, raise 20"
    standing = replay(hand(f"{CHECKED}, 1 raise"), RULES)
    assert legal_in_short(standing.turn) == "fold, call 20"
    assert said(standing.findings, RULES)[-1] == (
        "Seat 2 checked on this street, and the house allows no check-raise."
    )
    fifth = replay(hand(f"{CHECKED}, 1 call, 2 call"), RULES)
    assert legal_in_short(fifth.turn) == "fold, check, bet 20"


def test_a_check_raise_is_refused_unless_it_stood_and_then_it_is_the_wager():
    with pytest.raises(IllegalActionError) as refused:
        replay(hand(f"{CHECKED}, 1 call, 2 raise"), RULES)
    assert refused.value.reason.rule == "bet.check_raise"
    standing = replay(hand(f"{CHECKED}, 1 call, 2 raise!"), RULES)
    assert [fault.reason.rule for fault in standing.faults] == ["bet.check_raise"]
    assert legal_in_short(standing.turn) == "fold, call 20, raise 30"


def test_a_history_that_does_not_tell_checks_from_calls_is_held_to_it():
    record = hand(f"{CALLED_AROUND}, 2 check_or_call, 3 bet, 1 check_or_call, 2 raise")
    (fault,) = replay(record, RULES, as_it_happened=True).faults
    assert fault.reason.rule == "bet.check_raise"


@pytest.mark.parametrize("kind", KINDS)
def test_in_every_structure_it_takes_away_just_the_increases_of_those_who_checked(kind):
    rng, barred = Random(kind), 0
    for _ in range(200):
        game, asked = random_rules(rng)
        free, strict = rules_for(game, **asked), rules_for(game, **asked, check_raise=False)
        record = short_stacked(rng, kind)
        while turn := (standing := replay(record, strict)).turn:
            legal = replay(record, free).turn.legal
            if (turn.seat, Move.CHECK, None, standing.street) in standing.log:
                barred += legal[-1].move in INCREASES
                legal = tuple(choice for choice in legal if choice.move not in INCREASES)
            assert turn.legal == legal
            record = record._replace(actions=(*record.actions, a_legal_action(rng, turn)))
    assert barred > 2
