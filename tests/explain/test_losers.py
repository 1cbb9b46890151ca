"""The summary, and each seat's own lines."""

from random import Random

import pytest

from harness import deals
from studfloor.poker.games import GAMES
from tests.support import EXAMPLES, KINGS_FULL, SAME_SEVEN_LOW, SEVEN_LOW, THREE_PAIRS, ask, seats

WHEELS = ("Ac 2d 3h 4s 5c Kd Qh", "Ad 2h 3s 4c 5d Ks 9h")


def showdown(hands, money, **more):
    table = seats(*hands)
    if isinstance(money, int):
        return ask("showdown", {"seats": table, "pot": money, **more})
    table = [{**seat, "contributed": amount} for seat, amount in zip(table, money, strict=True)]
    return ask("showdown", {"seats": table, **more})


def lines(answer, seat):
    return [sentence["text"] for sentence in answer["explanation"] if seat in sentence["seats"]]


@pytest.mark.parametrize(
    ("hands", "money", "game", "summary"),
    [
        ((KINGS_FULL, THREE_PAIRS), 100, "stud8", "Seat 1 scoops 100."),
        ((KINGS_FULL, THREE_PAIRS), 100, "stud", "Seat 1 wins 100."),
        (
            (KINGS_FULL, SEVEN_LOW),
            101,
            "stud8",
            "Seats 1 and 2 split the pot: seat 1 takes 51 for high and seat 2 takes 50 for low.",
        ),
        (WHEELS, 100, "stud8", "Seats 1 and 2 split the pot: seat 1 takes 50 and seat 2 takes 50."),
        (
            (KINGS_FULL, SEVEN_LOW, SAME_SEVEN_LOW),
            28,
            "stud8",
            "Seat 1 takes 14 for high, seat 2 is quartered for 7 and seat 3 is quartered for 7.",
        ),
        (
            ("As 2d 3h 4c 7s Kd Kh", SAME_SEVEN_LOW),
            28,
            "stud8",
            "Seat 1 takes three quarters for 21 and seat 2 is quartered for 7.",
        ),
        (
            (KINGS_FULL, THREE_PAIRS),
            [60, 45],
            "stud8",
            "Seat 1 scoops 90. An uncalled 15 goes back to seat 1.",
        ),
        (
            (KINGS_FULL, THREE_PAIRS, SEVEN_LOW),
            [10, 30, 30],
            "stud",
            "Seat 1 wins the main pot for 30 and seat 2 wins side pot 1 for 40.",
        ),
        (
            (KINGS_FULL, THREE_PAIRS, SEVEN_LOW),
            [30, 30, 10],
            "stud8",
            "Seat 1 takes 55 in all and seat 3 takes 15 for low.",
        ),
    ],
)
def test_the_summary_says_who_gets_what_in_the_tables_words(hands, money, game, summary):
    assert showdown(hands, money, game=game)["summary"] == summary


@pytest.mark.parametrize(
    ("winner", "loser", "game", "line"),
    [
        (
            "8s 5d 4h 3c 2s Kd Kh",
            "8d 6h 3s 2c As Qd Jh",
            "stud8",
            "Seat 2 loses low to seat 1: 8-6 loses to 8-5 on the second card.",
        ),
        (
            SEVEN_LOW,
            "8d 4h 3s 2c Ad Kd Kh",
            "stud8",
            "Seat 2 loses low to seat 1: 8-4 loses to 7-4 on the first card.",
        ),
        (
            SEVEN_LOW,
            "7d 5h 3s 2c Ad Kd Kh",
            "razz",
            "Seat 2 loses low to seat 1: 7-5 loses to 7-4 on the second card.",
        ),
        (
            "8s 6d 4h 3c As Kd Kh",
            "8d 6h 4s 3d 2s Qd Jh",
            "razz",
            "Seat 2 loses low to seat 1: 8-6-4-3-2 loses to 8-6-4-3-A on the fifth card.",
        ),
        (
            SEVEN_LOW,
            THREE_PAIRS,
            "razz",
            "Seat 2 loses low to seat 1: a pair of fives (5-5-Q-10-6) loses to 7-4-3-2-A, since pairs count against a low.",
        ),
        (
            SEVEN_LOW,
            "8d 8h 3s 2c Ad Kd Kh",
            "stud8",
            "Seat 2 has no low: only four different ranks of eight or below, and a low needs five.",
        ),
        (
            KINGS_FULL,
            THREE_PAIRS,
            "stud",
            "Seat 2 loses high to seat 1: two pair, tens and sixes, loses to a full house, kings full of nines.",
        ),
        (
            "Ks Kd Ah 9c 7d 4s 2s",
            "Kh Kc As 9d 6d 4h 2h",
            "stud",
            "Seat 2 loses high to seat 1: both have a pair of kings, and K-K-A-9-6 loses to K-K-A-9-7 on the fifth card.",
        ),
    ],
)
def test_a_loser_hears_the_card_on_which_they_lost(winner, loser, game, line):
    assert line in lines(showdown((winner, loser), 100, game=game), 2)
    assert line in lines(ask("best-hands", {"seats": seats(winner, loser), "game": game}), 2)


