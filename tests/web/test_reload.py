"""SIGHUP: the key file and the house file are read again, and no request is dropped."""

import contextlib
import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
import requests

from harness.serving import STUDFLOOR, serving, wait_until
from studfloor.web.settings import load_settings, read_files_again
from tests.support import ROOT
from tests.web.wire import BODY, HEAD, answer_on, reload, sending


def house_text(max_raises):
    return f"[rules]\nmax_raises = {max_raises}\n"


@pytest.fixture
def keys(tmp_path):
    (tmp_path / "keys").write_text("old\nkept")
    return tmp_path / "keys"


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.toml").write_text(house_text(4))
    return tmp_path / "house.toml"


def asked(served, key):
    headers = {"Authorization": f"Bearer {key}"}
    return requests.post(served.url + "/v1/showdown", data=BODY, headers=headers)


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGTERM], ids=["reload", "shutdown"])
def test_a_request_in_flight_outlives_a_reload_or_shutdown_but_its_connection_does_not(
    tmp_path, stop
):
    with serving(tmp_path / "log") as served, contextlib.ExitStack() as stack:
        slow = stack.enter_context(sending(served, HEAD + BODY[:20]))
        idle = stack.enter_context(sending(served, HEAD + BODY))
        assert answer_on(idle)[0] == 200
        served.process.send_signal(stop)
        assert idle.recv(1) == b""
        slow.sendall(BODY[20:] + HEAD + BODY)
        with slow.makefile("rb") as answers:
            assert re.findall(rb"HTTP/1.1 \d+", answers.read()) == [b"HTTP/1.1 200"]


def test_a_slow_request_holds_up_neither_the_next_reload_nor_a_dead_workers_relief(tmp_path, house):
    def max_raises():
        return asked(served, "").json()["rules"]["max_raises"]

    with (
        serving(tmp_path / "log", command=[*STUDFLOOR, "--house", house]) as served,
        sending(served, HEAD + BODY[:20]) as slow,
    ):
        assert max_raises() == 4
        (first,) = served.worker_pids()
        for cap in (5, 6):
            house.write_text(house_text(cap))
            served.process.send_signal(signal.SIGHUP)
            wait_until(lambda cap=cap: max_raises() == cap)
        wait_until(lambda: len(served.worker_pids()) == 2)
        (last,) = set(served.worker_pids()) - {first}
        os.kill(last, signal.SIGKILL)
        wait_until(lambda: set(served.worker_pids()) - {first, last})

        slow.sendall(BODY[20:])
        status, answer = answer_on(slow)
    assert (status, answer["rules"]["max_raises"]) == (200, 4)


def test_no_request_is_dropped_as_a_new_house_file_is_taken_up(tmp_path, house):
    def keep_asking():
        while not done.is_set():
            caps.add(asked(served, "").json()["rules"]["max_raises"])

    done, caps = Event(), set()
    with (
        serving(tmp_path / "log", env={"STUDFLOOR_HOUSE": str(house)}) as served,
        ThreadPoolExecutor(2) as pool,
    ):
        tablets = [pool.submit(keep_asking) for _ in range(2)]
        try:
            wait_until(lambda: 4 in caps)
            house.write_text(house_text(5))
            reload(served)
            wait_until(lambda: 5 in caps)
        finally:
            done.set()
        assert ([tablet.result() for tablet in tablets], caps) == ([None, None], {4, 5})


def test_a_bad_house_file_is_logged_and_left_aside_while_a_key_is_revoked(tmp_path, keys, house):
    env = {"STUDFLOOR_API_KEYS_FILE": str(keys), "STUDFLOOR_HOUSE": str(house)}
    with serving(tmp_path / "log", env=env) as served:
        keys.write_text("kept  # the pit\n")
        house.write_text(house_text('"four"'))
        reload(served)
        assert asked(served, "old").status_code == 401
        assert asked(served, "kept").json()["rules"]["max_raises"] == 4
    assert re.search(r'"ERROR".*house\.toml.*max_raises', (tmp_path / "log").read_text())


@pytest.mark.parametrize(
    ("text", "admitted", "logged"),
    [
        ("kept # the pit\n# old", ("kept",), ""),
        ("kept\nnew for the bar", ("kept",), "Line 2"),
        ("kept\nnéw", ("kept",), "Line 2"),
        ("# old\n# kept", (), "holds no key"),
        ("", (), "holds no key"),
        (None, (), "cannot be read"),
    ],
)
def test_a_key_that_has_left_the_file_is_never_kept(keys, house, text, admitted, logged):
    before = load_settings({"STUDFLOOR_API_KEYS_FILE": str(keys)}, house)
    house.write_text(house_text(5))
    keys.unlink() if text is None else keys.write_text(text)
    after, faults = read_files_again(before)

    assert after.admitted_keys == admitted
    assert [logged in fault for fault in faults] == [True] * bool(logged)
    assert after.house.rules(None).max_raises == 5


@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "  # the pit"])
def test_the_documented_way_to_add_a_key_keeps_the_last_one_whole(tmp_path, ending):
    (command,) = re.findall(r"`([^`]*>> deploy/[^`]*)`", (ROOT / "docs/operations.md").read_text())
    keys = tmp_path / "deploy/secrets/keys/api_keys"
    keys.parent.mkdir(parents=True)
    keys.write_text("old" + ending)
    subprocess.run(["sh", "-c", command], cwd=tmp_path, check=True)

    old, new = load_settings({"STUDFLOOR_API_KEYS_FILE": str(keys)}).admitted_keys
    assert (old, len(new)) == ("old", 64)
