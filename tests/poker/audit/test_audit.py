import pytest

from studfloor.poker import (
    Pot,
    Recorded,
    SeatAmount,
    Showdown,
    ShowdownSeat,
    audit_hand,
    audit_showdown,
    rules_for,
)
from tests.support import (
    CALLED_AROUND,
    KINGS_FULL,
    SAME_SEVEN_LOW,
    SEVEN_LOW,
    THREE_PAIRS,
    cards,
    checked_down,
    faults,
    hand,
    said,
)

RULES = rules_for()
EIGHT_LOW, NINE_LOW = "Ad 2c 3c 5s 8h Jc Qc", "Ad 2c 3c 5s 9h Jc Qc"
WHEELS = ["Ac 2d 3h 4s 5c Kd Qh", "Ad 2h 3s 4c 5d Ks 9h"]


def audit(hands, money, paid, rules=RULES, **more):
    put_in = money if isinstance(money, list) else [None] * len(hands)
    table = [ShowdownSeat(n, cards(held), put_in[n - 1]) for n, held in enumerate(hands, 1)]
    showdown = Showdown(table, None if isinstance(money, list) else money, **more)
    return audit_showdown(showdown, [SeatAmount(*push) for push in enumerate(paid, 1)], rules)


@pytest.mark.parametrize(
    ("cause", "hands", "money", "paid"),
    [
        ("missed_low", [KINGS_FULL, SEVEN_LOW, EIGHT_LOW], 100, [100]),
        ("missed_low", [KINGS_FULL, SEVEN_LOW, EIGHT_LOW], 100, [50, 0, 50]),
        ("unqualified_low", [KINGS_FULL, NINE_LOW], 100, [50, 50]),
        ("missed_tie", [KINGS_FULL, SEVEN_LOW, SAME_SEVEN_LOW], 100, [50, 50]),
        ("missed_tie", WHEELS, 100, [0, 100]),
        ("missed_tie", WHEELS, 100, [75, 25]),
        ("side_pot_ineligible", [KINGS_FULL, SEVEN_LOW, THREE_PAIRS], [50, 10, 50], [55, 55]),
        ("side_pot_ineligible", [KINGS_FULL, SEVEN_LOW, THREE_PAIRS], [50, 10, 50], [15, 95]),
        ("odd_chip_rulebook", [KINGS_FULL, SEVEN_LOW, SAME_SEVEN_LOW], 27, [14, 7, 6]),
        (None, [KINGS_FULL, SEVEN_LOW], 100, [60, 40]),
        (None, [KINGS_FULL, SEVEN_LOW], 100, [99]),
    ],
)
def test_a_mistake_is_named_only_if_it_reproduces_the_push(cause, hands, money, paid):
    found = audit(hands, money, paid)
    assert (found.correct, found.likely_cause) == (False, cause)


def test_two_odd_pots_split_as_one_cost_the_high_hand_a_chip():
    table = [
        ShowdownSeat(1, cards(KINGS_FULL)),
        ShowdownSeat(2, cards(SEVEN_LOW)),
        ShowdownSeat(3, cards(THREE_PAIRS)),
    ]
    showdown = Showdown(table, pots=[Pot(15, (1, 2, 3)), Pot(19, (1, 2))])
    found = audit_showdown(showdown, [SeatAmount(1, 17), SeatAmount(2, 17)], RULES)
    assert said(found.findings, RULES) == [
        "Seat 1 was due 18 and was paid 17.",
        "Seat 2 was due 16 and was paid 17.",
        "Seat 2 owes 1 to seat 1.",
        "Most likely separate pots were split as one: that gives exactly this push.",
    ]


def test_a_second_mistake_that_gives_the_same_push_is_mentioned():
    found = audit([KINGS_FULL, SEVEN_LOW, THREE_PAIRS], [50, 10, 50], [55, 55])
    assert (
        said(found.findings, RULES)[-1]
        == "The push would be the same if separate pots were split as one."
    )


@pytest.mark.parametrize("game", ["razz", "stud"])
def test_overlooking_hands_never_leaves_a_one_way_pot_unclaimed(game):
    found = audit([*WHEELS, "As 2s 3d 4d 5h Kh 8h"], [9, 9, 3], [0, 0, 21], rules_for(game))
    assert [transfer[:3] for transfer in found.transfers] == [(3, 1, 9), (3, 2, 9)]


@pytest.mark.parametrize(
    ("paid", "transfers"),
    [
        ([45, 45], []),
        ([60, 45], []),
        ([60, 30], [(1, 2, 15)]),
        ([45, 60], [(2, 1, 15)]),
        ([105], [(1, 2, 45)]),
        ([60, 44], [(None, 2, 1)]),
    ],
)
def test_an_uncalled_bet_counts_as_the_totals_show(paid, transfers):
    found = audit([KINGS_FULL, SEVEN_LOW], [60, 45], paid)
    assert [transfer[:3] for transfer in found.transfers] == transfers
    assert found.correct == (not transfers)


