"""What the players' copy keeps back where the record knows more than the table saw."""

import json

import pytest

from tests.support import DEAL, ask

STAKES = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20}
CALLED = [(1, "bring_in"), (2, "call"), (3, "call")]
CHECKED = [(2, "check"), (3, "check")]


def copies(deal, script, **more):
    """Seat 1 is all-in once it has brought in."""
    rows = zip((1, 2, 3), (4, 500, 500), deal, strict=False)
    request = {
        "stakes": STAKES,
        "seats": [{"seat": n, "starting_stack": stack, "cards": held} for n, stack, held in rows],
        "actions": [{"seat": seat, "action": action} for seat, action in script],
    }
    return ask("hand", {**request, **more, "include_statement": True})["statement"]


@pytest.mark.parametrize(("rounds", "turned"), [(0, False), (2, False), (3, True)])
def test_a_community_card_is_named_only_once_it_is_turned(rounds, turned):
    deal = [["??", "??", *held.split()[2 : 4 + min(rounds, 2)]] for held in DEAL]
    players = copies(deal, CALLED + CHECKED * rounds, community="Ac")["players"]
    assert ("ace of clubs" in json.dumps(players).lower()) == turned
    assert bool(players["ruling_id"]) == turned


def test_a_hand_killed_as_seventh_street_is_dealt_keeps_its_last_card_hidden():
    passed_over = ("9s 9d 2c 5d 6h Qd", *DEAL[1:])
    players = copies(passed_over, [*CALLED, *CHECKED * 3, (1, "dead"), *CHECKED])["players"]
    assert players["seats"][0]["cards"] == ["??", "??", "2c", "5d", "6h", "??"]
    assert "queen of diamonds" not in json.dumps(players)


def test_a_hand_killed_during_sixth_street_showed_its_sixth_card():
    script = [*CALLED, *CHECKED * 2, (2, "check"), (1, "dead"), (3, "check"), *CHECKED]
    players = copies(("9s 9d 2c 5d 6h Jc", *DEAL[1:]), script)["players"]
    assert players["seats"][0]["cards"] == ["??", "??", "2c", "5d", "6h", "Jc"]


def test_a_player_signs_only_the_players_copy():
    both = copies(DEAL, CALLED)
    assert both["floor"]["signatures"] == ["Floor", "Dealer"]
    assert both["players"]["signatures"] == ["Floor", "Dealer", "Player"]


def test_a_hand_whose_last_card_is_not_yet_entered_is_not_shown():
    deal = [DEAL[0], DEAL[1].split()[:6], DEAL[2]]
    players = copies(deal, CALLED + CHECKED * 4)["players"]
    assert (players["seats"][1]["cards"][:2], players["ruling_id"]) == (["??", "??"], None)
