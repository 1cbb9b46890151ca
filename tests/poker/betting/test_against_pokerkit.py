"""Deep stacks only: PokerKit is no guide to short all-ins, the cap or odd chips."""

from random import Random

import pytest
from pokerkit import Automation, FixedLimitRazz, FixedLimitSevenCardStud, Mode
from pokerkit import FixedLimitSevenCardStudHighLowSplitEightOrBetter as FixedLimitStud8

from harness import deals
from studfloor.poker import Hand, HandSeat, Move, Stakes, replay, rules_for
from studfloor.poker.betting.actions import INCREASES

# Every amount divides among any tie, so there is never an odd chip.
STAKES = Stakes(small_bet=1200, big_bet=2400, bring_in=360, ante=120)
STACK = 120_000
BY_HAND = (Automation.HOLE_DEALING, Automation.CARD_BURNING)


@pytest.mark.parametrize(
    ("game", "theirs"),
    [("stud8", FixedLimitStud8), ("stud", FixedLimitSevenCardStud), ("razz", FixedLimitRazz)],
)
def test_deep_stacked_hands_agree_turn_by_turn(game, theirs):
    rng = Random(game)
    rules = rules_for(game, open_pair_big_bet=False, max_raises=2, heads_up_uncapped="never")
    automations = tuple(automation for automation in Automation if automation not in BY_HAND)
    for _ in range(150):
        cards = deals.deal(rng, rng.randint(2, 6))
        table = [HandSeat(n, held, STACK) for n, held in enumerate(cards, 1)]
        hand = deals.play_out(rng, Hand(STAKES, table), rules)
        state = theirs(automations, True, 120, 360, 1200, 2400, mode=Mode.CASH_GAME)(
            STACK, len(cards)
        )
        for index, action in enumerate(hand.actions):
            deal_street(state, cards)
            standing = replay(hand._replace(actions=hand.actions[:index]), rules)
            assert_same_turn(
                standing, state, capped="bet.cap" in [f.rule for f in standing.findings]
            )
            if action.move in INCREASES:
                state.complete_bet_or_raise_to(action.to)
            else:
                moves = {Move.FOLD: state.fold, Move.BRING_IN: state.post_bring_in}
                moves.get(action.move, state.check_or_call)()
        assert not state.status
        assert [seat.stack for seat in replay(hand, rules).seats] == state.stacks


def deal_street(state, cards):
    if state.can_burn_card("??"):
        state.burn_card("??")
    while (player := state.hole_dealee_index) is not None:
        state.deal_hole(repr(cards[player][len(state.hole_cards[player])]), player)


def assert_same_turn(standing, state, capped):
    turn = standing.turn
    moves = [choice.move for choice in turn.legal]
    assert (standing.street, turn.seat) == (state.street_index + 3, state.actor_index + 1)
    assert turn.to_call == (state.checking_or_calling_amount or 0)
    assert (Move.BRING_IN in moves) == state.can_post_bring_in()
    if not capped:
        assert [to for move, to, _ in turn.legal if move in INCREASES] == [
            state.min_completion_betting_or_raising_to_amount
        ]