def test_with_side_pots_each_seat_hears_about_each():
    answer = showdown((KINGS_FULL, THREE_PAIRS, SEVEN_LOW), [10, 30, 30], game="stud")
    assert lines(answer, 1)[-1] == (
        "Seat 1 has no claim on side pot 1: they put in 10, and can win only that much from each player."
    )
    assert lines(answer, 2)[-1].startswith("Seat 2 loses high in the main pot to seat 1:")
    assert lines(answer, 3)[-1].startswith("Seat 3 loses high in side pot 1 to seat 2:")


def test_a_seat_that_mucked_is_told_so_and_one_that_folded_is_not_mentioned():
    table = [{"seat": 1}, {"seat": 2, "mucked": True}, {"seat": 3, "folded": True}]
    answer = ask("showdown", {"pot": 9, "seats": table})
    assert answer["summary"] == "Seat 1 wins 9 uncontested."
    assert (lines(answer, 2), lines(answer, 3)) == (
        ["Seat 2 mucked, and a mucked or dead hand beats no other."],
        [],
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_at_a_showdown_hears_how_each_side_went(game):
    rng = Random(game)
    sides = (
        {"hand.high"}
        if game == "stud"
        else {"hand.low"}
        if game == "razz"
        else {"hand.high", "hand.low"}
    )
    for _ in range(100):
        request = deals.showdown_request(rng, rng.randint(2, 7))
        answer = ask("showdown", {**request, "game": game})
        for seat in request["seats"]:
            rules = {s["rule"] for s in answer["explanation"] if seat["seat"] in s["seats"]}
            assert rules >= sides or "odd_chip.both_ways" in rules


def test_the_chip_is_mentioned_only_where_it_bears():
    for pot, mentioned in ((100, False), (105, True)):
        answer = showdown((KINGS_FULL, SEVEN_LOW), pot, chip=5)
        assert ("odd_chip.unit" in [s["rule"] for s in answer["explanation"]]) == mentioned


def test_one_hand_alone_does_not_win():
    answer = ask("best-hands", {"seats": seats(KINGS_FULL)})
    assert (
        answer["summary"]
        == "For high, seat 1 has a full house, kings full of nines. There is no low."
    )


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("bring-in", "Seat 5 brings in."),
        ("first-actor", "Seat 2 acts first on fourth street."),
        ("bet-limit", "The bet on fifth street is 20."),
        (
            "best-hands",
            "Seat 1 wins high with a full house, kings full of nines. Seat 4 wins low with 7-4-3-2-A.",
        ),
        ("hand", "Seat 1 is to act, and may fold, call 10 (7 more) or raise to 20."),
        ("audit", "The push was wrong: seat 1 owes 50 to seat 4."),
        ("last-card", "Reshuffle the stub with the burns, and turn one community card."),
    ],
)
def test_every_ruling_leads_with_its_outcome(name, summary):
    assert ask(name, EXAMPLES[name])["summary"] == summary
