import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.tablet import LANDSCAPE, Tablet

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NO_BROWSER = (
    "the page's tests need Chromium: `apt install chromium`, "
    "or `.venv/bin/playwright install chromium`"
)

expect.set_options(timeout=10_000)  # patience for a busy machine


# Not session scope: Playwright's event loop would still be running under later tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        found = [*filter(None, map(shutil.which, BROWSERS)), playwright.chromium.executable_path]
        if not Path(found[0]).exists():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
        yield playwright.chromium.launch(executable_path=found[0], args=QUIET)


@pytest.fixture
def new_tablet(browser, server):
    """Opens tablets with nothing stored. Any script or CSP error on one fails the test."""
    tablets = []

    def open_tablet(url=server.url, size=LANDSCAPE, stored=None):
        tablets.append(Tablet(browser, url, size, stored or {}))
        return tablets[-1]

    yield open_tablet
    for tablet in tablets:
        tablet.page.context.close()
    assert [error for tablet in tablets for error in tablet.errors] == []


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
