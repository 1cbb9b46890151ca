import pytest
from playwright.sync_api import expect


def test_the_bring_in_and_its_amounts(tablet):
    tablet.tap("Who acts")
    tablet.pick("Ks 2d 2c")
    expect(tablet.ruling).to_contain_text("Seat 3 brings in")
    tablet.fill({"Bring-in": "3", "Small bet": "10", "Big bet": "20"})
    expect(tablet.ruling).to_contain_text("$3.00, or complete to $10.00")

    tablet.mark(3, "All-in")
    expect(tablet.ruling).to_contain_text("Seat 1 acts first")


def test_the_first_actor_and_the_limit_on_later_streets(tablet):
    tablet.tap("Who acts", "Fifth")
    tablet.type_cards("Ks 9d 4c  Kd 9s 4h  2c 3c 5c")
    tablet.fill({"Small bet": "10", "Big bet": "20"})
    expect(tablet.ruling).to_contain_text("Seat 1 acts first")
    expect(tablet.ruling).to_contain_text("Limit $20.00")

    tablet.mark(1, "Button")
    expect(tablet.seat(2)).to_contain_text("To act")
    tablet.tap("Seat 2 folds")
    tablet.tap("Sixth")
    expect(tablet.ruling).to_contain_text("Enter the upcards of seats 1 and 3")
    tablet.pick("Qd 5d")
    expect(tablet.ruling).to_contain_text("Seat 3 acts first")


def test_a_card_that_the_server_refuses_is_marked_at_both_its_places(tablet):
    tablet.tap("Who acts", "Fourth")
    tablet.type_cards("Ks 9d 2c 3c")
    tablet.tap("Third")
    tablet.place(2, 1).tap()
    tablet.pick("9d")
    tablet.tap("Fourth")

    for seat, card in ((1, 2), (2, 1)):
        expect(tablet.seat(seat)).to_contain_text("nine of diamonds is at both seat 1 and seat 2")
        expect(tablet.place(seat, card)).to_contain_class("wrong")
    expect(tablet.place(2, 2)).not_to_contain_class("wrong")


@pytest.mark.parametrize("mark", ["Folded", "All-in"])
def test_a_seat_that_left_later_still_brings_in_on_third(tablet, mark):
    tablet.tap("Who acts", "Fourth")
    tablet.type_cards("Ks 9d  2c 3c  8h 8d")
    tablet.tap(*["Seat 2 folds"] if mark == "Folded" else ["Edit seat 2", mark])
    tablet.tap("Third")
    expect(tablet.verdicts).to_have_text("Seat 2 brings in")
    tablet.tap("Fourth")
    expect(tablet.seat(2)).to_contain_text(mark)


def test_the_sizes_of_a_spread_and_of_a_killed_hand(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.settings()
    tablet.tap("1-5-stud", "Who acts")
    tablet.pick("Ks 2d 9c")
    expect(tablet.verdicts).to_have_text(["Seat 2 brings in", "Bet $1.00 to $5.00"])

    tablet.settings()
    tablet.tap("20-40-half-kill", "Who acts")
    tablet.mark(2, "Killer")
    expect(tablet.verdicts).to_have_text(["Seat 3 acts first", "Limit $30.00"])
    expect(tablet.ruling).to_contain_text("The killer posts $30.00")


def test_a_later_street_asks_for_the_seats_that_are_there_and_a_fold_is_one_tap(tablet):
    prompt = tablet.picker.get_by_role("status")
    tablet.tap("Who acts")
    tablet.pick("Ks 2d 9c")
    tablet.tap("Fourth")
    tablet.pick("Kd")
    expect(prompt).to_have_text("Seat 2, card 2")
    tablet.tap("Seat 2 folds")
    expect(prompt).to_have_text("Seat 3, card 2")
    tablet.pick("9d")
    expect(tablet.picker).to_have_count(0)
    expect(tablet.verdicts).to_have_text("Seat 1 acts first")

    tablet.tap("Seat 2 folds")
    expect(tablet.ruling).to_contain_text("Enter the upcards of seat 2")


def test_new_remembers_who_is_seated(tablet):
    tablet.tap("Who acts", "Fourth")
    tablet.deal({2: "Ks 9d", 5: "2c 3c", 8: "8h 8d"})
    tablet.tap("Seat 5 folds", "New", "Same players")
    tablet.pick("Qs 3d 9c")
    expect(tablet.picker).to_have_count(0)
    expect(tablet.verdicts).to_have_text("Seat 5 brings in")

    tablet.tap("New", "Clear the table")
    expect(tablet.seat(5)).to_have_count(0)
