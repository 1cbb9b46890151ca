from playwright.sync_api import expect


def offered(tablet):
    return tablet.page.get_by_role("region", name="Actions").get_by_role("button")


def deal_street(tablet, street, cards):
    expect(tablet.ruling).to_contain_text(f"Deal {street} street")
    tablet.type_cards(cards)


def run_out_all_in(tablet):
    """Seats 2 and 5 put $11 each in on third street, and the boards are dealt."""
    tablet.start_hand({2: "11", 5: "200"})
    tablet.pick("2c Ks")
    tablet.tap("Complete to $10.00", "Call $10.00")
    for street, cards in {"fourth": "3c Kd", "fifth": "4d 8h", "sixth": "Td 8s"}.items():
        deal_street(tablet, street, cards)


def test_a_hand_is_tapped_through_to_the_payout_and_disputed(tablet):
    tablet.start_hand({2: "200", 5: "200", 7: "200"})
    tablet.pick("2c Ks 9d")
    expect(offered(tablet)).to_have_text(["Bring in $3.00", "Complete to $10.00"])
    tablet.tap("Bring in $3.00")
    expect(offered(tablet)).to_have_text(["Fold", "Call $3.00", "Complete to $10.00"])
    tablet.tap("Complete to $10.00", "Fold", "Call $7.00")
    deal_street(tablet, "fourth", "3c Kd")
    tablet.tap("Bet $10.00", "Raise to $20.00", "Call $10.00")
    tablet.page.reload()
    for street, cards in {"fifth": "4d 8h", "sixth": "Td 8s"}.items():
        deal_street(tablet, street, cards)
        tablet.tap("Check", "Check")
    tablet.tap("Dealt face down", "Bet $20.00", "Call $20.00")
    expect(tablet.ruling).to_contain_text("Order of showing: 5 and 2")
    tablet.pick("Kh 2d 2h Ac 7s Qs")

    tablet.expect_payouts({2: "$51.00", 5: "$52.00"})
    expect(tablet.seat(5)).to_contain_text("Stack $201.00")

    tablet.tap("Dispute", "The followed hand")
    tablet.fill({"Seat 2 pushed": "0", "Seat 5 pushed": "103"})
    expect(tablet.ruling).to_contain_text("Seat 5 owes $51.00 to seat 2")

    tablet.tap("Follow a hand", "Next hand, with these stacks")
    expect(tablet.field("Seat 7 starting stack")).to_have_value("199.00")


def test_a_muck_at_the_showdown_pays_the_other_hand_unseen(tablet):
    run_out_all_in(tablet)
    tablet.tap("Dealt face down", "Seat 2 mucks")

    tablet.expect_payouts({5: "$22.00"})
    expect(tablet.seat(2)).to_contain_text("Mucked")


def test_a_community_card_stands_for_seventh_street(tablet):
    run_out_all_in(tablet)
    tablet.tap("Community card")
    tablet.pick("7s")
    expect(tablet.ruling).to_contain_text("Order of showing: 5 and 2")
    tablet.type_cards("Kh 2d Ac Qs")

    tablet.expect_payouts({2: "$11.00", 5: "$11.00"})


def test_a_correction_that_makes_an_action_illegal_offers_to_take_it_back(tablet):
    tablet.start_hand({2: "200", 5: "200"})
    tablet.pick("3c Ks")
    tablet.tap("Bring in $3.00")
    tablet.place(5, 3).tap()
    tablet.pick("2c")
    expect(tablet.ruling).to_contain_text("Seat 2 cannot bring in")
    expect(offered(tablet)).to_have_count(0)

    tablet.tap("Take back from that action")
    expect(tablet.seat(5)).to_contain_text("To act")


def test_wagers_keep_their_unit_when_the_table_changes(tablet):
    tablet.start_hand({2: "200", 5: "200"})
    tablet.pick("3c Ks")
    tablet.tap("Bring in $3.00")
    tablet.settings()
    tablet.tap("Tournament chips", "Follow a hand")

    expect(tablet.ruling).to_contain_text("This hand was bet in dollars")
    expect(tablet.field("Actions so far")).to_contain_text("bring in $3.00")
