import pytest

from studfloor.explain.deck import last_card_steps
from studfloor.poker import last_card, rules_for
from tests.support import faults, said


@pytest.mark.parametrize(
    ("live", "stub", "roberts", "wsop"),
    [
        (6, 8, "deal", "deal"),
        (6, 7, "reshuffle_and_deal", "reshuffle_and_deal"),
        (7, 6, "reshuffle_and_deal", "reshuffle_and_deal"),
        (7, 5, "reshuffle_and_deal", "community"),
        (7, 4, "reshuffle_and_deal", "community"),
        (7, 3, "community", "community"),
        (7, 2, "reshuffle_and_community", "reshuffle_and_community"),
    ],
)
def test_each_threshold_of_a_short_deck(live, stub, roberts, wsop):
    assert last_card(live, rules_for(), stub=stub).procedure == roberts
    assert last_card(live, rules_for(rulebook="wsop_live"), stub=stub).procedure == wsop


def test_the_burn_is_skipped_only_when_every_card_is_needed_and_that_is_policy():
    rules = rules_for()
    rulings = [last_card(7, rules, dealt=dealt) for dealt in (43, 44, 45)]
    assert [last_card_steps(ruling)[-2] for ruling in rulings] == [
        "Burn a card.",
        "Burn a card.",
        "Do not burn: every card is needed.",
    ]
    assert ["policy" in text for text in said(rulings, rules)] == [False, True, True]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [({}, "STUB_WAYS"), ({"stub": 7, "dealt": 42}, "STUB_WAYS"), ({"dealt": 41}, "DEALT_COUNT")],
)
def test_an_impossible_count_is_refused(asked, cause):
    assert faults(last_card, 7, rules_for(), **asked)[0][0] == cause


@pytest.mark.parametrize("live", range(2, 9))
def test_a_stub_larger_than_the_live_players_could_have_left_is_refused(live):
    most = 49 - 6 * live
    assert last_card(live, rules_for(), stub=most).stub == most
    assert faults(last_card, live, rules_for(), stub=most + 1) == [
        ("STUB_TOO_LARGE", "stub", {"count": most + 1, "live": live, "most": most})
    ]


def test_under_roberts_the_stub_is_dealt_down_and_only_its_last_card_is_mixed():
    first, mix, _, rest = last_card_steps(last_card(7, rules_for(), stub=7))
    assert "down to its last card: 5 players get a card" in first
    assert mix.startswith("Mix that last card with the burn cards and any cards set aside")
    assert "the 2 players still without one" in rest
    wsop = last_card_steps(last_card(7, rules_for(rulebook="wsop_live"), stub=7))
    assert wsop[0].startswith("Scramble the stub with the three burn cards")


def test_where_a_book_keeps_two_cards_back_the_ruling_names_them():
    rules = rules_for(rulebook="tda")
    assert said([last_card(7, rules, stub=4)], rules) == [
        "The stub has 4 cards for 7 players. With the burns there are 7, but two must stay: one to "
        "burn, and the last card of the deck. That leaves 5, so all share one community card."
    ]
