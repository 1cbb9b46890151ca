"""Deep stacks only: PokerKit is no guide to short all-ins, the cap or odd chips."""

from dataclasses import replace
from random import Random

import pytest
from msgspec.structs import astuple
from pokerkit import (
    Automation,
    BettingStructure,
    FixedLimitRazz,
    FixedLimitSevenCardStud,
    Mode,
    State,
)
from pokerkit import FixedLimitSevenCardStudHighLowSplitEightOrBetter as FixedLimitStud8

from harness import deals
from studfloor.poker import Action, Hand, HandSeat, Move, Stakes, replay, rules_for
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
        assert [choice.to for choice in turn.legal if choice.move in INCREASES] == [
            state.min_completion_betting_or_raising_to_amount
        ]


@pytest.mark.parametrize(
    ("structure", "theirs"),
    [("pot", BettingStructure.POT_LIMIT), ("no_limit", BettingStructure.NO_LIMIT)],
)
@pytest.mark.parametrize(
    ("game", "fixed"),
    [("stud8", FixedLimitStud8), ("stud", FixedLimitSevenCardStud), ("razz", FixedLimitRazz)],
)
def test_pot_limit_and_no_limit_agree_turn_by_turn(game, fixed, structure, theirs):
    rng, rules, deep = Random(game + structure), rules_for(game), 120 * 10**9
    stakes = Stakes(structure=structure, ante=120, bring_in=360, min_bet=720)
    automations = tuple(automation for automation in Automation if automation not in BY_HAND)
    model = fixed(automations, True, 120, 360, 720, 720)
    streets = tuple(replace(s, max_completion_betting_or_raising_count=None) for s in model.streets)
    raised = 0
    for _ in range(40):
        cards = deals.deal(rng, rng.randint(2, 6))
        hand = Hand(stakes, [HandSeat(n, held, deep) for n, held in enumerate(cards, 1)])
        state = State(
            automations, model.deck, model.hand_types, streets, theirs, True, 120, 0, 360, deep,
            len(cards), mode=Mode.CASH_GAME,
        )  # fmt: skip
        while turn := (standing := replay(hand, rules)).turn:
            deal_street(state, cards)
            assert_same_turn(standing, state, capped=False)
            move, to, most = astuple(turn.legal[-1])
            assert most == state.max_completion_betting_or_raising_to_amount
            if rng.random() < 0.3:
                # PokerKit measures a completion from the bring-in, where we measure it from zero.
                if not (move is Move.COMPLETE and hand.actions):
                    to = rng.choice(
                        [to, min(most, 3 * to), rng.randrange(to, min(most, 3 * to) + 1, 120)]
                    )
                state.complete_bet_or_raise_to(to)
                raised += 1
            elif turn.to_call and rng.random() < 0.3:
                move, to = Move.FOLD, None
                state.fold()
            else:
                move, to, _ = astuple(turn.legal[-2])
                (state.post_bring_in if move is Move.BRING_IN else state.check_or_call)()
            hand = hand._replace(actions=(*hand.actions, Action(turn.seat, move, to)))
        assert [seat.stack for seat in standing.seats] == state.stacks
    assert raised > 100
