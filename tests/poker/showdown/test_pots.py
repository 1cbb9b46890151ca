import pytest
from msgspec.structs import astuple

from studfloor.poker import Award, Pot, Showdown, ShowdownSeat, rules_for, settle
from tests.support import (
    KINGS_FULL,
    SAME_SEVEN_LOW,
    SEVEN_LOW,
    THREE_PAIRS,
    card,
    cards,
    faults,
    said,
)

RULES = rules_for()


def live(seat, held, contributed=None, **more):
    return ShowdownSeat(seat, cards(held), contributed, **more)


HIGH, LOW, LOSER = live(1, KINGS_FULL), live(2, SEVEN_LOW), live(3, THREE_PAIRS)


def putting_in(*amounts, table=(HIGH, LOW, LOSER)):
    return [seat._replace(contributed=amount) for seat, amount in zip(table, amounts, strict=False)]


def test_pots_are_explained_in_the_order_that_they_are_pushed():
    table = [
        *putting_in(80, 10, 50),
        live(4, SAME_SEVEN_LOW, 30),
        ShowdownSeat(5, (), 12, folded=True),
    ]
    settlement = settle(Showdown(table, rake=2), RULES)
    assert [astuple(pot)[:3] for pot in settlement.pots] == [
        (50, 2, (1, 2, 3, 4)),
        (62, 0, (1, 3, 4)),
        (40, 0, (1, 3)),
    ]
    assert said(settlement.steps, RULES) == [
        "Seat 1 takes back 30 that nobody matched.",
        "Side pot 2 holds 40, for seats 1 and 3.",
        "Nobody in side pot 2 has a low of eight or better, so high takes it all.",
        "Seat 1 wins high in side pot 2 with a full house, kings full of nines, and takes 40.",
        "Side pot 1 holds 62, for seats 1, 3 and 4.",
        "The 62 in side pot 1 splits into 31 for high and 31 for low.",
        "Seat 1 wins high in side pot 1 with a full house, kings full of nines, and takes 31.",
        "Seat 4 wins low in side pot 1 with 7-4-3-2-A and takes 31.",
        "The main pot holds 50, for seats 1, 2, 3 and 4.",
        "A rake of 2 comes off the main pot before the split, leaving 48. This rests on policy.",
        "The 48 in the main pot splits into 24 for high and 24 for low.",
        "Seat 1 wins high in the main pot with a full house, kings full of nines, and takes 24.",
        "Seats 2 and 4 tie for low in the main pot with 7-4-3-2-A and share 24.",
    ]
    assert settlement.payouts == ((1, 95), (2, 12), (4, 43))


def test_the_rake_may_take_the_whole_pot_and_no_more():
    assert settle(Showdown([HIGH, LOW], pot=4, rake=4), RULES).payouts == ()
    assert faults(settle, Showdown(putting_in(9, 2), rake=5), RULES) == [
        ("RAKE_TOO_LARGE", "rake", {"amount": 5, "total": 4})
    ]


def test_a_side_pot_whose_rival_mucked_is_uncontested():
    table = putting_in(10, 30, 30, table=(HIGH, LOW, ShowdownSeat(3, mucked=True)))
    side = settle(Showdown(table), RULES).pots[1]
    assert (side.eligible, side.awards) == ((2,), (Award(2, "uncontested", 40),))


def test_a_hand_with_no_rival_is_not_shown():
    settlement = settle(
        Showdown([HIGH, LOW._replace(folded=True)], pot=9, chip=3, community=card("2c")), RULES
    )
    assert settlement.hands == ()
    assert said(settlement.findings, RULES) == ["Seat 1 is the only claimant and takes 9."]


def test_folded_and_mucked_seats_are_ignored_in_pots_as_they_lie():
    table = [HIGH._replace(mucked=True), LOW, LOSER, ShowdownSeat(4, folded=True)]
    settlement = settle(Showdown(table, pots=[Pot(10, (3, 2, 2)), Pot(6, (4, 1, 3))]), RULES)
    assert [pot.eligible for pot in settlement.pots] == [(2, 3), (3,)]
    assert settlement.payouts == ((2, 5), (3, 11))


