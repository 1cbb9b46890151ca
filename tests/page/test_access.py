"""Fingers, keyboards, small screens, and a page that keeps to itself."""

import re

import pytest
import requests
from playwright.sync_api import expect

from tests.page.tablet import QUARTERED, SIZES, STAKES, STORE, TASKS


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_fits_with_named_targets_of_44_px(new_tablet, size):
    tablet = new_tablet(size=size, stored={"studfloor": STORE})

    for task in TASKS:
        tablet.tap(task)
        expect(tablet.ruling.locator("code")).to_be_attached()
        assert tablet.faults_of_fit() == [], task
    tablet.settings()
    assert tablet.faults_of_fit() == []
    tablet.tap("Add a row", "Spread limit", "Differs by street")
    assert tablet.faults_of_fit() == []
    tablet.tap("Dispute", "What each put in", "Edit seat 4")
    tablet.fill({"Name": "W" * 100})
    assert tablet.faults_of_fit() == []
    tablet.place(4, 1).tap()
    assert tablet.faults_of_fit() == []
    tablet.fill({"Rake": "1,250.50", "Seat 4 put in": "12,500,000.50"})
    assert tablet.faults_of_fit() == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_next_thing_to_tap_and_the_ruling_stay_in_view_at_a_full_table(new_tablet, size):
    tablet = new_tablet(size=size)

    def in_view(*things):
        for thing in things:
            expect(thing).to_be_in_viewport(ratio=0.99)
        assert tablet.faults_of_fit() == []

    tablet.tap("Hide", "Follow a hand", *[f"Add seat {seat}" for seat in range(1, 9)])
    tablet.fill(STAKES | {"Each stack": "200"})
    tablet.tap("Done")
    in_view(tablet.button("Deal"))
    tablet.tap("Deal")
    tablet.type_cards("As Ks Qs Js Ts 9s 8s")
    in_view(tablet.place(8, 3), tablet.button("king of clubs"))
    tablet.pick("2c")
    in_view(tablet.button("Bring in $3.00"), tablet.seat(8).get_by_text("To act"))
    tablet.tap("Bring in $3.00", "Floor")
    in_view(tablet.button("Seat 8"), tablet.button("Dead hand"))
    tablet.tap("Bet or raise…")
    in_view(tablet.field("Wager"), tablet.button("It stands"))
    tablet.tap("Cancel", *["Fold"] * 7)
    in_view(tablet.payouts.first, tablet.button("Next hand"), tablet.button("Show players"))

    tablet.tap("Dispute")
    tablet.fill({"Seat 8 pushed": "11"})
    tablet.tap("Done")
    in_view(tablet.verdicts)
    tablet.tap("Irregularity", "Is it too late for a misdeal?")
    in_view(tablet.button("2"))
    tablet.tap("2")
    in_view(tablet.verdicts)


def test_a_showdown_needs_only_a_keyboard(tablet):
    keys = tablet.page.keyboard

    def tab_to(control, key="Tab"):
        for _ in range(60):
            keys.press(key)
            if control.evaluate("(control) => control === document.activeElement"):
                return
        pytest.fail(f"{key} never reaches {control}")

    tab_to(tablet.button("ace of spades"))
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        keys.press(key)
    expect(tablet.place(1, 1)).to_have_accessible_name("Seat 1, card 1: two of hearts")
    expect(tablet.picker.get_by_role("status")).to_have_text("Seat 1, card 2")
    keys.press("Control+z")

    tab_to(tablet.field("Type cards"), "Shift+Tab")
    keys.type(" ".join(QUARTERED.values()) + "\n")
    tab_to(tablet.button("Pot"))
    keys.press("Enter")
    keys.type("27\n")
    tablet.expect_payouts({1: "$14.00", 2: "$6.00", 3: "$7.00"})
    expect(tablet.ruling).to_be_focused()


def test_the_page_is_served_under_a_strict_policy(server):
    policy = requests.get(server.url, timeout=10).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_file_of_another_release_is_never_served_as_this_ones(server):
    script = re.search(r"/page/\w+/main.js", requests.get(server.url, timeout=10).text)[0]
    assert "immutable" in requests.get(server.url + script, timeout=10).headers["Cache-Control"]
    assert requests.get(f"{server.url}/page/0123456789ab/main.js", timeout=10).status_code == 404


def test_the_api_docs_render_with_nothing_from_elsewhere(new_tablet, server):
    paths = requests.get(f"{server.url}/openapi.json", timeout=10).json()["paths"]
    docs = new_tablet(f"{server.url}/docs")
    expect(docs.page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    assert all(request.url.startswith((server.url, "data:")) for request in docs.requests)
