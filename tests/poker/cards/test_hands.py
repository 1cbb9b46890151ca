from random import Random

import pytest

from studfloor.explain.hand_names import high_name, low_name
from studfloor.poker import DECK, Holding, best_hands, read_hand, rules_for
from tests.support import KINGS_FULL, SAME_SEVEN_LOW, SEVEN_LOW, card, cards, faults, said

RULES = rules_for()


@pytest.mark.parametrize(
    ("held", "five", "name"),
    [
        ("2c 4d 7h 9s Jc Qd Ah", "Ah Qd Jc 9s 7h", "ace high"),
        ("6c 6s 2d 9h Jc Kd 4h", "6s 6c Kd Jc 9h", "a pair of sixes"),
        ("4c Kd 4h As Ks 2c 2d", "Ks Kd 4h 4c As", "two pair, kings and fours"),
        ("Kc Kd 9h 9s 4c 4s 2d", "Kd Kc 9s 9h 4s", "two pair, kings and nines"),
        ("8c 8d 8s 2h Jc Kd 4h", "8s 8d 8c Kd Jc", "three eights"),
        ("Ac 2d 3h 4s 5c 5h Kd", "5h 4s 3h 2d Ac", "a five-high straight"),
        ("4c 5d 6h 7s 8c 3d 2h", "8c 7s 6h 5d 4c", "an eight-high straight"),
        ("2c 5c 9c Jc Kc Ac As", "Ac Kc Jc 9c 5c", "an ace-high flush"),
        ("3c 3d 3h Qc Qh Qs 2d", "Qs Qh Qc 3h 3d", "a full house, queens full of threes"),
        ("3c 3d 3h 3s Qh Qs Qd", "3s 3h 3d 3c Qs", "four threes"),
        ("5d 6d 7d 8d 9d Ts Ad", "9d 8d 7d 6d 5d", "a nine-high straight flush"),
        ("Th Jh Qh Kh Ah As", "Ah Kh Qh Jh Th", "a royal flush"),
    ],
)
def test_a_high_hand_is_read_out_in_order_with_its_best_suits(held, five, name):
    high = read_hand(1, cards(held), RULES).high
    assert (high.cards, high_name(high.strength)) == (cards(five), name)


@pytest.mark.parametrize(
    ("held", "five", "name"),
    [
        ("Kc Qd Th 4s Ac 2d 2h", "Qd Th 4s 2d Ac", "Q-10-4-2-A"),
        ("Ac Ad 2c 2d 3h 3s 9h", "Ad Ac 9h 3h 2c", "a pair of aces (A-A-9-3-2)"),
        ("Kc Kd Kh 2c 2d 3h 3s", "3s 3h 2d 2c Kc", "two pair, threes and twos (3-3-2-2-K)"),
        ("Kc Kd Kh Ks 2d 2h 2s", "2s 2h 2d Kd Kc", "a full house, twos full of kings (2-2-2-K-K)"),
    ],
)
def test_with_no_qualifier_pairs_count_against_a_low(held, five, name):
    reading = read_hand(1, cards(held), rules_for("razz"))
    assert (reading.high, reading.low.cards, low_name(reading.low.strength)) == (
        None,
        cards(five),
        name,
    )


@pytest.mark.parametrize(
    ("rulebook", "five"), [("roberts", "7c 4d 3h 2d Ac"), ("tda", "7s 4d 3h 2d As")]
)
def test_a_low_plays_the_suits_best_for_its_odd_chip(rulebook, five):
    assert read_hand(
        1, cards("Ac As 7c 7s 2d 3h 4d"), rules_for(rulebook=rulebook)
    ).low.cards == cards(five)


@pytest.mark.parametrize("top", range(5, 14))
def test_a_low_qualifies_up_to_the_qualifier_and_no_higher(top):
    held = (*cards("Ac 2d 3h 4s"), next(c for c in DECK if c.rank == top))
    qualifying = [q for q in range(5, 14) if read_hand(1, held, rules_for(low_qualifier=q)).low]
    assert qualifying == list(range(top, 14))


def test_the_five_shown_are_held_and_are_as_strong_as_the_seven():
    rng, rules = Random(3), rules_for("hilo_regular")
    for _ in range(3000):
        held = tuple(rng.sample(DECK[: rng.choice([12, 24, 52])], rng.randint(5, 7)))
        reading = read_hand(1, held, rules)
        assert (
            len(set(reading.high.cards) & set(held)) == len(set(reading.low.cards) & set(held)) == 5
        )
        assert read_hand(1, reading.high.cards, rules).high == reading.high
        assert read_hand(1, reading.low.cards, rules).low == reading.low


def test_best_hands_names_every_winner_each_way():
    table = [
        Holding(6, cards(SAME_SEVEN_LOW)),
        Holding(1, cards(KINGS_FULL)),
        Holding(4, cards(SEVEN_LOW)),
    ]
    best = best_hands(table, RULES)
    assert [hand.seat for hand in best.hands] == [1, 4, 6]
    assert said(best.findings, RULES) == [
        "Seat 1 wins high with a full house, kings full of nines.",
        "Seats 4 and 6 tie for low with 7-4-3-2-A.",
        "Seat 4 loses high to seat 1: ace high loses to a full house, kings full of nines.",
        "Seat 6 loses high to seat 1: ace high loses to a full house, kings full of nines.",
        "Seat 1 has no low: no card of eight or below, and a low needs five.",
    ]


def test_a_community_card_counts_toward_five():
    best = best_hands([Holding(1, cards("Ac Kd Qh Js"))], RULES, card("Td"))
    assert said(best.findings, RULES) == [
        "The community card, the ten of diamonds, plays in every live hand.",
        "For high, seat 1 has an ace-high straight.",
        "Seat 1 has no low: only one rank of eight or below, and a low needs five.",
    ]


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        ("Ac Kd Qh Js", "UNREADABLE_COUNT"),
        (KINGS_FULL + " 2c", "UNREADABLE_COUNT"),
        ("Ac Kd Qh Js 2c ??", "UNSEEN_CARD"),
    ],
)
def test_a_hand_that_cannot_be_read_is_refused(held, cause):
    assert [f[:2] for f in faults(best_hands, [Holding(1, cards(held))], RULES)] == [
        (cause, "seats/0/cards")
    ]
