import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.page.tablet import LINK, PHONE, STAKES, STORE, TASKS, fragment_of
from tests.page.tools import lacking

SMALLEST_POINTS = """() => Math.min(...[...document.querySelectorAll("#slip :not(svg *)")]
  .map((part) => parseFloat(getComputedStyle(part).fontSize) * 0.75))"""


@pytest.fixture
def printed(tmp_path):
    """The text of each page that a tablet prints."""
    if not shutil.which("pdftotext"):
        lacking("reading the printed slip needs pdftotext: `apt install poppler-utils`")

    def pages(tablet, paper="Letter"):
        tablet.page.pdf(path=tmp_path / "slip.pdf", format=paper)
        command = ["pdftotext", "-raw", tmp_path / "slip.pdf", "-"]
        text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return pages


def eight_seats_all_in():
    """Seven pots, with a tie for low in most, and a long name at every seat."""
    hands = [
        "Ks Kd Kh 9c 9d 8s",
        "Qs Qd Qh 9s Tc Jd",
        "Ts Td Th 9h Jc Jh",
        "6s 6d 6h 5s 5d 7c",
        "Ad 2s 3d 4s 7s Qc",
        "Ah 2c 3c 4h 7h Kc",
        "As 2d 3h 4c 5c 6c",
        "Ac 2h 3s 4d 5h 8c",
    ]
    seats = {
        seat: {
            "name": f"The player with a long name at seat {seat}",
            "cards": cards.split(),
            "putIn": {"text": str(1001 * seat + 7), "unit": "dollars"},
        }
        for seat, cards in enumerate(hands, 1)
    }
    showdown = {"seats": seats, "way": "putIn", "community": "Js", "rake": {"text": "5"}}
    return fragment_of({"version": 1, "sheets": {"showdown": showdown}})


def test_the_slip_holds_the_whole_ruling(new_tablet, server, printed):
    tablet = new_tablet(server.url + LINK)
    tablet.page.clock.set_fixed_time("2026-03-04T12:00:00")
    tablet.fill({"Pot": "31"})
    tablet.page.evaluate("() => { window.print = () => { window.printing = true; }; }")
    tablet.tap("Done", "Print slip")
    assert tablet.page.evaluate("window.printing")

    (page,) = printed(tablet)
    for part in (
        "A full house, kings full of nines",
        "Pot · $31.00",
        "Smallest chip: $1.00",
        "Robert's Rules of Poker",
        "Odd chip low: lowest card",
        "The odd chip goes to seat 6",
        tablet.ruling_id(),
        "Mar 4, 2026",
        "Floor signature",
    ):
        assert part in page
    expect(tablet.page.locator("#slip .held svg")).to_have_count(21)

    tablet.fill({"Pot": ""})
    assert printed(tablet) == ["There is no ruling to print yet."]


def test_eight_seats_with_side_pots_run_on_rather_than_go_below_9_pt(new_tablet, server, printed):
    tablet = new_tablet(server.url + eight_seats_all_in(), size=PHONE)
    expect(tablet.ruling.locator(".pot")).to_have_count(7)
    last_reason = tablet.ruling.locator(".explanation li").last.text_content().split()[:4]
    for paper in ("Letter", "A4"):
        whole = " ".join(printed(tablet, paper))
        assert "Side pot 6" in whole
        assert " ".join(last_reason) in whole
        assert whole.endswith("Dealer signature")
    assert tablet.page.evaluate(SMALLEST_POINTS) == 9


def test_a_hands_slip_marks_its_seats_and_carries_the_reference(tablet, printed):
    tablet.settings()
    tablet.fill({"Table number": "12", "Dealer": "0831"})
    tablet.start_hand({2: "11", 5: "200", 7: "200"}, STAKES | {"Hand number": "4471"})
    tablet.pick("2c Ks 9d")
    tablet.tap("Complete to $10.00", "Call $10.00", "Fold", "Hide")
    expect(tablet.verdicts).to_have_text("Deal fourth street")

    (page,) = printed(tablet)
    for part in ("Table: 12 · Dealer: 0831 · Hand: 4471", "2 All-in", "7 Folded", "seat 7 fold"):
        assert part in page


def test_every_kind_of_ruling_prints_one_page(new_tablet, printed):
    tablet = new_tablet(stored={"studfloor": STORE})
    for task in TASKS:
        tablet.tap(task)
        ruling_id = tablet.ruling_id()
        (page,) = printed(tablet)
        assert ruling_id in page
