import pytest
from hypothesis import settings

from harness.serving import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`studfloor serve` with its default settings."""
    with serving(tmp_path_factory.mktemp("server") / "log") as served:
        yield served
