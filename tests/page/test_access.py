"""Fingers, keyboards, small screens, and a page that keeps to itself."""

import pytest
import requests
from playwright.sync_api import expect

from tests.page.tablet import LANDSCAPE, PHONE, PORTRAIT, QUARTERED, STORE, TASKS

FAULTS_OF_FIT = """() => {
  const faults = [];
  for (const control of document.querySelectorAll("#app :is(button, input, select)")) {
    const { width, height, left, right } = control.getBoundingClientRect();
    const name = control.ariaLabel || control.labels[0]?.innerText || control.innerText;
    if (!name) faults.push(`unnamed: ${control.outerHTML}`);
    if (Math.min(width, height) < 44) faults.push(`${name} is ${width} by ${height}`);
    if (left < 0 || right > innerWidth) faults.push(`${name} is off the screen`);
  }
  const boxes = "html, nav button, .panes, .felt, .ruling-body, .amount input";
  for (const box of document.querySelectorAll(boxes)) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.className || box.innerText} spills`);
  }
  return faults;
}"""


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, PHONE], ids=str)
def test_every_screen_fits_with_named_targets_of_44_px(new_tablet, size):
    tablet = new_tablet(size=size, stored={"studfloor": STORE})

    def faults():
        return tablet.page.evaluate(FAULTS_OF_FIT)

    for task in TASKS:
        tablet.tap(task)
        expect(tablet.button("Copy link")).to_be_attached()
        assert faults() == [], task
    tablet.settings()
    assert faults() == []
    tablet.tap("Dispute", "What each put in", "Edit seat 4")
    tablet.fill({"Name": "W" * 100})
    assert faults() == []
    tablet.place(4, 1).tap()
    assert faults() == []
    tablet.fill({"Rake": "1,250.50", "Seat 4 put in": "12,500,000.50"})
    assert faults() == []


def test_a_showdown_needs_only_a_keyboard(tablet):
    keys = tablet.page.keyboard

    def tab_to(control, key="Tab"):
        for _ in range(60):
            keys.press(key)
            if control.evaluate("(control) => control === document.activeElement"):
                return
        pytest.fail(f"{key} never reaches {control}")

    tab_to(tablet.button("ace of spades"))
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        keys.press(key)
    expect(tablet.place(1, 1)).to_have_accessible_name("Seat 1, card 1: two of hearts")
    expect(tablet.picker.get_by_role("status")).to_have_text("Seat 1, card 2")
    keys.press("Control+z")

    tab_to(tablet.field("Type cards"), "Shift+Tab")
    keys.type(" ".join(QUARTERED.values()) + "\n")
    tab_to(tablet.button("Pot"))
    keys.press("Enter")
    keys.type("27\n")
    tablet.expect_payouts({1: "$14.00", 2: "$6.00", 3: "$7.00"})
    expect(tablet.ruling).to_be_focused()


def test_the_page_is_served_under_a_strict_policy(server):
    policy = requests.get(server.url, timeout=10).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_api_docs_render_with_nothing_from_elsewhere(new_tablet, server):
    paths = requests.get(f"{server.url}/openapi.json", timeout=10).json()["paths"]
    docs = new_tablet(f"{server.url}/docs")
    expect(docs.page.locator(".opblock")).to_have_count(sum(map(len, paths.values())))
    assert all(request.url.startswith((server.url, "data:")) for request in docs.requests)
