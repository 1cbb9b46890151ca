import os

import pytest

from harness.balancer import NGINX, make_secrets


@pytest.fixture(scope="session")
def needs_nginx():
    if NGINX is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")


@pytest.fixture(scope="session")
def room_secrets(tmp_path_factory):
    return make_secrets(tmp_path_factory.mktemp("room") / "secrets")
