"""Nothing is entered twice."""

import time

import pytest
from playwright.sync_api import expect

THIRD = ("seat 2 bring in $3.00", "seat 5 complete to $10.00")


@pytest.mark.parametrize("gap", [60, 300])
def test_a_double_tap_on_fold_folds_one_seat(tablet, gap):
    tablet.play_third_street()
    tablet.double_tap("Fold", gap, then=tablet.button("Call $7.00"))
    tablet.tap("Call $7.00")
    tablet.expect_log(*THIRD, "seat 7 fold", "seat 2 call")


def test_the_gap_is_taken_from_the_touches_and_not_from_when_they_are_handled(tablet):
    tablet.play_third_street()
    tablet.page.evaluate("delete MouseEvent.prototype.timeStamp")
    devtools, box = (
        tablet.page.context.new_cdp_session(tablet.page),
        tablet.button("Fold").bounding_box(),
    )
    finger, start = [{"x": box["x"] + 20, "y": box["y"] + 20}], time.time()

    def touch(after):
        for kind, points, late in (("touchStart", finger, 0), ("touchEnd", [], 0.03)):
            event = {"type": kind, "touchPoints": points, "timestamp": start + after + late}
            devtools.send("Input.dispatchTouchEvent", event)

    touch(0)
    expect(tablet.button("Call $7.00")).to_be_visible()
    touch(0.3)
    tablet.button("Call $7.00").press("Enter")
    tablet.expect_log(*THIRD, "seat 7 fold", "seat 2 call")


def test_two_folds_half_a_second_apart_are_two_folds(tablet):
    tablet.play_third_street()
    tablet.double_tap("Fold", 500, then=tablet.button("Call $7.00"))
    tablet.expect_log(*THIRD, "seat 7 fold", "seat 2 fold")


def test_a_double_tap_on_a_call_a_last_card_or_a_bet_acts_for_nobody_else(tablet):
    tablet.play_third_street()
    tablet.double_tap("Call $10.00", 200, then=tablet.button("Call $7.00"))
    tablet.double_tap("Call $7.00", 200, then=tablet.picker)
    tablet.pick("3c Kd")
    tablet.double_tap("nine of clubs", 200, then=tablet.button("Bet $10.00"))
    tablet.double_tap("Bet $10.00", 200, then=tablet.button("Raise to $20.00"))
    tablet.tap("Fold")

    tablet.expect_log(*THIRD, "seat 7 call", "seat 2 call", "seat 5 bet $10.00", "seat 7 fold")
    assert tablet.cards_at(2) == "?? ?? 2c 3c"


def test_digits_and_cards_may_be_tapped_fast(tablet):
    tablet.page.evaluate("() => { window.gap = 100; }")
    tablet.pick("As 2s 3s")
    assert tablet.cards_at(1) == "As 2s 3s"
    tablet.field("Pot").tap()
    tablet.tap("1", "1", "0", "0")
    expect(tablet.field("Pot")).to_have_value("1100")
