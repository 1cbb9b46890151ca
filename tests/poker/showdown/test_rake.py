from random import Random

import pytest

from studfloor.poker import DropRow, Pot, Showdown, ShowdownSeat, rules_for, settle
from studfloor.poker.showdown.rake import rake_by_pot
from tests.support import KINGS_FULL, SAME_SEVEN_LOW, SEVEN_LOW, cards, faults, said

RULES = rules_for()
HIGH, LOW = ShowdownSeat(1, cards(KINGS_FULL)), ShowdownSeat(2, cards(SEVEN_LOW))
FOLDED = ShowdownSeat(3, folded=True)
RAKE = DropRow("rake", take=1, per=10, cap=5, from_street=4)
JACKPOT = DropRow("jackpot", take=2, min_pot=20, min_players=4)


def pots(*amounts):
    return [Pot(amount, (1, 2)) for amount in amounts]


@pytest.mark.parametrize(
    ("amounts", "rake", "chip", "taken"),
    [
        ((5, 80), 7, 1, [0, 7]),
        ((200, 100), 6, 1, [6, 0]),
        ((25, 25, 100), 9, 1, [2, 3, 4]),
        ((10, 10), 10, 1, [5, 5]),
        ((95, 300), 25, 5, [5, 20]),
        ((3, 4), 7, 1, [3, 4]),
        ((3, 4), (0, 4), 1, [0, 4]),
    ],
)
def test_the_rake_is_taken_as_the_pot_grew(amounts, rake, chip, taken):
    assert list(rake_by_pot(pots(*amounts), rake, chip)) == taken


def test_no_pot_pays_more_than_it_holds():
    rng = Random(9)
    for _ in range(2000):
        chip = rng.choice([1, 5])
        amounts = [chip * rng.randint(1, 30) for _ in range(rng.randint(1, 5))]
        rake = rng.randrange(0, sum(amounts) + 1, chip)
        taken = rake_by_pot(pots(*amounts), rake, chip)
        assert sum(taken) == rake
        assert all(
            0 <= part <= pot and part % chip == 0 for part, pot in zip(taken, amounts, strict=True)
        )


@pytest.mark.parametrize(
    ("rake", "fault"),
    [
        ((1,), ("RAKE_COUNT", "rake", {"count": 1, "pots": [3, 4]})),
        ((4, 0), ("RAKE_TOO_LARGE", "rake/0", {"amount": 4, "total": 3})),
    ],
)
def test_a_rake_for_each_pot_must_fit_the_pots(rake, fault):
    assert faults(settle, Showdown([HIGH, LOW], pots=pots(3, 4), rake=rake), RULES) == [fault]


@pytest.mark.parametrize(
    ("showdown", "drops"),
    [
        (Showdown([HIGH, LOW], 47, dealt_in=4), (4, 2)),
        (Showdown([HIGH, LOW], 470, dealt_in=4), (5, 2)),
        (Showdown([HIGH, LOW], 20, dealt_in=4), (2, 2)),
        (Showdown([HIGH, LOW], 19), (1, 0)),
        (Showdown([HIGH, LOW], 10), (1, 0)),
        (Showdown([HIGH, FOLDED], 9), (0, 0)),
        (Showdown([HIGH, LOW], 47, dealt_in=3), (4, 0)),
        (Showdown([HIGH, LOW], pots=pots(19, 19), dealt_in=8), (3, 2)),
        (Showdown([HIGH, FOLDED], 47, dealt_in=4, ended_on=3), (0, 2)),
        (Showdown([HIGH, FOLDED], 47, dealt_in=4, ended_on=4), (4, 2)),
        (Showdown([HIGH, LOW._replace(mucked=True), FOLDED, FOLDED._replace(seat=4)], 47), (4, 2)),
        (Showdown([HIGH._replace(contributed=90), LOW._replace(contributed=15)]), (3, 0)),
    ],
)
def test_each_row_of_a_schedule_is_worked_out(showdown, drops):
    settlement = settle(showdown._replace(rake_schedule=[RAKE, JACKPOT]), RULES)
    assert settlement.drops == tuple(zip(("rake", "jackpot"), drops, strict=True))
    assert settlement.rake == sum(drops)


def test_a_row_takes_no_more_than_is_left_and_each_is_read_out():
    schedule = [DropRow("rake", 2), DropRow("jackpot", 2), DropRow("promotion", 1), JACKPOT]
    settlement = settle(Showdown([HIGH, LOW], 3, rake_schedule=schedule), RULES)
    assert [text.partition(". ")[0].rstrip(".") for text in said(settlement.steps[:4], RULES)] == [
        "On a pot of 3, the rake is 2",
        "On a pot of 3, the jackpot drop is 1",
        "There is no promotion drop: it comes to nothing",
        "There is no jackpot drop: the pot is under 20",
    ]


