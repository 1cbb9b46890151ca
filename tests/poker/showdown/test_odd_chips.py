import pytest

from studfloor.poker import Pot, Showdown, ShowdownSeat, rules_for, settle
from tests.support import KINGS_FULL, SAME_SEVEN_LOW, SEVEN_LOW, card, cards, said

BROADWAYS = ("Ac Kd Qh Js Tc 2d 2h", "Ad Kh Qs Jc Td 3d 3h", "As Kc Qd Jh Ts 4d 4h")
WHEELS = ("As 2d 3h 4s 5c Kd Qh", "Ad 2h 3s 4c 5d Kc 9h")


def split(pot, hands, community=None, chip=1, **rules):
    """The awards as (seat, share, amount, odd chip, deciding card), and the explanation."""
    rules = rules_for(**rules)
    table = [ShowdownSeat(n, cards(hand)) for n, hand in enumerate(hands, 1)]
    settlement = settle(
        Showdown(table, pot, chip=chip, community=community and card(community)), rules
    )
    awards = [
        (a.seat, a.share, a.amount, a.odd_chip, a.odd_chip_card and repr(a.odd_chip_card))
        for a in settlement.pots[0].awards
    ]
    return awards, said(settlement.steps, rules)


def test_the_odd_chip_goes_high_and_then_to_the_lowest_card():
    assert split(27, [KINGS_FULL, SEVEN_LOW, SAME_SEVEN_LOW]) == (
        [(1, "high", 14, True, None), (2, "low", 6, False, None), (3, "low", 7, True, "Ac")],
        [
            "The 27 splits into 14 for high and 13 for low.",
            "The odd chip goes to the high half.",
            "Seat 1 wins high with a full house, kings full of nines, and takes 14.",
            "Seats 2 and 3 tie for low with 7-4-3-2-A and share 13.",
            "The odd chip goes to seat 3, whose ace of clubs is the lowest card by suit.",
            "All of each player's cards are compared. By policy, the ace counts as low.",
        ],
    )


@pytest.mark.parametrize(
    ("compared", "which", "taker"),
    [
        ("all_seven", "lowest_card", (2, "Ac")),
        ("all_seven", "highest_card", (2, "Qh")),
        ("best_five", "lowest_card", (2, "Ac")),
        ("best_five", "highest_card", (1, "7s")),
    ],
)
def test_tied_lows_follow_both_options_with_the_ace_low(compared, which, taker):
    awards, _ = split(
        3, [SEVEN_LOW, SAME_SEVEN_LOW], game="razz", odd_chip_cards=compared, odd_chip_low=which
    )
    assert [(award[0], award[4]) for award in awards if award[3]] == [taker]


@pytest.mark.parametrize(
    ("compared", "taker"), [("all_seven", (1, "As")), ("best_five", (2, "5d"))]
)
def test_the_ace_is_low_only_in_the_five_cards_of_a_wheel(compared, taker):
    awards, sentences = split(3, WHEELS, game="stud", odd_chip_cards=compared)
    assert [(award[0], award[4]) for award in awards if award[3]] == [taker]
    assert ("By policy" in sentences[-1]) == (compared == "best_five")


def test_a_kicker_can_be_the_highest_card_by_suit():
    awards, sentences = split(
        3, ["4s 4h Ac 9d 8d 2c 3c", "4d 4c Ah 9c 8c 2d 3d"], game="stud", rulebook="tda"
    )
    assert awards == [(1, "high", 1, False, None), (2, "high", 2, True, "Ah")]
    assert sentences[-1] == "Only the five cards played are compared."


def test_a_player_plays_the_suit_best_for_their_claim():
    awards, sentences = split(3, ["9c 9s 8d 7d 6c 5c Kd", "9h 8s 7s 6s 5h Qd Kc"], rulebook="tda")
    assert awards[0] == (1, "high", 2, True, "9s")
    assert sentences[-1] == (
        "Only the five cards played are compared. By policy, each player plays the suits best for their claim."
    )


