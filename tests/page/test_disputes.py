"""A wrong push, in this hand or an earlier one."""

from playwright.sync_api import expect


def test_a_wrong_push_says_who_owes_whom_and_the_likely_mistake(tablet):
    tablet.enter_quartered_pot()
    tablet.tap("Dispute")
    tablet.field("Seat 1 pushed").tap()
    tablet.tap("1", "4", "Next", "1", "3")
    expect(tablet.ruling).to_contain_text("Enter what each live seat was pushed")
    tablet.tap("Next", "0", "Done")
    expect(tablet.ruling).to_contain_text("Seat 4 owes $7.00 to seat 6")
    expect(tablet.ruling).to_contain_text("Likely mistake: missed tie")

    tablet.fill({"Seat 4 pushed": "6", "Seat 6 pushed": "5"})
    tablet.tap("That is what was pushed")
    expect(tablet.ruling).to_contain_text("The house owes $2.00 to seat 6")
    tablet.fill({"Seat 6 pushed": "7"})
    expect(tablet.ruling).to_contain_text("The push was right")

    tablet.fill({"Rake": "50"})
    expect(tablet.field("Rake")).to_have_accessible_description(
        "The rake of $50.00 is more than the $27.00 in the pot."
    )


def push(tablet, amounts):
    tablet.fill({f"Seat {seat} pushed": amount for seat, amount in amounts.items()})


def dispute_the_quartered_pot(tablet):
    tablet.enter_quartered_pot()
    tablet.tap("Dispute")
    push(tablet, {1: "14", 4: "13", 6: "0"})
    expect(tablet.verdicts).to_have_text("Seat 4 owes $7.00 to seat 6")


def test_pushes_that_are_not_the_pot_are_questioned_before_they_become_a_debt(tablet):
    tablet.enter_quartered_pot()
    tablet.tap("Dispute")
    push(tablet, {1: "140", 4: "6", 6: "7"})
    expect(tablet.ruling).to_contain_text("The pushes come to $153.00, and $27.00 was due in all")
    expect(tablet.button("Print slip")).to_have_count(0)
    tablet.tap("Change a push", "1", "4")
    expect(tablet.verdicts).to_have_text("The push was right")


def test_dispute_opens_on_the_hand_in_view(tablet):
    dispute_the_quartered_pot(tablet)
    tablet.play_third_street()
    tablet.tap("Fold", "Fold", "Dispute")
    expect(tablet.button("The followed hand")).to_have_attribute("aria-pressed", "true")
    expect(tablet.ruling).to_contain_text("Enter what each live seat was pushed")
    tablet.tap("Showdown", "Dispute")
    expect(tablet.verdicts).to_have_text("Seat 4 owes $7.00 to seat 6")


def test_cards_typed_over_the_last_hands_do_not_meet_its_pushes(tablet):
    dispute_the_quartered_pot(tablet)
    tablet.tap("Showdown")
    tablet.place(4, 1).tap()
    tablet.type_cards("8c 8d 8h 8s 5c 5d 6c")
    tablet.tap("Dispute")
    expect(tablet.ruling).to_contain_text("The hand has changed since these pushes were entered")
    tablet.tap("Clear the pushes")
    expect(tablet.field("Seat 4 pushed")).to_have_value("")


def test_new_in_a_dispute_leaves_the_followed_hand(tablet):
    tablet.play_third_street()
    tablet.tap("Fold", "Fold", "Dispute")
    push(tablet, {5: "16"})
    tablet.tap("New")
    expect(tablet.field("Seat 5 pushed")).to_have_value("")
    tablet.tap("Follow a hand")
    expect(tablet.payouts.first).to_contain_text("$9.00")


def test_an_earlier_hand_is_disputed_by_its_own_settings(tablet, new_tablet):
    tablet.play_third_street()
    tablet.tap("Fold", "Fold", "Next hand")
    tablet.fill({"Small bet": "15", "Big bet": "30"})
    tablet.tap("Done", "Deal", "Dispute")
    tablet.field("Earlier hands").select_option(index=1)
    push(tablet, {2: "9", 5: "0"})

    expect(tablet.ruling).to_contain_text("An earlier hand")
    expect(tablet.verdicts).to_have_text("Seat 2 owes $9.00 to seat 5")
    expect(new_tablet(tablet.copy_link()).ruling.locator("code")).to_have_text(tablet.ruling_id())
    tablet.tap("Follow a hand")
    expect(tablet.ruling).to_contain_text("Deal third street")


def test_a_showdown_is_kept_when_new_clears_it(tablet):
    dispute_the_quartered_pot(tablet)
    tablet.tap("Showdown", "New")
    tablet.settings()
    tablet.choose("Game", "Razz")
    tablet.tap("Dispute")
    expect(tablet.verdicts).to_have_count(0)
    tablet.field("Earlier hands").select_option(index=1)
    expect(tablet.verdicts).to_have_text("Seat 4 owes $7.00 to seat 6")


def test_one_ruling_says_who_owes_whom_and_whether_it_is_too_late(tablet):
    dispute_the_quartered_pot(tablet)
    tablet.tap("Is it too late?")
    expect(tablet.ruling).to_contain_text("Has the next hand begun?")
    tablet.tap("No")
    expect(tablet.verdicts).to_have_text(["Seat 4 owes $7.00 to seat 6", "In time"])
    tablet.tap("Yes")
    expect(tablet.verdicts).to_have_text(["Seat 4 owes $7.00 to seat 6", "Too late"])


def test_every_fault_is_listed_beside_the_push(tablet):
    tablet.play_third_street()
    tablet.tap("Floor", "Seat 2", "Fold", "Floor", "Bet or raise…", "2", "5", "It stands")
    tablet.tap("Fold", "Dispute")
    push(tablet, {7: "26"})
    expect(tablet.ruling.locator(".fault")).to_have_count(2)
    expect(tablet.verdicts).to_have_text("The push was right")


def test_a_push_is_not_called_right_while_a_live_hand_is_unshown(tablet):
    tablet.run_out_all_in()
    tablet.tap("Dealt face down", "Dispute")
    push(tablet, {2: "0", 5: "22"})
    expect(tablet.verdicts).to_have_text("The push could not be checked")
    expect(tablet.seat(2)).to_contain_text("All-in")
