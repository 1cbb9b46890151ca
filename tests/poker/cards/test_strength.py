from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards
from pokerkit import EightOrBetterLowHand, RegularLowHand, StandardHighHand

from studfloor.poker import DECK, Category, high_strength, hold, low_strength
from studfloor.poker.cards.best_five import category_of


def test_all_five_card_hands_give_the_published_counts():
    every_hand = list(map(sum, combinations([hold([card]) for card in DECK], 5)))
    highs = Counter(map(high_strength, every_hand))
    categories = Counter()
    for strength, count in highs.items():
        categories[category_of(strength)] += count

    assert len(every_hand) == 2_598_960
    assert categories == {
        Category.HIGH_CARD: 1_302_540,
        Category.PAIR: 1_098_240,
        Category.TWO_PAIR: 123_552,
        Category.THREE_OF_A_KIND: 54_912,
        Category.STRAIGHT: 10_200,
        Category.FLUSH: 5_108,
        Category.FULL_HOUSE: 3_744,
        Category.FOUR_OF_A_KIND: 624,
        Category.STRAIGHT_FLUSH: 40,
    }
    assert len(highs) == 7_462
    assert len({low_strength(held, 8) for held in every_hand} - {None}) == 56


def sample(count):
    """Half from the whole deck, and half from a few ranks or suits, where rare hands are common."""
    rng = Random(7)
    for _ in range(count // 2):
        yield rng.sample(DECK, 7)
        ranks = rng.sample(range(2, 15), rng.randint(2, 9))
        suits = range(2 if len(ranks) > 5 else 4)
        yield rng.sample([card for card in DECK if card.rank in ranks and card.suit in suits], 7)


def assert_same_order(pairs):
    """Each pair is our value and the oracle's, both greater for the better hand."""
    for (ours, theirs), (our_next, their_next) in pairwise(sorted(pairs, key=lambda pair: pair[0])):
        assert theirs == their_next if ours == our_next else theirs < their_next


def test_seven_card_highs_rank_as_phevaluator_ranks_them():
    assert_same_order(
        (high_strength(hold(cards)), -evaluate_cards(*map(repr, cards)))
        for cards in sample(200_000)
    )


@pytest.mark.parametrize(
    ("oracle", "strength"),
    [
        (StandardHighHand, high_strength),
        (EightOrBetterLowHand, lambda held: -(low_strength(held, 8) or 0)),
        (RegularLowHand, lambda held: -low_strength(held)),
    ],
    ids=["high", "eight or better", "no qualifier"],
)
def test_seven_cards_rank_as_pokerkit_ranks_them(oracle, strength):
    pairs = [
        (strength(hold(cards)), oracle.from_game_or_none("".join(map(repr, cards))))
        for cards in sample(8_000)
    ]
    assert all(bool(ours) == (theirs is not None) for ours, theirs in pairs)
    assert_same_order(pair for pair in pairs if pair[0])
