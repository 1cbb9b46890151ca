from playwright.sync_api import expect

from tests.page.tablet import STAKES


def test_a_hand_is_tapped_through_to_the_payout_and_disputed(tablet):
    tablet.start_hand({2: "200", 5: "200", 7: "200"})
    tablet.pick("2c Ks 9d")
    expect(tablet.moves).to_have_text(["Bring in $3.00", "Complete to $10.00"])
    tablet.tap("Bring in $3.00")
    expect(tablet.moves).to_have_text(["Fold", "Call $3.00", "Complete to $10.00"])
    tablet.tap("Complete to $10.00", "Fold", "Call $7.00")
    tablet.deal_street("fourth", "3c Kd")
    tablet.tap("Bet $10.00", "Raise to $20.00", "Call $10.00")
    tablet.page.reload()
    for street, cards in {"fifth": "4d 8h", "sixth": "Td 8s"}.items():
        tablet.deal_street(street, cards)
        tablet.tap("Check", "Check")
    tablet.tap("Dealt face down", "Bet $20.00", "Call $20.00")
    expect(tablet.ruling).to_contain_text("Order of showing: 5 and 2")
    tablet.pick("Kh 2d 2h Ac 7s Qs")

    tablet.expect_payouts({2: "$51.00", 5: "$52.00"})
    expect(tablet.seat(5)).to_contain_text("Stack $201.00")

    tablet.tap("Dispute")
    tablet.fill({"Seat 2 pushed": "0", "Seat 5 pushed": "103"})
    expect(tablet.ruling).to_contain_text("Seat 5 owes $51.00 to seat 2")

    tablet.tap("Follow a hand", "Next hand")
    expect(tablet.field("Seat 7 starting stack")).to_have_value("199")


def test_a_muck_at_the_showdown_pays_the_other_hand_unseen(tablet):
    tablet.run_out_all_in()
    tablet.tap("Dealt face down", "Seat 2 mucks")

    tablet.expect_payouts({5: "$22.00"})
    expect(tablet.seat(2)).to_contain_text("Mucked")


def test_a_community_card_stands_for_seventh_street(tablet):
    tablet.run_out_all_in()
    tablet.tap("Community card")
    tablet.pick("7s")
    expect(tablet.ruling).to_contain_text("Order of showing: 5 and 2")
    tablet.type_cards("Kh 2d Ac Qs")

    tablet.expect_payouts({2: "$11.00", 5: "$11.00"})


def test_a_dealt_hand_keeps_its_game_rules_and_stakes(tablet):
    tablet.play_third_street()
    ruling_id = tablet.ruling_id()
    tablet.settings()
    tablet.choose("Game", "Razz")
    tablet.choose("Rulebook", "WSOP 2024 Live Action Rules")
    tablet.fill({"Small bet": "15", "Big bet": "30"})
    tablet.tap("Who acts")
    tablet.fill({"Small bet": "40", "Big bet": "80"})

    tablet.tap("Follow a hand")
    expect(tablet.ruling.locator("code")).to_have_text(ruling_id)
    expect(tablet.page.get_by_role("banner")).to_contain_text("This hand: Stud High-Low")
    tablet.tap("Fold", "Fold", "Dispute")
    tablet.fill({"Seat 5 pushed": "16"})
    expect(tablet.verdicts).to_have_text("The push was right")
    expect(tablet.ruling.locator(".fault")).to_have_count(0)

    tablet.tap("Follow a hand", "Next hand")
    expect(tablet.page.get_by_text("The settings differ from the last hand’s")).to_be_visible()
    expect(tablet.field("Small bet")).to_have_value("15")
    tablet.tap("Go back to those")
    expect(tablet.field("Small bet")).to_have_value("10")


