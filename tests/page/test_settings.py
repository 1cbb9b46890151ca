"""The table follows its profile, but for what the dealer changed. A begun hand follows nothing."""

import json
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from tests.page.tablet import LINK, QUARTERED, QUARTERED_PAYS, SCREENS, STORE, TASKS


class House:
    """Stands for a house file that is reloaded: the page learns of one only by this list."""

    def __init__(self, tablet):
        self.tablet = tablet
        self.listed = requests.get(f"{tablet.origin}/v1/profiles", timeout=10).json()
        self.cash = next(one for one in self.listed["profiles"] if one["name"] == "10-20")
        tablet.settle()
        tablet.page.context.route("**/v1/profiles", lambda route: route.fulfill(json=self.listed))

    def reload(self):
        self.tablet.wake()
        self.tablet.settle()


@pytest.fixture
def cash(new_tablet, room):
    tablet = new_tablet(room.url)
    tablet.settings()
    tablet.tap("10-20")
    return tablet


@pytest.fixture
def house(cash):
    return House(cash)


def changed_here(tablet):
    return tablet.page.get_by_role("group", name="Changed on this tablet")


def test_a_change_in_the_house_is_announced_by_what_changed_and_waits_for_the_next_hand(
    cash, house
):
    cash.tap("Showdown")
    cash.deal(QUARTERED)
    cash.fill({"Pot": "100"})
    expect(cash.ruling).to_contain_text("rake $5.00")
    house.cash["rake_schedule"][0]["cap"] = 600
    house.reload()
    expect(cash.alert).to_have_text("From the next hand: Rake cap $5 → $6OK")
    expect(cash.ruling).to_contain_text("rake $5.00")

    cash.tap("OK", "New")
    cash.deal(QUARTERED)
    cash.fill({"Pot": "100"})
    expect(cash.ruling).to_contain_text("rake $6.00")
    expect(changed_here(cash)).to_have_count(0)


def test_a_change_that_the_hand_already_has_is_not_put_off_to_the_next(cash, house):
    house.cash["rake_schedule"][0]["cap"] = 600
    house.reload()
    cash.tap("Showdown")
    cash.deal(QUARTERED)
    expect(cash.alert).to_have_text("The house has changed: Rake cap $5 → $6OK")


def test_a_followed_hand_keeps_its_drop_and_the_next_cannot_go_back_to_it(cash, house):
    cash.start_hand({2: "200", 5: "200"}, stakes={})
    cash.pick("2c Ks")
    house.cash["rake_schedule"][0]["take"] = 200
    house.reload()
    cash.tap("Complete to $10.00", "Raise to $20.00", "Fold")
    expect(cash.ruling).to_contain_text("Drop: rake $2.00")
    cash.tap("Next hand")
    expect(cash.button("Deal")).to_be_enabled()
    expect(cash.button("Go back to those")).to_have_count(0)
    cash.tap("Deal")
    cash.pick("2c Ks")
    cash.tap("Complete to $10.00", "Raise to $20.00", "Fold")
    expect(cash.ruling).to_contain_text("Drop: rake $4.00")


def test_the_dealers_changes_hold_key_by_key_and_the_house_reaches_every_other(cash, house):
    cash.fill({"Ante": "2", "Drop 1: up to": "4"})
    house.cash["stakes"] |= {"ante": 300, "bring_in": 400}
    house.cash["rake_schedule"][0]["per"] = 2000
    del house.cash["rake_schedule"][1]
    house.reload()
    expect(cash.alert).to_contain_text(
        "Ante $1 → $3 (this tablet keeps its own) · Bring-in $3 → $4 · "
        "Rake for each $10 → $20 · Jackpot $1 → none"
    )
    shown = {"Ante": "2", "Bring-in": "4", "Drop 1: for each": "20", "Drop 1: up to": "4"}
    for label, text in shown.items():
        expect(cash.field(label)).to_have_value(text)

    for task in TASKS:
        cash.tap(task)
        expect(changed_here(cash)).to_contain_text("Ante $3 → $2 · Rake cap $5 → $4")
    cash.settings()
    cash.tap("Put back: Ante $3 → $2", "Showdown")
    expect(changed_here(cash)).to_contain_text("Changed here: Rake cap $5 → $4")
    cash.tap("Use the house’s")
    expect(changed_here(cash)).to_have_count(0)
    cash.settings()
    expect(cash.field("Drop 1: up to")).to_have_value("5")


def test_undo_does_not_bring_back_what_the_house_has_changed(cash, house):
    cash.fill({"Drop 2: takes": "2"})
    house.cash["rake_schedule"][0]["cap"] = 600
    house.reload()
    expect(cash.field("Drop 1: up to")).to_have_value("6")
    expect(cash.button("Undo")).to_be_disabled()


def test_going_back_from_a_mistapped_profile_goes_back_to_the_profile(cash, house):
    cash.fill({"Ante": "2"})
    cash.start_hand({2: "200", 5: "200"}, stakes={})
    cash.pick("2c Ks")
    cash.tap("Bring in $3.00", "Fold", "Next hand")
    cash.settings()
    cash.tap("level-1", "Follow a hand", "Go back to those")
    house.cash["stakes"]["bring_in"] = 400
    house.reload()
    expect(cash.field("Bring-in")).to_have_value("4")
    expect(cash.page.get_by_role("banner")).to_contain_text("Table 10-20")
    expect(cash.page.get_by_role("banner")).not_to_contain_text("TDA")
    expect(changed_here(cash).locator("p")).to_have_text("Changed here: Ante $1 → $2")