def test_a_seat_that_put_in_nothing_is_in_no_pot():
    assert [astuple(pot)[:3] for pot in settle(Showdown(putting_in(0, 5, 5)), RULES).pots] == [
        (10, 0, (2, 3))
    ]
    assert [astuple(pot)[:3] for pot in settle(Showdown(putting_in(0, 0)), RULES).pots] == [
        (0, 0, (1, 2))
    ]


@pytest.mark.parametrize(
    ("game", "payouts"),
    [
        ("stud8", ((1, 10),)),
        ("stud", ((1, 10),)),
        ("razz", ((2, 10),)),
        ("hilo_regular", ((1, 5), (2, 5))),
    ],
)
def test_each_game_pays_its_own_way(game, payouts):
    settlement = settle(Showdown([HIGH, live(2, "Ac 2c 3d 4h 9s Jd Qd")], pot=10), rules_for(game))
    assert settlement.payouts == payouts
    assert ("pot.no_low" in [finding.rule for finding in settlement.findings]) == (game == "stud8")


def test_six_cards_play_only_when_ruled_live():
    six = live(2, "As 2d 3h 4c 7s Jd")
    assert faults(settle, Showdown([HIGH, six], pot=10), RULES) == [
        ("HAND_COUNT", "seats/1/cards", {"seat": 2, "count": 6})
    ]
    settlement = settle(Showdown([HIGH, six._replace(ruled_live=True)], pot=10), RULES)
    assert settlement.payouts == ((1, 5), (2, 5))
    assert said(settlement.findings, RULES)[:2] == [
        "Seat 2 has six cards, and is ruled live.",
        "The 10 splits into 5 for high and 5 for low.",
    ]


def test_a_dead_hand_of_eight_cards_is_sent_as_mucked():
    dead = live(2, SEVEN_LOW + " 8c", mucked=True)
    assert settle(Showdown([HIGH, dead, LOSER], pot=10), RULES).payouts == ((1, 10),)


def test_the_explanation_names_the_community_card_and_the_chip():
    table = [live(1, "Ks Kd Kh 9c 9d Js"), live(2, "As 2d 3h 7c Jd Qd")]
    assert said(
        settle(Showdown(table, pot=6, chip=2, community=card("5s")), RULES).findings, RULES
    )[:2] == [
        "The community card, the five of spades, plays in every live hand.",
        "The 6 does not halve in chips of 2.",
    ]


FIVES = {"chip": 5, "smaller_chip": 1, "split_unit": 5}
ONES = dict.fromkeys(FIVES, 1)
FOLDED, MUCKED = ShowdownSeat(4, folded=True), ShowdownSeat(5, mucked=True)


