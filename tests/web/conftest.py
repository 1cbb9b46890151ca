import pytest

from studfloor.web import logs


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call():
    """A thread writes the log, and must finish while the test's output is still captured."""
    try:
        return (yield)
    finally:
        logs.flush()
