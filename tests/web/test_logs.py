"""A log never costs a ruling, and what it loses is counted."""

import json
import os
import resource

import pytest
import requests

from harness.serving import STUDFLOOR, serving, wait_until
from tests.web.wire import BODY, HEAD, HEALTH, POST, answer_on, metric, reload, sending

LOST = "studfloor_log_lines_lost_total"


def redirected(how):
    return ["sh", "-c", f'exec "$@" {how}', "sh", *STUDFLOOR]


def ask(served, request, count):
    with sending(served, b"") as connection:
        for _ in range(count):
            connection.sendall(request)
            assert answer_on(connection)[0] == 200


def test_every_log_line_is_json_and_broken_http_is_not_quoted(tmp_path):
    with serving(tmp_path / "log") as served:
        for data in (BODY + b"\r\n\r\n", POST + b"Authorization Bearer Ks\r\n\r\n"):
            with sending(served, data) as connection:
                assert answer_on(connection)[0] == 400
    log = (tmp_path / "log").read_text()
    assert [json.loads(line).get("status") for line in log.splitlines()].count(400) == 2
    assert "Ks" not in log


@pytest.mark.parametrize("how", ["<&- >&- 2>&-", ">/dev/full 2>&1"], ids=["closed", "full"])
def test_rulings_go_on_while_the_outputs_take_nothing(tmp_path, how):
    with serving(tmp_path / "log", command=redirected(how)) as served:
        ask(served, HEAD + BODY, 50)
        wait_until(lambda: metric(served, LOST, stream="stdout", cause="refused") > 50)
        assert metric(served, LOST, stream="stderr", cause="refused") > 0
    assert served.process.returncode == 0


def test_rulings_and_reloads_go_on_while_nobody_reads_and_after_the_reader_has_gone(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with (
        os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader,
        serving(tmp_path / "log", command=redirected(f">{pipe} 2>&1")) as served,
    ):
        ask(served, HEALTH, 5000)
        assert metric(served, LOST, stream="stdout", cause="unread") > 0
        reload(served)
        ask(served, HEAD + BODY, 1)

        lines = [json.loads(line) for line in reader.read().splitlines()]
        written = sum(line.get("path") == "/healthz" for line in lines)
        asked = metric(served, "studfloor_requests_total", path="/healthz")
        assert written + metric(served, LOST, stream="stdout") == asked + 1  # the first scrape

        reader.close()
        ask(served, HEAD + BODY, 1)
        wait_until(lambda: metric(served, LOST, stream="stdout", cause="refused") > 0)


def test_a_line_that_a_full_disk_cut_short_spoils_no_later_one(tmp_path):
    log = tmp_path / "log"
    with serving(log) as served:
        (worker,) = served.worker_pids()
        wait_until(lambda: "/healthz" in log.read_text())
        _, most = limits = resource.prlimit(worker, resource.RLIMIT_FSIZE)
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (log.stat().st_size + 20, most))
        wait_until(lambda: metric(served, LOST, cause="refused") > 0)
        resource.prlimit(worker, resource.RLIMIT_FSIZE, limits)
        request_id = requests.post(served.url + "/v1/showdown", data=BODY).headers["X-Request-ID"]
        wait_until(lambda: request_id in log.read_text())
    lines = log.read_text().splitlines()
    lines.remove(next(line for line in lines if len(line) == 20))
    assert request_id in [json.loads(line).get("request_id") for line in lines]
