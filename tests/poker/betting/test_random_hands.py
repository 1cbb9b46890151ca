"""Random legal hands with short stacks, in every game and rulebook."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from harness import deals
from studfloor.poker import (
    Action,
    Hand,
    HandSeat,
    IllegalActionError,
    Move,
    Stakes,
    replay,
    rules_for,
)
from studfloor.poker.betting.actions import INCREASES
from studfloor.poker.games import GAMES
from studfloor.poker.rulebooks import RULEBOOKS
from tests.support import ask

MOVES = [move for move in Move if move is not Move.CHECK_OR_CALL]


class ShortStackedHand(RuleBasedStateMachine):
    def __init__(self, game, rulebook):
        super().__init__()
        self.game, self.rulebook = game, rulebook

    @initialize(rng=st.randoms(use_true_random=True))
    def deal(self, rng):
        self.rng = rng
        self.overrides = {
            "bring_in_option": rng.random() < 0.3,
            "max_raises": rng.choice([1, 3, None]),
        }
        self.rules = rules_for(self.game, self.rulebook, **self.overrides)
        stakes = Stakes(10, 20, rng.choice([2, 3, 6, 10]), rng.choice([0, 1, 2]))
        numbers = rng.sample(range(1, 11), rng.randint(2, 7))
        table = [
            HandSeat(seat, cards, rng.randint(1, rng.choice([8, 30, 120])))
            for seat, cards in zip(numbers, deals.deal(rng, len(numbers)), strict=True)
        ]
        self.hand = Hand(stakes, table, (), rng.choice([None, *numbers]))

    def after(self, *actions):
        return self.hand._replace(actions=(*self.hand.actions, *actions))

    @rule(pick=st.integers(0, 11))
    def act(self, pick):
        if turn := replay(self.hand, self.rules).turn:
            choices = [*turn.legal, *turn.legal[1:]]
            self.hand = self.after(Action(turn.seat, *choices[pick % len(choices)]))

    @invariant()
    def chips_are_conserved(self):
        standing = replay(self.hand, self.rules)
        in_pots = 0 if standing.settlement else sum(pot.amount for pot in standing.pots)
        stacks = [seat.stack for seat in standing.seats]
        assert min(stacks) >= 0
        assert sum(stacks) + in_pots == sum(seat.starting_stack for seat in self.hand.seats)

    @invariant()
    def each_listed_action_is_accepted_and_every_other_refused(self):
        standing = replay(self.hand, self.rules)
        turn = standing.turn
        listed = {Action(seat, Move.MUCK) for seat in standing.show_order}
        for move, to in turn.legal if turn else ():
            listed |= {
                Action(turn.seat, same, to) for same in (INCREASES if move in INCREASES else [move])
            }
        for action in listed:
            replay(self.after(action), self.rules)

        sizes = {a.to + off for a in listed if a.to for off in (-1, 0, 1, 10)} - {0}
        others = {
            a._replace(seat=self.rng.choice(self.hand.seats).seat) for a in sorted(listed, key=repr)
        }
        seat = turn.seat if turn else self.hand.seats[0].seat
        for move in MOVES:
            wagers = move not in (Move.FOLD, Move.CHECK, Move.MUCK)
            others |= {Action(seat, move, to) for to in (sizes if wagers and sizes else [None])}
        for action in others - listed:
            with pytest.raises(IllegalActionError):
                replay(self.after(action), self.rules)

    def teardown(self):
        if not hasattr(self, "hand"):
            return
        for _ in range(200):
            self.act(self.rng.randrange(12))
            if replay(self.hand, self.rules).settlement:
                break
        table = {"game": self.game, "rules": {"rulebook": self.rulebook, **self.overrides}}
        answer = ask("hand", {**table, **deals.hand_request(self.hand)})
        assert answer["status"] == "complete"
        cards = {seat.seat: deals.typed(seat.cards) for seat in self.hand.seats}
        seats = [
            {
                "cards": cards[seat["seat"]],
                **{k: seat[k] for k in ("seat", "contributed", "folded")},
            }
            for seat in answer["seats"]
        ]
        assert answer["result"] == ask("showdown", {**table, "seats": seats})


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("game", GAMES)
def test_random_legal_hands(game, rulebook):
    run_state_machine_as_test(
        lambda: ShortStackedHand(game, rulebook),
        settings=settings(max_examples=12, stateful_step_count=20),
    )
