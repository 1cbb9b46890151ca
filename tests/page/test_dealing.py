"""Setting a hand up, and following the server on the deck, the showdown and the kill."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.page.tablet import PHONE, STAKES

FIRST_SENTENCE = "([line]) => line.firstChild.data"


def test_with_a_profile_the_last_players_are_dealt_in_three_taps(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.settings()
    tablet.tap("10-20", "Who acts")
    tablet.deal({2: "2c", 3: "Ks", 5: "9d", 6: "8h", 8: "Jc"})
    tablet.taps = 0
    tablet.tap("Follow a hand", "Same players: seats 2, 3, 5, 6 and 8", "Deal")
    assert tablet.taps == 3
    tablet.pick("2c Ks 9d 8h Jc")
    tablet.tap("Complete to $10.00", "Short of chips", "4", "Done", "Call $4.00 all-in")
    expect(tablet.seat(2)).to_contain_text("Put in $11.00")
    expect(tablet.seat(3)).to_contain_text("All-in")


def test_a_profile_is_chosen_where_the_hand_is_set_up(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.tap("Follow a hand", "5-10", "Add seat 2", "Add seat 5", "Deal")
    tablet.pick("2c Ks")
    tablet.tap("Bring in $2.00", "Fold", "Next hand")
    expect(tablet.field("Seat 2 starting stack")).to_have_value("")


def test_a_stack_must_be_counted_where_it_limits_the_bet(tablet):
    tablet.settings()
    tablet.tap("No limit", "Follow a hand", "Add seat 2", "Add seat 5")
    tablet.fill({"Ante": "1", "Bring-in": "3"})
    expect(tablet.ruling).to_contain_text("Enter the stacks")


def test_a_phone_says_why_a_short_all_in_changes_the_amounts(new_tablet):
    tablet = new_tablet(size=PHONE)
    tablet.start_hand({2: "200", 5: "7", 7: "200"})
    tablet.pick("2c Ks 9d")
    tablet.tap("Bring in $3.00", "Complete to $6.00 all-in")
    expect(tablet.verdicts).to_have_text("Seat 7 to act")
    reason = tablet.ruling.locator(".explanation li").evaluate_all(FIRST_SENTENCE)
    assert "all-in" in reason
    expect(tablet.ruling.get_by_role("button", name=reason)).to_be_in_viewport(ratio=1)


def test_dead_money_joins_one_pot_and_the_hand_is_dated(tablet):
    tablet.start_hand({2: "50", 5: "50"}, STAKES | {"Dead money": "7"})
    tablet.pick("2c Ks")
    tablet.tap("Bring in $3.00", "Fold")
    expect(tablet.payouts.first).to_contain_text("$9.00")
    sent = [one for one in tablet.requests if one.url.endswith("/v1/hand")][-1].post_data_json
    assert abs(datetime.now(UTC) - datetime.fromisoformat(sent["played_at"])).seconds < 600
    tablet.tap("Next hand")
    expect(tablet.field("Dead money")).to_have_value("")


def check_down_eight_handed(tablet):
    tablet.start_hand(dict.fromkeys(range(1, 9), "200"))
    tablet.type_cards("2c 3c 4c 5c 6c 7c 8c 9c")
    tablet.tap("Bring in $3.00", *["Call $3.00"] * 7)
    for street, suit in {"fourth": "d", "fifth": "h", "sixth": "s"}.items():
        tablet.deal_street(street, " ".join(rank + suit for rank in "23456789"))
        tablet.tap(*["Check"] * 8)


def test_eight_players_are_told_to_turn_a_community_card(tablet):
    check_down_eight_handed(tablet)
    expect(tablet.page.get_by_role("status")).to_contain_text("turn one community card")
    expect(tablet.moves.first).to_have_text("Community card")
    tablet.tap("Dealt face down")
    expect(tablet.ruling).to_contain_text("no last card for each of 8 players")
    tablet.tap("It was a community card")
    tablet.pick("As")
    expect(tablet.verdicts).to_have_text("Seat 8 to act")


def test_a_counted_stub_changes_the_deal(tablet):
    tablet.run_out_all_in()
    expect(tablet.page.get_by_role("status")).to_have_text("Burn, then deal one down to each")
    tablet.choose("Cards in the stub", "Stub: 1")
    expect(tablet.page.get_by_role("status")).to_contain_text("The deck is short")


def test_the_showdown_names_who_shows_and_a_tabled_hand_cannot_muck(tablet):
    tablet.run_out_all_in()
    tablet.tap("Dealt face down")
    expect(tablet.verdicts).to_have_text("Seat 5 to show")
    expect(tablet.button("Seat 2 mucks")).to_be_visible()
    tablet.settings()
    tablet.field("Rulebook").select_option(label="WSOP 2024 Tournament Rules")
    tablet.tap("Use them for this hand", "Follow a hand")
    expect(tablet.seat(2)).to_contain_text("Must show")
    expect(tablet.button("Seat 2 mucks")).to_have_count(0)


def test_a_leg_up_and_then_the_kill_are_carried_from_hand_to_hand(tablet):
    tablet.settings()
    tablet.choose("Game", "Razz")
    tablet.tap("One-third kill")
    tablet.start_hand({2: "500", 5: "500"}, STAKES | {"Small bet": "15", "Big bet": "30"})
    for mark in ("Leg up", "Killer"):
        tablet.pick("Ks 2c")
        tablet.tap("Complete to $15.00", "Raise to $30.00", "Fold", "Next hand")
        expect(tablet.seat(5)).to_contain_text(mark)
        tablet.tap("Deal")
    tablet.pick("Ks 2c")
    expect(tablet.moves).to_have_text(["Fold", "Call $20.00", "Raise to $40.00"])


def test_uncounted_stacks_fit_a_chip_of_any_size(tablet):
    tablet.tap("Follow a hand", "Add seat 2", "Add seat 5")
    stakes = {"Ante": "3", "Bring-in": "3", "Small bet": "6", "Big bet": "12"}
    tablet.fill(stakes | {"Smallest chip": "3"})
    tablet.tap("Hide", "Deal")
    tablet.pick("2c Ks")
    tablet.tap("Bring in $3.00", "Call $3.00")
    expect(tablet.ruling).to_contain_text("Pot · $12.00")