def test_a_choice_of_suits_that_decides_nothing_is_not_called_policy():
    _, sentences = split(3, ["9s 8c 8d 7d 6c 5c Kd", "9h 8s 7s 6s 5h Qd Kc"], rulebook="tda")
    assert sentences[-1] == "Only the five cards played are compared."


def test_the_next_card_decides_when_the_best_is_the_community_card():
    awards, sentences = split(3, ["Kd Qh Js Tc 2d 2h", "Kh Qs Jc Td 3d 3h"], community="As")
    assert awards[1] == (2, "high", 2, True, "Kh")
    assert sentences[-1].endswith("the shared community card is passed over.")


def test_several_odd_chips_go_one_each_in_order_of_suit():
    awards, sentences = split(350, BROADWAYS, chip=25)
    assert awards == [
        (1, "high", 100, False, None),
        (2, "high", 125, True, "Ad"),
        (3, "high", 125, True, "As"),
    ]
    assert sentences[-3:] == [
        "There are 2 odd chips, and nobody gets more than one.",
        "The odd chips go to the highest cards by suit: seat 3 with the ace of spades and seat 2 with the ace of diamonds.",
        "All of each player's cards are compared.",
    ]


def test_a_tie_both_ways_is_divided_once():
    assert split(102, WHEELS) == (
        [(1, "both", 51, False, None), (2, "both", 51, False, None)],
        [
            "Seats 1 and 2 tie both ways, with a five-high straight and 5-4-3-2-A, so the whole 102 is divided once among them."
        ],
    )
    assert split(103, WHEELS)[0][0] == (1, "both", 52, True, "As")


def test_by_halves_each_half_has_its_own_odd_chip():
    awards, sentences = split(102, WHEELS, both_ways_tie="by_half")
    assert [award[2:] for award in awards] == [
        (26, True, "As"),
        (25, False, None),
        (25, False, None),
        (26, True, "Ad"),
    ]
    assert sentences[0] == "Seats 1 and 2 tie both ways, and each half is divided by itself."


def test_one_player_who_scoops_is_awarded_each_half():
    assert split(11, [WHEELS[0], "Kh Ks 9c 9d Js Qs 8h"])[0] == [
        (1, "high", 6, True, None),
        (1, "low", 5, False, None),
    ]


def test_an_odd_chip_that_evens_a_tied_high_half_belongs_to_neither():
    awards, _ = split(7, [*BROADWAYS[:2], "Ah 2c 3c 4c 7c 9s 9h"])
    assert [award[2:4] for award in awards] == [(2, False), (2, False), (3, False)]


def test_an_even_split_has_no_odd_chip():
    assert [award[3] for award in split(10, [KINGS_FULL, SEVEN_LOW])[0]] == [False, False]


def test_lows_without_an_ace_need_no_policy():
    _, sentences = split(3, ["2c 3d 4h 5s 7c Kd Qh", "2d 3h 4s 5c 7d Ks Qc"], game="razz")
    assert sentences[-1] == "All of each player's cards are compared."


@pytest.mark.parametrize(
    ("game", "rule"), [("stud", "odd_chip.tied_high"), ("razz", "odd_chip.tied_low")]
)
def test_each_side_cites_its_own_rule(game, rule):
    table = [ShowdownSeat(n, cards(hand)) for n, hand in enumerate(WHEELS, 1)]
    assert settle(Showdown(table, 3), rules_for(game)).findings[1].rule == rule


def test_which_cards_are_compared_is_said_once():
    table = [ShowdownSeat(n, cards(hand)) for n, hand in enumerate(BROADWAYS, 1)]
    findings = settle(
        Showdown(table, pots=[Pot(4, (1, 2, 3)), Pot(3, (1, 2))]), rules_for()
    ).findings
    rules = [finding.rule for finding in findings]
    assert (rules.count("odd_chip.tied_high"), rules.count("odd_chip.cards")) == (2, 1)