@pytest.mark.parametrize(
    ("showdown", "expected"),
    [
        (
            Showdown([HIGH, live(2, "Ks")], pot=10),
            [("CARD_TWICE", "seats/1/cards", {"card": card("Ks"), "seat": 2, "other_seat": 1})],
        ),
        (
            Showdown([*putting_in(5), FOLDED._replace(mucked=True)]),
            [
                ("FOLDED_AND_MUCKED", "seats/1", {"seat": 4}),
                ("CONTRIBUTION_MISSING", "seats/1/contributed", {"seat": 4}),
            ],
        ),
        (
            Showdown([HIGH, LOW], rake=1, chip=5),
            [("MONEY_WAYS", "pot", {}), ("NOT_IN_CHIPS", "rake", {"amount": 1, **FIVES})],
        ),
        (Showdown([HIGH, LOW]), [("MONEY_WAYS", "pot", {})]),
        (Showdown(putting_in(5, 5), pot=10), [("MONEY_WAYS", "pot", {})]),
        (Showdown([HIGH, LOW], pot=10, pots=[Pot(10, (1, 2))]), [("MONEY_WAYS", "pot", {})]),
        (
            Showdown(putting_in(5, None)),
            [("CONTRIBUTION_MISSING", "seats/1/contributed", {"seat": 2})],
        ),
        (
            Showdown(putting_in(10, 7), chip=5),
            [("SEAT_NOT_IN_CHIPS", "seats/1/contributed", {"amount": 7, **FIVES, "seat": 2})],
        ),
        (
            Showdown([HIGH, LOW], pot=10, rake=2, chip=5),
            [("NOT_IN_CHIPS", "rake", {"amount": 2, **FIVES})],
        ),
        (
            Showdown([HIGH, LOW], pots=[Pot(7, (1, 2))], chip=5),
            [("NOT_IN_CHIPS", "pots/0/amount", {"amount": 7, **FIVES})],
        ),
        (Showdown([HIGH, LOW], pot=-1), [("NOT_IN_CHIPS", "pot", {"amount": -1, **ONES})]),
        (Showdown([HIGH, LOW], pot=10.0), [("NOT_IN_CHIPS", "pot", {"amount": 10, **ONES})]),
        (Showdown([HIGH, LOW], pot=10, chip=0), [("NOT_POSITIVE", "chip", {"field": "chip"})]),
        (Showdown([FOLDED, MUCKED], pot=10), [("NOBODY_LIVE", "seats", {})]),
        (
            Showdown([HIGH, FOLDED._replace(mucked=True)], pot=10),
            [("FOLDED_AND_MUCKED", "seats/1", {"seat": 4})],
        ),
        (
            Showdown([HIGH, LOW._replace(seat=1)], pot=10),
            [("SEAT_TWICE", "seats/1/seat", {"seat": 1})],
        ),
        (
            Showdown([HIGH, LOW], pots=[Pot(10, (1, 9))]),
            [("NO_SUCH_SEAT", "pots/0/eligible", {"seat": 9})],
        ),
        (
            Showdown([HIGH, LOW], pots=[Pot(10, (1,)), Pot(10, (1, 2))]),
            [("POTS_OUT_OF_ORDER", "pots/1/eligible", {"seat": 2})],
        ),
        (
            Showdown([HIGH, MUCKED], pots=[Pot(10, (1, 5)), Pot(6, (5,))]),
            [("NO_CLAIMANT", "pots/1", {"amount": 6})],
        ),
        (
            Showdown(putting_in(5, 9, 9, table=(HIGH, FOLDED, MUCKED))),
            [("NO_CLAIMANT", "seats", {"amount": 8})],
        ),
        (
            Showdown(putting_in(5, 9, 7, table=(HIGH, FOLDED, LOW._replace(folded=True)))),
            [
                ("FOLDED_CHIPS_UNMATCHED", "seats/1/contributed", {"seat": 4, "amount": 5}),
                ("FOLDED_CHIPS_UNMATCHED", "seats/2/contributed", {"seat": 2, "amount": 5}),
            ],
        ),
        (
            Showdown([HIGH, live(2, "As 2d 3h 4c 7s", ruled_live=True)], pot=10),
            [("HAND_COUNT", "seats/1/cards", {"seat": 2, "count": 5})],
        ),
        (
            Showdown([HIGH, live(2, "As 2d 3h 4c 7s Jd ??")], pot=10),
            [("UNSEEN_CARD", "seats/1/cards", {"seat": 2, "count": 7})],
        ),
        (
            Showdown([HIGH, live(2, "As 2d 3h 4c 7s Jd")], pot=10, community=card("2c")),
            [("HAND_COUNT", "seats/0/cards", {"seat": 1, "count": 8, "community": True})],
        ),
        (
            Showdown([HIGH, LOW], pot=10, community=card("As")),
            [("COMMUNITY_CARD_HELD", "community", {"card": card("As"), "seat": 2})],
        ),
    ],
)
def test_an_impossible_showdown_is_refused_with_its_cause(showdown, expected):
    assert faults(settle, showdown, RULES) == expected