def test_a_hand_dealt_under_the_wrong_game_is_changed_only_on_request(tablet):
    tablet.start_hand({2: "200", 5: "200"})
    tablet.pick("3c Ks")
    tablet.settings()
    tablet.choose("Game", "Razz")
    tablet.tap("Follow a hand")
    expect(tablet.verdicts).to_have_text("Seat 2 to act")
    tablet.tap("Use them for this hand")
    expect(tablet.verdicts).to_have_text("Seat 5 to act")


def test_a_hand_keeps_its_money_when_the_table_changes_to_chips(tablet):
    tablet.play_third_street()
    tablet.settings()
    tablet.tap("Tournament chips", "Follow a hand")

    expect(tablet.moves).to_have_text(["Fold", "Call $10.00", "Raise to $20.00"])
    expect(tablet.button("Use them for this hand")).to_have_count(0)


def test_the_next_hand_carries_the_table_on(tablet):
    tablet.run_out_all_in()
    tablet.tap("Dealt face down", "Seat 2 mucks", "Edit seat 5", "Button")
    tablet.fill({"Name": "Ana"})
    tablet.page.get_by_role("button", name="stakes and rake").tap()
    tablet.fill({"Rake": "1", "Hand number": "099"})
    tablet.tap("Done", "Next hand")

    expect(tablet.field("Rake")).to_have_value("")
    expect(tablet.field("Hand number")).to_have_value("100")
    expect(tablet.field("Seat 5 starting stack")).to_have_value("210")
    expect(tablet.seat(5).locator(".who")).to_have_text("AnaButton")
    expect(tablet.ruling).to_contain_text("Seat 2 has no chips left")
    expect(tablet.button("Deal")).to_be_disabled()

    tablet.tap("Leaves")
    expect(tablet.seat(2)).to_have_count(0)
    tablet.tap("Undo", "Rebuys", "5", "0", "Done")
    expect(tablet.button("Deal")).to_be_enabled()
    tablet.tap("Undo", "Hide", "Sits out", "Add seat 8")
    tablet.fill({"Seat 8 starting stack": "80"})
    tablet.tap("Done", "Deal")
    tablet.pick("2d Ah")
    expect(tablet.verdicts).to_have_text("Seat 8 to act")
    expect(tablet.seat(2)).to_contain_text("Sitting out")


def test_a_typed_rake_belongs_to_one_hand(tablet):
    tablet.start_hand({2: "50", 5: "50"}, STAKES | {"Rake": "5"})
    tablet.pick("3c Ks")
    tablet.tap("Bring in $3.00", "Complete to $10.00", "Fold")
    expect(tablet.ruling).to_contain_text("The rake is $5.00, from a pot of $8.00.")
    expect(tablet.button("Next hand")).to_have_count(0)
    tablet.tap("That is right")
    expect(tablet.payouts.first).to_contain_text("$3.00")
    tablet.tap("Next hand", "Deal")
    tablet.pick("3c Ks")
    tablet.tap("Bring in $3.00", "Fold")
    expect(tablet.payouts).to_contain_text(["$2.00", "$3.00Uncalled"])


def test_new_on_a_paid_hand_leads_with_the_new_stacks(tablet):
    tablet.play_third_street()
    tablet.tap("Fold", "Fold")
    expect(tablet.button("Next hand")).to_be_visible()
    tablet.tap("New")
    tablet.page.get_by_role("dialog").locator(".primary").tap()
    expect(tablet.field("Seat 5 starting stack")).to_have_value("205")
    tablet.tap("Undo", "New", "The hand was void: back to the old stacks")
    expect(tablet.field("Seat 5 starting stack")).to_have_value("200")


def test_new_at_a_showdown_that_was_paid_by_eye_does_not_lead_with_the_old_stacks(tablet):
    tablet.run_out_all_in()
    tablet.tap("Dealt face down", "New")
    expect(tablet.page.get_by_role("dialog").locator(".primary")).to_have_text("Clear the table")


