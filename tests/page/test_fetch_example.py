"""The manual's `fetch` example, run from another origin."""

import pytest

from harness.serving import serving
from tests.manual import ADDRESS, examples


@pytest.mark.parametrize(("code", "shown"), examples("js", "text"))
def test_the_fetch_example_prints_what_is_shown(browser, server, tmp_path, code, shown):
    settings = {"STUDFLOOR_API_KEYS": "KEY", "STUDFLOOR_ALLOWED_ORIGINS": server.url}
    with serving(tmp_path / "log", env=settings) as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url + "/healthz")
        with page.expect_console_message(lambda message: message.type == "log") as logged:
            page.evaluate(f"async () => {{ {code.replace(ADDRESS, other.url)} }}")
        assert logged.value.text + "\n" == shown
