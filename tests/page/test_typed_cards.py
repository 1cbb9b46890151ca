"""Typed cards go where they were meant, however the field is left."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.tablet import QUARTERED, QUARTERED_PAYS

GRAMMAR = json.loads((Path(__file__).parents[1] / "cases/typed-cards.json").read_text())
SIXES = ("Ks Kd Kh 9c 9d Js", "As 2d 3h 4c Jd Qd")


def test_the_page_reads_cards_as_the_server_does(tablet):
    read = tablet.call("cards.js", "readCards", [[case["typed"]] for case in GRAMMAR])
    for case, got in zip(GRAMMAR, read, strict=True):
        said = {"stray": got["stray"]} if "stray" in got else {"cards": " ".join(got["cards"])}
        assert {"typed": case["typed"], **said} == case


def test_a_card_typed_over_a_wrong_one_counts_without_enter(tablet):
    tablet.deal(QUARTERED | {4: "As 2d 3h 4c 8s Jd Qd"})
    tablet.fill({"Pot": "27"})
    tablet.expect_payouts({1: "$14.00", 6: "$13.00"})
    tablet.place(4, 5).tap()
    tablet.field("Type cards").press_sequentially("7s")
    tablet.tap("Done")
    tablet.expect_payouts(QUARTERED_PAYS)
    tablet.tap("Undo")
    assert tablet.cards_at(4) == "As 2d 3h 4c 8s Jd Qd"


@pytest.mark.parametrize("leave", ["Pot", "Hide", "Dispute", "reload"])
def test_a_typed_hand_is_kept_however_the_field_is_left(tablet, leave):
    tablet.deal({1: QUARTERED[1], 4: QUARTERED[4]})
    tablet.tap("Add seat 6")
    tablet.field("Type cards").press_sequentially(QUARTERED[6])
    tablet.page.reload() if leave == "reload" else tablet.tap(leave)
    tablet.tap("Showdown")
    tablet.fill({"Pot": "27"})
    tablet.expect_payouts(QUARTERED_PAYS)


def test_a_line_that_cannot_be_read_holds_the_ruling_back_and_is_not_let_go_in_silence(tablet):
    tablet.enter_quartered_pot()
    tablet.place(4, 5).tap()
    tablet.fill({"Type cards": "8x"})
    expect(tablet.payouts).to_have_count(0)
    tablet.tap("Done")
    expect(tablet.picker).to_contain_text("“8x” is not a card")
    tablet.tap("Hide")
    expect(tablet.alert).to_contain_text("“8x” was not entered")


def test_typing_on_does_not_take_back_what_was_tapped_meanwhile(tablet):
    tablet.field("Type cards").press_sequentially("As 2d")
    tablet.tap("What each put in")
    tablet.field("Type cards").press_sequentially(" 3h")
    assert tablet.cards_at(1) == "As 2d 3h"
    expect(tablet.button("What each put in")).to_have_attribute("aria-pressed", "true")


def test_a_correction_never_spills_into_another_seat(tablet):
    tablet.deal({1: QUARTERED[1], 4: "As 2d 3h"})
    tablet.place(1, 7).tap()
    tablet.type_cards("8c 8d")

    expect(tablet.picker).to_contain_text("Seat 1 has room for only 1")
    assert (tablet.cards_at(1), tablet.cards_at(4)) == (QUARTERED[1], "As 2d 3h")


@pytest.mark.parametrize("lines", [SIXES, [" / ".join(SIXES)]], ids=["two lines", "one line"])
def test_six_card_hands_wait_for_the_community_card(tablet, lines):
    for line in lines:
        tablet.field("Type cards").press_sequentially(line + "\n")
    assert (tablet.cards_at(1), tablet.cards_at(2)) == SIXES
    tablet.tap("Community card: empty")
    tablet.pick("5c")
    tablet.fill({"Pot": "20"})
    tablet.expect_payouts({1: "$10.00", 2: "$10.00"})


def test_a_line_that_makes_no_whole_hands_is_not_recut(tablet):
    tablet.type_cards(" ".join(SIXES))
    expect(tablet.picker).to_contain_text("12 cards run past seat 1")
    assert tablet.cards_at(1) == ""


@pytest.mark.parametrize("place", [1, 4])
def test_a_hand_is_retyped_over_itself(tablet, place):
    tablet.enter_quartered_pot()
    tablet.place(4, place).tap()
    tablet.field("Type cards").press_sequentially("Qd Jd 8s 4c 3h 2d As\n")
    tablet.expect_payouts({1: "$14.00", 6: "$13.00"})
    assert tablet.cards_at(4) == "Qd Jd 8s 4c 3h 2d As"


def test_a_card_typed_twice_names_both_places(tablet):
    tablet.deal({1: QUARTERED[1], 4: "As"})
    tablet.type_cards("2d Kd")
    expect(tablet.picker).to_contain_text("at both seat 1, card 2 and seat 4, card 3")
    expect(tablet.place(1, 2)).to_contain_class("wrong")
    assert tablet.cards_at(4) == "As"
