"""An irregularity, and a deck that runs short."""

import requests
from playwright.sync_api import expect


def test_the_irregularities_are_the_servers_own_and_can_be_searched(tablet, server):
    events = requests.get(f"{server.url}/v1/irregularities", timeout=10).json()["events"]
    listed = tablet.page.locator(".events button")
    tablet.tap("Irregularity")
    expect(listed).to_have_text([event["title"] for event in events])
    tablet.fill({"Search": "Raise string"})
    expect(listed).to_have_text(["A player raised in more than one motion"])


def test_an_irregularity_asks_one_question_at_a_time_and_only_those_that_matter(tablet):
    asked = tablet.page.locator(".fact p")
    tablet.tap("Irregularity", "A last card was dealt face up")
    expect(asked).to_have_text(["Is that player all-in?"])
    tablet.tap("No")
    expect(asked).to_have_text(["Is that player all-in?", "Was it the first last card dealt?"])
    tablet.page.locator(".fact.wanted").get_by_role("button", name="No").tap()
    expect(tablet.verdicts).to_have_text("Play on")

    tablet.button("Yes").first.tap()
    expect(asked).to_have_count(1)
    expect(tablet.verdicts).to_have_text("Play on")

    tablet.tap("Something else", "Is it too late for a misdeal?", "2")
    expect(tablet.verdicts).to_have_text("Too late")


def test_a_book_with_no_entry_gives_the_others(tablet):
    tablet.tap("Irregularity", "A door card was dealt face down")
    expect(tablet.verdicts).to_have_text("The floor decides")
    expect(tablet.ruling).to_contain_text("WSOP 2024 Tournament Rules: put right")


def test_a_short_deck(tablet):
    tablet.tap("Short deck", "8")
    tablet.fill({"Cards in the stub, without the burns": "10"})
    expect(tablet.ruling).to_contain_text("at most 1 card")
    tablet.tap("5")
    expect(tablet.verdicts).to_have_text("Deal")

    tablet.tap("8", "I counted the cards dealt")
    count = tablet.field("Cards dealt to players, with folded hands")
    expect(count).to_have_attribute("aria-invalid", "true")
    count.fill("48")
    expect(tablet.ruling.locator(".verdict")).to_have_text("Reshuffle and community card")
    expect(tablet.ruling).to_contain_text("Turn one card face up in the middle")
