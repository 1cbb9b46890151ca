"""A likely slip in the money is questioned, at the seat that has it, before anyone is paid."""

import pytest
from playwright.sync_api import expect

from tests.page.tablet import QUARTERED


def put_in(tablet, totals):
    tablet.tap("What each put in")
    tablet.fill({f"Seat {seat} put in": total for seat, total in totals.items()})


def test_a_folded_seat_that_put_in_the_most_is_questioned(tablet):
    tablet.deal(QUARTERED | {8: "??"})
    tablet.mark(8, "Folded")
    put_in(tablet, {1: "100", 4: "100", 6: "100", 8: "800"})
    expect(tablet.seat(8)).to_contain_text("Seat 8 put in $800.00 and folded")
    expect(tablet.payouts).to_have_count(0)
    tablet.tap("That is right")
    expect(tablet.ruling).to_contain_text("return the uncalled $700.00")

    tablet.fill({"Seat 8 put in": "900"})
    tablet.tap("Change the amount", "8", "0")
    tablet.expect_payouts({1: "$190.00", 4: "$95.00", 6: "$95.00"})


def test_a_live_seat_with_a_digit_too_many_is_the_one_blamed(tablet):
    tablet.deal(QUARTERED)
    put_in(tablet, {1: "100", 4: "1000", 6: "100"})
    expect(tablet.ruling.locator(".fault p")).to_have_text(
        "Seat 4 put in $1,000.00, where seats 1 and 6 put in $100.00 each."
    )
    tablet.tap("Seats 1 and 6 are all-in")
    expect(tablet.ruling).to_contain_text("so $900.00 would go back uncalled")
    tablet.tap("Change the amount", "1", "0", "0")
    tablet.expect_payouts({1: "$150.00", 4: "$75.00", 6: "$75.00"})


def test_of_two_seats_that_disagree_neither_is_blamed(tablet):
    tablet.deal({1: QUARTERED[1], 4: QUARTERED[4]})
    put_in(tablet, {1: "1000", 4: "100"})
    expect(tablet.ruling).to_contain_text("and seat 4 put in $100.00. Which is wrong?")
    tablet.tap("Change seat 1", "1", "0", "0")
    tablet.expect_payouts({1: "$100.00", 4: "$100.00"})


@pytest.mark.parametrize(
    ("seats", "doubt", "answer", "pays"),
    [
        ([4], "Only seat 4 plays", "Its other players folded or mucked", (14, 46, 7)),
        ([1, 4, 6], "The same seats play", "The all-in hand was mucked", (34, 16, 17)),
    ],
)
def test_a_side_pot_for_one_seat_or_for_all_is_questioned(tablet, seats, doubt, answer, pays):
    tablet.enter_quartered_pot()
    tablet.tap("Pots as they lie", "Add side pot", "4", "0")
    tablet.tap(*[f"Seat {seat} plays for side pot 1" for seat in seats])
    expect(tablet.ruling).to_contain_text(doubt)
    expect(tablet.payouts).to_have_count(0)
    tablet.tap(answer)
    tablet.expect_payouts({seat: f"${n}.00" for seat, n in zip(QUARTERED, pays, strict=True)})


def test_a_rake_above_all_that_the_drop_could_take_is_questioned(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.deal(QUARTERED)
    tablet.fill({"Pot": "66", "Rake": "6"})
    tablet.expect_payouts({1: "$30.00", 4: "$15.00", 6: "$15.00"})
    tablet.fill({"Rake": "50"})
    expect(tablet.ruling).to_contain_text("is $50.00, where the table’s drop takes $6.00 at most")
    expect(tablet.payouts).to_have_count(0)
    tablet.ruling.get_by_role("button", name="That is right").tap()
    tablet.expect_payouts({1: "$8.00", 4: "$4.00", 6: "$4.00"})


@pytest.mark.parametrize(
    ("drop", "verdict"),
    [
        ({}, "The push was right"),
        ({"Drop 1: takes": "1", "Drop 1: for each": "10"}, "$54.00 was due"),
    ],
    ids=["no drop", "no cap"],
)
def test_a_rake_that_is_much_of_the_pot_is_questioned(tablet, drop, verdict):
    tablet.settings()
    tablet.tap(*["Add a row"] if drop else [])
    tablet.fill(drop)
    tablet.tap("Showdown")
    tablet.deal(QUARTERED)
    tablet.fill({"Pot": "60", "Rake": "50"})
    doubt = "The rake is $50.00, from a pot of $60.00."
    expect(tablet.field("Rake")).to_have_accessible_description(doubt)
    expect(tablet.payouts).to_have_count(0)
    tablet.tap("Delete")
    tablet.expect_payouts({1: "$28.00", 4: "$13.00", 6: "$14.00"})

    tablet.tap("Dispute")
    tablet.fill({"Rake": "50", "Seat 1 pushed": "5", "Seat 4 pushed": "2", "Seat 6 pushed": "3"})
    expect(tablet.ruling).to_contain_text(doubt)
    tablet.tap("That is right")
    expect(tablet.ruling).to_contain_text(verdict)


def test_a_followed_hand_goes_on_once_its_rake_is_mended(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.start_hand({2: "200", 5: "200"})
    tablet.pick("2c Ks")
    tablet.tap("Complete to $10.00", "Raise to $20.00", "Fold")
    tablet.page.get_by_role("button", name="stakes and rake").tap()
    tablet.tap("2", "0")
    expect(tablet.ruling).to_contain_text("The rake is $20.00")
    tablet.tap("Delete")
    expect(tablet.ruling).to_contain_text("Seat 5 wins $20.00")
