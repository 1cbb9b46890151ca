"""A wrong push, an irregularity, and a deck that runs short."""

import requests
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
    expect(tablet.ruling).to_contain_text("The house owes $2.00 to seat 6")
    tablet.fill({"Seat 6 pushed": "7"})
    expect(tablet.ruling).to_contain_text("The push was right")

    tablet.fill({"Rake": "50"})
    expect(tablet.field("Rake")).to_have_accessible_description(
        "The rake of $50.00 is more than the $27.00 in the pot."
    )


def test_the_irregularities_are_the_servers_own(tablet, server):
    events = requests.get(f"{server.url}/v1/irregularities", timeout=10).json()["events"]
    tablet.tap("Irregularity")
    expect(tablet.page.locator(".events button")).to_have_text([e["title"] for e in events])


def test_an_irregularity_asks_for_the_facts_that_its_remedy_turns_on(tablet):
    tablet.tap("Irregularity", "The wrong player brought in")
    expect(tablet.ruling).to_contain_text("Has the next player acted?")
    tablet.tap("No")
    expect(tablet.ruling.locator(".verdict")).to_have_text("Put right")
    tablet.tap("Yes")
    expect(tablet.ruling.locator(".verdict")).to_have_text("Play on")

    tablet.tap("Something else", "Is it too late for a misdeal?")
    tablet.fill({"How many players have acted after the bring-in?": "2"})
    expect(tablet.ruling.locator(".verdict")).to_have_text("Too late")


def test_a_silent_rulebook_says_so_and_gives_the_others(tablet):
    tablet.tap("Irregularity", "A door card was dealt face down")
    expect(tablet.ruling).to_contain_text("No entry in this rulebook")
    expect(tablet.ruling).to_contain_text("WSOP 2024 Tournament Rules: put right")


def test_a_short_deck(tablet):
    tablet.tap("Short deck", "8")
    tablet.fill({"Cards in the stub, without the burns": "10"})
    expect(tablet.ruling.locator(".verdict")).to_have_text("Deal")

    tablet.tap("I counted the cards dealt")
    count = tablet.field("Cards dealt to players, with folded hands")
    expect(count).to_have_attribute("aria-invalid", "true")
    count.fill("48")
    expect(tablet.ruling.locator(".verdict")).to_have_text("Reshuffle and community card")
    expect(tablet.ruling).to_contain_text("Turn one card face up in the middle")