def test_a_row_that_takes_nothing_says_what_it_needed():
    schedule = [RAKE, JACKPOT, DropRow("promotion", 1, min_pot=40)]
    showdown = Showdown([HIGH, FOLDED], 30, rake_schedule=schedule, dealt_in=3, ended_on=3)
    texts = said(settle(showdown, RULES).steps[:3], RULES)
    assert [text.partition(". ")[0].rstrip(".") for text in texts] == [
        "There is no rake: the hand ended before fourth street",
        "There is no jackpot drop: fewer than 4 were dealt in",
        "There is no promotion drop: the pot is under 40",
    ]


def test_a_row_from_third_street_needs_no_word_of_where_the_hand_ended():
    assert settle(Showdown([HIGH, FOLDED], 30, rake_schedule=[DropRow("rake", 1)]), RULES).rake == 1


def test_what_a_row_turns_on_is_asked_for_by_name():
    showdown = Showdown([HIGH, FOLDED], 47, rake_schedule=[JACKPOT._replace(from_street=4)])
    assert [fault[:2] for fault in faults(settle, showdown, RULES)] == [
        ("DEALT_IN_NEEDED", "dealt_in"),
        ("ENDED_ON_NEEDED", "ended_on"),
    ]


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ({"dealt_in": 2}, ("DEALT_IN_TOO_FEW", "dealt_in")),
        ({"chip": 5, "rake_schedule": [RAKE]}, ("NOT_IN_CHIPS", "rake_schedule/0/take")),
        (
            {"chip": 5, "rake_schedule": [DropRow("rake", 5, cap=7)]},
            ("NOT_IN_CHIPS", "rake_schedule/0/cap"),
        ),
        ({"chip": 10, "split_unit": 25}, ("SPLIT_UNIT_NOT_IN_CHIPS", "split_unit")),
    ],
)
def test_what_cannot_be_is_refused(more, fault):
    assert [f[:2] for f in faults(settle, Showdown([HIGH, LOW, FOLDED], 50, **more), RULES)] == [
        fault
    ]


@pytest.mark.parametrize("rake", [0, 9])
def test_a_rake_that_is_given_is_used_alone(rake):
    settlement = settle(Showdown([HIGH, LOW], 47, rake=rake, rake_schedule=[RAKE, JACKPOT]), RULES)
    assert (settlement.rake, settlement.drops) == (rake, ())


@pytest.mark.parametrize(
    ("pot", "two_ways", "quartered"),
    [
        (2750, (1400, 1350), (1400, 650, 700)),
        (2650, (1350, 1300), (1350, 600, 700)),
        (2550, (1300, 1250), (1300, 600, 650)),
        (50, (50,), (50,)),
    ],
)
def test_what_is_left_below_the_split_unit_is_dealt_last(pot, two_ways, quartered):
    same_low = ShowdownSeat(3, cards(SAME_SEVEN_LOW))
    for seats, amounts in (([HIGH, LOW], two_ways), ([HIGH, LOW, same_low], quartered)):
        settlement = settle(Showdown(seats, pot, chip=50, split_unit=100), RULES)
        assert settlement.payouts == tuple(enumerate(amounts, 1))


def test_an_amount_that_the_chip_cannot_make_says_what_to_send():
    assert faults(settle, Showdown([HIGH, LOW], 2750, chip=100), RULES) == [
        (
            "NOT_IN_CHIPS",
            "pot",
            {"amount": 2750, "chip": 100, "smaller_chip": 50, "split_unit": 100},
        )
    ]


def test_an_uncalled_bet_is_read_out_before_the_drop_and_is_not_raked():
    table = [HIGH._replace(contributed=30), LOW._replace(contributed=10)]
    settlement = settle(Showdown(table, rake_schedule=[RAKE]), RULES)
    refund, drop = said(settlement.steps[:2], RULES)
    assert refund == "Seat 1 takes back 20 that nobody matched."
    assert drop.startswith("On a pot of 20, the rake is 2")


def test_a_row_for_short_tables_takes_nothing_with_more_dealt_in_and_asks_where_it_cannot_tell():
    short = Showdown([HIGH, LOW, FOLDED], pot=40, rake_schedule=[DropRow("drop", 2, max_players=3)])
    assert [settle(short._replace(dealt_in=n), RULES).rake for n in (3, 4)] == [2, 0]
    assert said(settle(short._replace(dealt_in=4), RULES).steps, RULES)[0].startswith(
        "There is no drop: more than 3 were dealt in."
    )
    assert faults(settle, short, RULES) == [
        ("DEALT_IN_NEEDED", "dealt_in", {"name": "drop", "most": 3})
    ]
    four_listed = short._replace(seats=[*short.seats, FOLDED._replace(seat=4)])
    assert settle(four_listed, RULES).rake == 0


def test_a_row_is_read_out_by_its_own_name_and_the_rows_together_are_not_called_a_rake():
    rows = [DropRow("rake", 5), DropRow("jackpot", 1), DropRow("Drop", 1)]
    texts = said(settle(Showdown([HIGH, LOW], pot=60, rake_schedule=rows), RULES).steps, RULES)
    assert [text.partition(".")[0] for text in texts[:4]] == [
        "On a pot of 60, the rake is 5",
        "On a pot of 60, the jackpot drop is 1",
        "On a pot of 60, the Drop is 1",
        "In all, 7 comes off the pot before the split, leaving 53",
    ]