def test_a_rake_that_was_not_taken_is_owed_to_the_house():
    found = audit([KINGS_FULL, THREE_PAIRS], 100, [100], rake=4)
    assert said(found.transfers, RULES) == ["Seat 1 owes 4 to the house."]


def test_each_push_to_a_seat_adds_up_and_a_stranger_is_refused():
    showdown = Showdown([ShowdownSeat(1), ShowdownSeat(2, folded=True)], pot=10)
    assert audit_showdown(showdown, [SeatAmount(1, 4), SeatAmount(1, 6)], RULES).correct
    assert faults(audit_showdown, showdown, [SeatAmount(9, 10)], RULES) == [
        ("NO_SUCH_SEAT", "paid/0/seat", {"seat": 9})
    ]


# Seats 2 and 3 split 12. In the other hand seat 2 wins 12, and its bet of 10 is not called.
SPLIT = hand(f"{CALLED_AROUND}, {checked_down((2, 3, 1))}")
UNCALLED = hand(CALLED_AROUND + ", 2 bet, 3 fold, 1 fold")


def by_seat(*amounts):
    return {seat: amount for seat, amount in enumerate(amounts, 1) if amount is not None}


@pytest.mark.parametrize(
    ("record", "outcome", "rake", "transfers"),
    [
        (SPLIT, Recorded(by_seat(496, 502, 502)), 0, []),
        (SPLIT, Recorded(by_seat(496, 502, 501)), 1, []),
        (SPLIT, Recorded(by_seat(496, 501, 502)), 0, [(None, 2, 1)]),
        (SPLIT, Recorded(by_seat(496, 508, 496)), 0, [(2, 3, 6)]),
        (SPLIT, Recorded(by_seat(490, 502, 502)), 0, [(None, 1, 6)]),
        (SPLIT, Recorded(by_seat(496, 503, 502)), 0, [(2, None, 1)]),
        (SPLIT, Recorded(by_seat(496, None, 502)), 0, []),
        (SPLIT, Recorded(by_seat(496, 496, 496)), 0, [(None, 2, 6), (None, 3, 6)]),
        (SPLIT, Recorded(by_seat(496, 502, 502), by_seat(0, 12, 0)), 0, [(2, 3, 6)]),
        (SPLIT, Recorded(None, by_seat(0, 0, 6)), 0, [(None, 2, 6)]),
        (SPLIT, Recorded(None, by_seat(0, 2, 6)), 0, [(None, 2, 4)]),
        (SPLIT, Recorded(None, by_seat(0, 3, 3)), 0, [(None, 2, 3), (None, 3, 3)]),
        (SPLIT, Recorded(None, by_seat(0, 10, 0)), 2, [(2, 3, 5)]),
        (UNCALLED, Recorded(by_seat(496, 507, 496)), 1, []),
        (UNCALLED, Recorded(None, by_seat(0, 11, 0)), 1, []),
        (UNCALLED, Recorded(None, by_seat(0, 21, 0)), 1, []),
    ],
)
def test_a_recorded_outcome_is_checked_allowing_for_a_rake(record, outcome, rake, transfers):
    found = audit_hand(record, RULES, outcome=outcome)
    assert (found.push_checked, found.due.rake) == (True, rake)
    assert [transfer[:3] for transfer in found.transfers] == transfers


def test_a_forbidden_action_is_a_finding():
    found = audit_hand(hand("1 bring_in, 3 call"), RULES, [SeatAmount(1, 6)])
    assert (found.correct, found.forbidden.index, found.due) == (False, 1, None)


def test_an_unfinished_hand_has_only_its_actions_checked():
    unfinished = hand(CALLED_AROUND)
    for outcome in (Recorded(), Recorded(by_seat(496, 496, 496), by_seat(0, 0, 0))):
        found = audit_hand(unfinished, RULES, outcome=outcome)
        assert (found.correct, found.push_checked) == (True, False)
    for paid, outcome in (
        ([], Recorded()),
        (None, Recorded(by_seat(496, 508, 496))),
        (None, Recorded(None, by_seat(0, 12, 0))),
    ):
        assert faults(audit_hand, unfinished, RULES, paid, outcome)[0][0] == "HAND_UNFINISHED"


def test_a_showdown_with_a_hand_never_shown_has_only_its_actions_checked():
    unshown = SPLIT._replace(
        seats=[SPLIT.seats[0]._replace(cards=cards("?? ?? 2c 5d 6h Jc ??")), *SPLIT.seats[1:]]
    )
    assert said(
        audit_hand(unshown, RULES, outcome=Recorded(by_seat(496, 502, 502))).findings, RULES
    ) == ["Every action was legal. The push was not checked, because a live hand was never shown."]


def test_a_stack_that_shrinks_after_the_betting_is_not_called_a_payment():
    found = audit_hand(SPLIT, RULES, outcome=Recorded(by_seat(490, 502, 502)))
    assert said(found.differences, RULES) == [
        "Seat 1 was due 0, and finishes with 6 less than it had left after betting."
    ]