def test_new_asks_before_it_clears_names_and_stacks(tablet):
    tablet.play_third_street()
    tablet.tap("New", "Cancel")
    tablet.expect_log("seat 2 bring in $3.00", "seat 5 complete to $10.00")

    tablet.tap("New", "The hand was void: back to the old stacks")
    expect(tablet.field("Seat 7 starting stack")).to_have_value("200")
    tablet.tap("New", "Clear the table")
    expect(tablet.seat(7)).to_have_count(0)
    tablet.tap("Undo", "Undo")
    expect(tablet.verdicts).to_have_text("Seat 7 to act")


def test_a_scoop_kills_the_next_hand(tablet):
    tablet.settings()
    tablet.tap("Half kill")
    tablet.fill({"Pot that kills": "20"})
    tablet.run_out_all_in()
    tablet.tap("Dealt face down", "Seat 2 mucks")
    expect(tablet.page.get_by_text("Seat 5 kills the next hand", exact=True)).to_be_visible()

    tablet.tap("Next hand", "Rebuys", "9", "0", "Done", "Deal")
    tablet.pick("Ah 2d")
    expect(tablet.seat(5)).to_contain_text("Killer")
    expect(tablet.moves).to_have_text(["Fold", "Call $15.00", "Raise to $30.00"])


def test_a_spread_limit_bet_is_sized_in_one_more_tap(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.settings()
    tablet.tap("1-5-stud")
    tablet.start_hand({2: "50", 5: "50"}, stakes={})
    tablet.pick("3c Ks")
    tablet.tap("Bring in $1.00", "Raise to $2.00–$6.00")
    expect(tablet.page.locator(".sizes button")).to_have_count(5)
    tablet.tap("Raise to $4.00")
    expect(tablet.moves).to_have_text(["Fold", "Call $3.00", "Raise to $7.00–$9.00"])


def test_a_pot_limit_bet_is_keyed_in_between_the_least_and_the_pot(tablet):
    tablet.settings()
    tablet.tap("Pot limit")
    tablet.start_hand({2: "500", 5: "500"}, {"Ante": "10", "Bring-in": "5", "Least bet": "10"})
    tablet.pick("3c Ks")
    tablet.tap("Bring in $5.00", "Complete to $10.00–$35.00", "4", "0")
    expect(tablet.page.get_by_role("status")).to_have_text("From $10.00 to $35.00.")
    expect(tablet.button("Complete")).to_be_disabled()
    tablet.tap("Delete", "Delete", "2", "2", "Complete")
    tablet.expect_log("seat 2 bring in $5.00", "seat 5 complete to $22.00")


def test_the_floor_kills_a_hand_and_lets_a_short_call_stand(tablet):
    tablet.play_third_street()
    tablet.tap("Floor", "Call for…", "8", "It stands")
    expect(tablet.ruling).to_contain_text("Stood: ")
    tablet.tap("Floor", "Seat 5", "Dead hand")
    expect(tablet.seat(5)).to_contain_text("Dead hand")
    tablet.tap("Fold")
    tablet.expect_log(
        "seat 2 bring in $3.00",
        "seat 5 complete to $10.00",
        "seat 7 call to $8.00 (stood)",
        "seat 5 dead hand",
        "seat 2 fold",
    )
    expect(tablet.payouts.first).to_contain_text("Seat 7")


def test_a_player_declares_all_in_before_seventh_street(tablet):
    tablet.play_third_street()
    tablet.tap("Call $10.00", "Call $7.00")
    for street, cards in {"fourth": "3c Kd 9h", "fifth": "4d 8h Jc", "sixth": "Td 8s Qc"}.items():
        tablet.deal_street(street, cards)
        tablet.tap("Check", "Check", "Check")
    tablet.tap("Dealt face down", "Floor", "Seat 2", "Declares all-in", "Bet $20.00", "Call $20.00")

    expect(tablet.ruling.locator(".pot")).to_contain_text(
        ["Main pot · $33.00", "Side pot 1 · $40.00"]
    )
