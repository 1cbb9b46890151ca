"""The main flows once more, in Firefox and by touch."""

import shutil

import pytest

from harness.serving import serving
from tests.page.firefox import firefox
from tests.page.tablet import LANDSCAPE, LINK, PHONE, QUARTERED, STAKES
from tests.page.tools import FAULTS_OF_FIT, KEPT, lacking


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        lacking("Firefox is not installed: `apt install firefox-esr`")
    with firefox(program, tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture
def fox(running):
    yield running
    assert running.errors == []


def test_a_showdown_is_tapped_typed_shown_and_disputed_on_a_phone(fox, server):
    fox.open(server.url, PHONE)
    fox.pick(QUARTERED[1])
    assert fox.run(FAULTS_OF_FIT) == []
    fox.type("Type cards", f"{QUARTERED[4]} / {QUARTERED[6]}")
    fox.tap("Pot", "2", "7", "Done")
    fox.expect(".tiles", "Seat 1 $14.00Seat 2 $6.00Seat 3 $7.00")
    assert fox.run(FAULTS_OF_FIT) == []
    fox.tap("Show players")
    fox.expect("dialog[open]", "The odd chip goes to seat 3")

    fox.tap("Close", "Dispute", "Seat 1 pushed", "1", "4", "Next", "1", "3", "Next", "0", "Done")
    fox.expect(".verdict", "Seat 2 owes $7.00 to seat 3")


def test_a_hand_is_followed_double_tapped_reloaded_and_mended(fox, server):
    fox.open(server.url, LANDSCAPE)
    fox.tap("Follow a hand", "Add seat 2", "Add seat 5", "Add seat 7")
    for label, amount in (STAKES | {"Each stack": "200"}).items():
        fox.type(label, amount)
    fox.tap("Done", "Deal")
    fox.pick("2c Ks 9d")
    fox.tap("Bring in $3.00", "Complete to $10.00")
    fox.expect(".dock", "seat 7 to act")
    fox.double_tap("Fold", then="Call $7.00")
    fox.tap("Call $7.00")
    fox.expect(".verdict", "Deal fourth street")

    fox.reload()
    fox.tap("Undo")
    fox.expect(".verdict", "Seat 2 to act")
    fox.tap("seat 7 fold", "Call $10.00")
    fox.expect(".pots", "Pot · $26.00")
    assert fox.run(FAULTS_OF_FIT) == []


def test_a_version_1_link_opens_is_copied_and_prints(fox, server):
    fox.open(server.url + LINK, LANDSCAPE)
    fox.expect(".ruling code", "67f798373242fff47876")
    fox.tap("Copy link")
    fox.expect(".ruling-tools", "Link copied")
    fox.send("browsingContext.print", context=fox.tab)
    fox.expect("#slip", "Floor signature")


def test_it_loads_as_last_known_with_the_server_gone(fox, tmp_path):
    with serving(tmp_path / "log") as served:
        fox.open(served.url, LANDSCAPE)
        fox.tap("Irregularity", "The wrong player brought in", "No")
        fox.expect(".verdict", "Put right")
        fox.run(KEPT)
    fox.reload()
    fox.expect(".notices", "The ruling is as last known")
    fox.expect(".verdict", "Put right")
