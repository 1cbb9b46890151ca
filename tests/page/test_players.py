"""The ruling turned to the players."""

import pytest
from playwright.sync_api import expect

from tests.page.tablet import LANDSCAPE, PHONE, QUARTERED
from tests.page.test_history import OVERBET
from tests.page.test_slip import eight_seats_all_in

FIVE_WAY = QUARTERED | {7: "Ts Td Th 9s 8c 8d 5s", 8: "6s 6d 6h 5d 5h 2c 3c"}


def test_each_player_is_shown_their_own_cards_and_lines_under_the_summary(tablet):
    tablet.enter_quartered_pot()
    summary = tablet.ruling.locator(".summary-line").inner_text()
    tablet.tap("Show players", "Turn to face them")

    body = tablet.page.get_by_role("dialog").locator(".players-body")
    expect(body.locator("> :first-child")).to_have_text(summary)
    first, last = (body.get_by_role("listitem", name=f"Seat {n}", exact=True) for n in (1, 6))
    expect(last).to_contain_text("The odd chip goes to seat 6")
    expect(last.get_by_role("img")).to_have_count(7)
    expect(first).to_contain_text("kings full of nines")
    expect(first).not_to_contain_text("The odd chip goes to seat 6")
    expect(body).to_have_css("rotate", "180deg")
    tablet.tap("Close")
    expect(body).to_have_count(0)


@pytest.mark.parametrize(("size", "hands"), [(LANDSCAPE, FIVE_WAY), (PHONE, QUARTERED)], ids=str)
def test_every_losers_reason_is_in_sight(new_tablet, size, hands):
    tablet = new_tablet(size=size)
    tablet.deal(hands)
    tablet.fill({"Pot": "27"})
    tablet.tap("Done", "Show players")
    players = tablet.page.locator(".player")
    expect(players).to_have_count(len(hands))
    expect(players.last).to_contain_text("loses high")
    expect(players.last).to_be_in_viewport(ratio=0.99)


def test_at_a_crowded_showdown_every_seat_is_in_sight_and_a_tap_opens_its_lines(new_tablet, server):
    tablet = new_tablet(server.url + eight_seats_all_in())
    tablet.tap("Show players")
    players = tablet.page.locator(".player")
    expect(players.last).to_be_in_viewport(ratio=0.99)

    lines = players.nth(1).locator(".told")
    is_cut = "(lines) => lines.scrollHeight > lines.clientHeight + 2"
    assert lines.evaluate(is_cut)
    lines.tap()
    assert not lines.evaluate(is_cut)


@pytest.mark.parametrize("screen", ["Showdown", "Dispute"])
def test_a_mucked_hand_is_neither_drawn_nor_named(tablet, screen):
    tablet.deal(QUARTERED | {8: "Ts Td Th Tc 8c 8d 5s"})
    tablet.mark(8, "Mucked")
    tablet.fill({"Pot": "27"})
    if screen == "Dispute":
        tablet.tap("Dispute")
        tablet.fill({f"Seat {seat} pushed": "0" for seat in QUARTERED} | {"Seat 8 pushed": "27"})
    ruling_id = tablet.ruling_id()
    tablet.tap("Show players")

    shown = tablet.page.get_by_role("dialog")
    expect(shown.get_by_role("img", name="king of spades")).to_have_count(1)
    expect(shown.get_by_role("img", name="ten of")).to_have_count(0)
    for secret in ("tens", ruling_id):
        expect(shown).not_to_contain_text(secret)


def test_who_acts_shows_the_boards(tablet):
    tablet.tap("Who acts")
    tablet.pick("Ks 2d 9c")
    tablet.tap("Show players")
    shown = tablet.page.get_by_role("dialog")
    expect(shown).to_contain_text("Seat 2 brings in")
    expect(shown.get_by_role("img", name="two of diamonds")).to_be_visible()


def test_large_type_on_a_phone_leaves_room_for_the_seat_and_its_amount(new_tablet):
    tablet = new_tablet(size=PHONE)
    tablet.tap("Dispute", "A hand history")
    tablet.fill({"Hand history": OVERBET})
    tablet.tap("Show players")
    amount = tablet.page.locator(".player h3 b")
    expect(amount).to_have_text("Due $48.00")
    assert amount.evaluate("(b) => b.offsetHeight < 2 * parseFloat(getComputedStyle(b).fontSize)")


def test_the_community_card_is_drawn_in_each_hand_that_plays_it(tablet):
    tablet.deal({1: "Ks Kd Kh 9c 9d Js", 4: "As 2d 3h 4c Jd Qd"})
    tablet.fill({"Pot": "27"})
    tablet.tap("Enter the community card")
    tablet.pick("7s")
    tablet.tap("Show players")
    shown = tablet.page.get_by_role("dialog")
    expect(shown.get_by_role("img", name="seven of spades")).to_have_count(2)