def test_a_renamed_profile_is_noticed_on_every_screen_and_followed_in_one_tap(cash, house):
    house.cash["name"] = "ten-twenty"
    house.cash["rake_schedule"][0]["cap"] = 600
    house.reload()
    for task in TASKS:
        cash.tap(task)
        expect(cash.alert).to_contain_text("no longer has “10-20”")
    cash.tap("Follow “ten-twenty”")
    expect(cash.alert).to_have_text("The house has changed: Rake cap $5 → $6OK")


def test_a_change_made_while_the_last_list_is_on_its_way_still_arrives(cash, house):
    held, before = cash.hold("/v1/profiles"), json.dumps(house.listed)
    cash.wake()
    cash.wait_until(lambda: held)
    house.cash["stakes"]["ante"] = 200
    cash.wake()
    held.pop().fulfill(body=before)
    cash.wait_until(lambda: held)
    held.pop().fallback()
    expect(cash.field("Ante")).to_have_value("2")


def test_a_profile_cannot_be_tapped_in_vain_before_the_rulebooks_have_come(cash):
    held = cash.hold("/v1/rulebooks")
    cash.page.reload()
    expect(cash.button("5-10")).to_be_disabled()
    cash.wait_until(lambda: held)
    held[0].continue_()
    cash.tap("5-10")
    expect(cash.field("Small bet")).to_have_value("5")


def test_a_tab_with_an_older_list_does_not_take_a_change_back(cash, house):
    second = cash.second_tab()
    expect(second.field("Ante")).to_have_value("1")
    house.cash["stakes"]["ante"] = 200
    with second.page.expect_response("**/v1/profiles"):
        house.reload()
    for tab in (second, cash):
        expect(tab.field("Ante")).to_have_value("2")


def test_a_begun_showdown_keeps_its_game_until_the_dealer_says_otherwise(tablet):
    tablet.enter_quartered_pot()
    tablet.settings()
    tablet.choose("Game", "Razz")
    tablet.tap("Showdown")
    tablet.expect_payouts(QUARTERED_PAYS)
    expect(tablet.page.get_by_role("banner")).to_contain_text("This hand: Stud High-Low")
    tablet.tap("Use them for this showdown")
    tablet.expect_payouts({4: "$13.00", 6: "$14.00"})


def test_a_stake_put_right_in_a_hand_reaches_only_a_table_that_had_it_wrong(cash):
    cash.start_hand({2: "200", 5: "200"}, stakes={})
    cash.pick("2c Ks")
    cash.page.get_by_role("button", name="stakes and rake").tap()
    cash.fill({"Big bet": "30"})
    expect(changed_here(cash)).to_contain_text("Big bet $20 → $30")

    cash.settings()
    cash.tap("20-40-half-kill", "Follow a hand")
    cash.page.get_by_role("button", name="stakes and rake").tap()
    cash.fill({"Big bet": "20"})
    expect(cash.page.get_by_text("Big bet $20 → $40")).to_be_visible()
    expect(changed_here(cash)).to_have_count(0)


def upgraded(new_tablet, room, store, **usual):
    """A tablet whose first load after the upgrade meets a house file."""
    tablet = new_tablet(room.url + LINK, stored={"studfloor": store})
    House(tablet).listed["default"] |= usual
    tablet.page.goto(room.url)
    return tablet


PLAIN_27 = next(one for one in SCREENS if one["name"] == "a name with control characters")["store"]


def test_what_was_begun_under_the_first_release_takes_no_drop_or_game_from_a_new_house(
    new_tablet, room
):
    upgraded(new_tablet, room, PLAIN_27).expect_payouts(QUARTERED_PAYS)

    tablet = upgraded(new_tablet, room, STORE, game="razz")
    tablet.tap("Follow a hand")
    expect(tablet.verdicts).to_have_text("Seat 5 to act")
    expect(tablet.page.get_by_role("banner")).to_contain_text("This hand: Stud High-Low")


def test_where_the_first_releases_unsaved_rules_matter_the_dealer_is_asked(new_tablet, room):
    tablet = upgraded(new_tablet, room, PLAIN_27, rules={"rulebook": "tda"})
    expect(tablet.ruling).to_contain_text("its rules were not saved")
    tablet.tap("The book alone")
    tablet.expect_payouts(QUARTERED_PAYS)
    tablet.tap("Undo", "The room’s rules")
    tablet.expect_payouts({1: "$14.00", 4: "$7.00", 6: "$6.00"})


def test_an_upgrade_with_no_house_file_warns_of_nothing(new_tablet):
    store = json.loads(STORE)
    store["sheets"]["table"] |= {"overrides": {}, "chip": None}
    tablet = new_tablet(stored={"studfloor": json.dumps(store | {"screen": "hand"})})
    expect(tablet.verdicts).to_have_text("Seat 5 to act")
    expect(tablet.page.locator(".caution, .notice:not(.restored)")).to_have_count(0)


def test_a_showdown_open_under_the_second_release_keeps_its_settings(new_tablet, room):
    store = json.loads((Path(__file__).parent / "version-2/store.json").read_text())
    seats = {seat: {"cards": cards.split()} for seat, cards in QUARTERED.items()}
    pot = {"text": "100", "unit": {"symbol": "$", "decimals": 2}}
    store["sheets"]["showdown"] |= {"seats": seats, "pot": pot}
    store["sheets"]["house"]["profile"] = "level-1"
    tablet = new_tablet(room.url, stored={"studfloor": json.dumps(store | {"screen": "showdown"})})
    expect(tablet.page.get_by_text("From the next hand")).to_be_visible()
    expect(tablet.ruling).to_contain_text("Drop: rake $5.00 · jackpot $1.00")
