"""Structures, kills, the drop and small antes, through each endpoint that they apply to."""

import pytest

from harness import deals
from tests.support import (
    CALLED_AROUND,
    KINGS_FULL,
    SEVEN_LOW,
    THREE_PAIRS,
    ask,
    checked_down,
    cut_to,
    hand,
    problem,
    seats,
)

DOORS = [{"seat": 1, "up": "2c"}, {"seat": 2, "up": "9d"}, {"seat": 3, "up": "Kh"}]
SPREAD = {"structure": "spread", "bring_in": 1, "min_bet": 2, "max_bet": [5, 5, 10, 10, 20]}
POT = {"structure": "pot", "ante": 2, "bring_in": 3}
NO_LIMIT = {"structure": "no_limit", "bring_in": 3}
KILL = {"small_bet": 20, "big_bet": 40, "bring_in": 5, "kill": "half"}


@pytest.mark.parametrize(
    ("name", "body", "expected"),
    [
        ("bring-in", {"stakes": SPREAD}, {"seat": 1, "amounts": {"bring_in": 1, "complete": 2, "max_complete": 5}}),
        ("bring-in", {"stakes": POT}, {"amounts": {"complete": 3, "max_complete": 6}}),
        ("bring-in", {"stakes": NO_LIMIT}, {"amounts": {"max_complete": None}}),
        ("bring-in", {"stakes": KILL}, {"seat": 1, "card": "2c", "kill_post": None}),
        ("bring-in", {"stakes": KILL, "killer": 2}, {"seat": 3, "forced": False, "card": None, "amounts": None, "kill_post": 30, "summary": "Seat 3 acts first on third street."}),
        ("bring-in", {"stakes": KILL, "killer": 2, "seats": [DOORS[0] | {"all_in": True}, DOORS[1]]}, {"seat": None, "kill_post": None, "summary": "Nobody acts on third street."}),
        ("bet-limit", {"stakes": SPREAD, "street": 5}, {"min_bet": 2, "max_bet": 10, "sizes": [], "max_raises": 3, "summary": "The bet on fifth street is from 2 to 10."}),
        ("bet-limit", {"stakes": POT, "street": 5}, {"max_bet": None, "max_raises": None, "summary": "The bet on fifth street is from 3 to the pot."}),
        ("bet-limit", {"stakes": POT, "street": 5, "pot": 40}, {"max_bet": 40}),
        ("bet-limit", {"stakes": NO_LIMIT, "street": 3}, {"limit": None, "summary": "The bet on third street is from 3 to the whole stack."}),
        ("bet-limit", {"stakes": KILL, "street": 5, "killer": 2}, {"limit": 60, "min_bet": 60, "max_bet": 60}),
        ("showdown", {"stakes": KILL, "pot": 200, "seats": seats(KINGS_FULL, THREE_PAIRS)}, {"next_killer": 1}),
        ("showdown", {"stakes": KILL, "pot": 199, "seats": seats(KINGS_FULL, THREE_PAIRS)}, {"next_killer": None}),
        ("showdown", {"stakes": KILL, "pot": 200, "seats": seats(KINGS_FULL, SEVEN_LOW)}, {"next_killer": None}),
        ("hand", {**deals.hand_request(hand(f"{CALLED_AROUND}, {checked_down((2, 3, 1))}")), "split_unit": 5}, {"result": {"payouts": [{"amount": 7}, {"amount": 5}]}}),
    ],
)  # fmt: skip
def test_each_endpoint_answers_for_the_rooms_game(name, body, expected):
    answer = ask(name, {"seats": DOORS, **body} if name == "bring-in" else body)
    assert cut_to(expected, answer) == expected


def test_an_entry_of_legal_can_be_sent_back_as_it_came():
    request = {**deals.hand_request(hand()), "stakes": SPREAD}
    entry = ask("hand", request)["legal"][-1]
    assert entry == {"action": "complete", "to": 2, "max_to": 5}
    assert ask("hand", {**request, "actions": [{**entry, "seat": 1}]})["to_call"] == 2


@pytest.mark.parametrize(
    ("name", "body", "pointer", "detail"),
    [
        ("bet-limit", {"street": 3, "stakes": POT | {"big_bet": 9}}, "/stakes/big_bet", 'The structure "pot" takes no big_bet.'),
        ("bet-limit", {"street": 3, "stakes": {"big_bet": 9}}, "/stakes/small_bet", 'The structure "fixed" needs small_bet.'),
        ("bet-limit", {"street": 3, "stakes": POT, "killer": 1}, "/killer", "The field killer needs stakes with a kill"),
        ("bring-in", {"seats": DOORS, "killer": 1}, "/killer", "The field killer needs stakes with a kill"),
        ("bring-in", {"seats": DOORS, "stakes": KILL, "killer": 1, "chip": 10}, "/stakes/bring_in", "The bring-in of 5 cannot be made from chips of 10. If a smaller chip is in play, send chip 5, with split_unit 10"),
        ("showdown", {"pot": 9, "seats": [{"seat": 1}, {"seat": 2, "folded": True}], "rake_schedule": [{"name": "jackpot", "take": 1, "min_players": 4}]}, "/dealt_in", "The jackpot drop turns on how many players were dealt in, so send dealt_in"),
        ("showdown", {"pot": 9, "seats": [{"seat": 1}, {"seat": 2, "folded": True}], "rake_schedule": [{"name": "rake", "take": 1, "from_street": 4}]}, "/ended_on", "The rake starts on fourth street, so send ended_on"),
        ("showdown", {"pot": 9, "seats": seats(KINGS_FULL, SEVEN_LOW), "rake": [1, 2]}, "/rake", "Give one rake in all, or one for each pot (9, main pot first), not a list of 2."),
        ("audit", {"hand": {**deals.hand_request(hand()), "killer": 1}}, "/hand/killer", "The field killer needs stakes with a kill"),
    ],
)  # fmt: skip
def test_what_does_not_go_together_is_refused_by_field(name, body, pointer, detail):
    error = problem(name, body)["errors"][0]
    assert (error["pointer"], error["detail"][: len(detail)]) == (pointer, detail)
