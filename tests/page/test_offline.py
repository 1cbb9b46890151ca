"""Over trusted HTTPS, through the room's own proxy: installing, no network, and an upgrade."""

import shutil
import ssl
import subprocess
from base64 import b64encode
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import expect

import studfloor
from harness.balancer import NGINX, balancing, make_secrets
from harness.serving import free_port, serving
from tests.page.tablet import LANDSCAPE, QUARTERED_PAYS, Tablet
from tests.page.tools import KEPT, lacking


@pytest.fixture(scope="module")
def secrets(tmp_path_factory):
    if not NGINX:
        lacking("nginx is not installed.")
    return make_secrets(tmp_path_factory.mktemp("room") / "secrets")


@pytest.fixture(scope="module")
def trusting(launch, secrets):
    """A browser that trusts the room's certificate, and no other that is self-signed."""
    command = ["openssl", "x509", "-pubkey", "-noout", "-in", secrets.certificate]
    pem = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    key = ssl.PEM_cert_to_DER_cert(pem.replace("PUBLIC KEY", "CERTIFICATE"))
    browser = launch(
        f"--ignore-certificate-errors-spki-list={b64encode(sha256(key).digest()).decode()}"
    )
    yield browser
    browser.close()


@pytest.fixture
def open_behind_proxy(trusting, secrets, tmp_path):
    @contextmanager
    def opened(port):
        with balancing(tmp_path / "nginx", secrets, port, port) as proxy:
            tablet = Tablet(trusting, proxy.url, LANDSCAPE, {}, service_workers="allow")
            tablet.page.evaluate(KEPT)
            yield tablet
        tablet.page.wait_for_load_state()
        assert tablet.errors == []

    return opened


def test_it_can_be_installed_and_a_link_is_copied(open_behind_proxy, server):
    with open_behind_proxy(server.port) as tablet:
        devtools = tablet.page.context.new_cdp_session(tablet.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as every test is

        tablet.enter_quartered_pot()
        link = tablet.copy_link()
        assert link.startswith("https://")
        tablet.page.goto(link)
        expect(tablet.alert).to_contain_text("A ruling from a link")
        tablet.expect_payouts(QUARTERED_PAYS)


def test_it_loads_with_the_network_down_as_last_known_and_says_so(open_behind_proxy, server):
    with open_behind_proxy(server.port) as tablet:
        tablet.play_third_street()
    tablet.page.context.new_cdp_session(tablet.page).send("Network.clearBrowserCache")
    tablet.page.reload()

    expect(tablet.alert).to_contain_text("No connection to the server. The ruling is as last known")
    expect(tablet.verdicts).to_have_text("Seat 7 to act")
    expect(tablet.seat(5)).to_contain_text("Stack $189.00")
    tablet.tap("Fold")
    expect(tablet.seat(7)).to_contain_text("Folded")
    expect(tablet.ruling).to_contain_text("No ruling until the server answers")
    assert tablet.errors == []


def test_an_upgrade_arrives_on_the_next_load_and_is_kept_in_turn(open_behind_proxy, tmp_path):
    upgraded = shutil.copytree(Path(studfloor.__file__).parent, tmp_path / "next/studfloor")
    screen = upgraded / "page/screens/short-deck.js"
    screen.write_text(screen.read_text().replace('title: "Short deck"', 'title: "Thin deck"'))
    port, log = free_port(), tmp_path / "log"
    with ExitStack() as first:
        first.enter_context(serving(log, port=port))
        with open_behind_proxy(port) as tablet:
            tablet.enter_quartered_pot()
            first.close()
            with serving(log, port=port, env={"PYTHONPATH": str(upgraded.parent)}):
                tablet.page.reload()
                expect(tablet.button("Thin deck")).to_be_visible()
                tablet.expect_payouts(QUARTERED_PAYS)
                tablet.page.evaluate(KEPT)
            tablet.page.reload()
            expect(tablet.button("Thin deck")).to_be_visible()
            expect(tablet.alert).to_contain_text("could not answer")
