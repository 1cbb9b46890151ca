"""What only real gunicorn and real sockets can show."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from harness.serving import STUDFLOOR, connect, serving, wait_until
from tests.support import EXAMPLES

BODY = json.dumps(EXAMPLES["showdown"]).encode()
POST = b"POST /v1/showdown HTTP/1.1\r\nHost: localhost\r\n"
HEAD = POST + b"Content-Length: %d\r\n\r\n" % len(BODY)
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


def sending(served, data):
    connection = connect(served.port)
    connection.sendall(data)
    return connection


def answer_on(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def is_open_and_silent(connection):
    connection.setblocking(False)
    try:
        connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return True
    finally:
        connection.settimeout(30)
    return False


def test_one_worker_answers_while_200_clients_stall_and_then_cuts_them_off(server):
    mid_header = [sending(server, POST + b"Content-Le") for _ in range(100)]
    mid_body = [sending(server, HEAD + BODY[:20]) for _ in range(100)]
    assert requests.post(server.url + "/v1/showdown", data=BODY).status_code == 200
    assert all(map(is_open_and_silent, mid_header + mid_body))

    assert {(status, problem["code"]) for status, problem in map(answer_on, mid_body)} == {
        (408, "request_timeout")
    }
    for connection in mid_header + mid_body:
        with connection:
            assert connection.recv(1) == b""


def test_a_chunked_body_is_read_like_any_other(server):
    assert (
        requests.post(server.url + "/v1/showdown", data=iter([BODY[:9], BODY[9:]])).json()["rake"]
        == 0
    )


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused_not_cut(server, chunked):
    padded = BODY + b" " * 3_000_000
    response = requests.post(
        server.url + "/v1/showdown", data=iter([padded]) if chunked else padded
    )
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_an_endless_chunked_body_is_hung_up_on(server):
    def send_a_gigabyte(connection):
        for _ in range(16_384):
            connection.sendall(b"10000\r\n" + b" " * 0x10000 + b"\r\n")

    with sending(server, CHUNKED) as connection, pytest.raises(ConnectionError):
        send_a_gigabyte(connection)


@pytest.mark.parametrize(
    ("data", "status", "code"),
    [
        (CHUNKED + b"zz\r\n", 400, "malformed_json"),
        (CHUNKED + b"2\r\n{}xx", 400, "malformed_json"),
        (POST + b"Content-Length: 60000\r\n\r\n" + b"[" * 60_000, 400, "malformed_json"),
        (POST + b"Content-Length: -1\r\n\r\n", 400, "malformed_request"),
        (POST + b"Transfer-Encoding: zip\r\n\r\n", 400, "malformed_request"),
        (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n", 414, "malformed_request"),
    ],
    ids=lambda value: str(value)[45:80],
)
def test_broken_http_is_a_problem_document(server, data, status, code):
    with sending(server, data) as connection:
        answered, problem = answer_on(connection)
    assert (answered, problem["code"]) == (status, code)


def test_every_log_line_is_json_and_broken_http_is_not_quoted(tmp_path):
    with serving(tmp_path / "log") as served:
        for data in (BODY + b"\r\n\r\n", POST + b"Authorization Bearer Ks\r\n\r\n"):
            with sending(served, data) as connection:
                assert answer_on(connection)[0] == 400
    log = (tmp_path / "log").read_text()
    assert [json.loads(line).get("status") for line in log.splitlines()].count(400) == 2
    assert "Ks" not in log


def test_metrics_add_up_across_workers_and_survive_one_dying(tmp_path):
    def post(count):
        with ThreadPoolExecutor(4) as pool:
            return list(
                pool.map(
                    lambda _: requests.post(served.url + "/v1/showdown", data=BODY), range(count)
                )
            )

    with serving(tmp_path / "log", workers=2) as served:
        post(60)
        for worker in served.worker_pids():
            os.kill(worker, signal.SIGKILL)
            wait_until(lambda worker=worker: worker not in served.worker_pids())
        post(40)
        text = requests.get(served.url + "/metrics").text
    samples = [
        sample for family in text_string_to_metric_families(text) for sample in family.samples
    ]
    counts = {s.name: s.value for s in samples if s.labels.get("path") == "/v1/showdown"}
    assert (
        counts["studfloor_requests_total"]
        == counts["studfloor_request_duration_seconds_count"]
        == 100
    )


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGTERM], ids=["reload", "shutdown"])
def test_a_request_in_flight_outlives_a_reload_or_shutdown(tmp_path, stop):
    with serving(tmp_path / "log") as served, contextlib.ExitStack() as stack:
        slow = stack.enter_context(sending(served, HEAD + BODY[:20]))
        idle = stack.enter_context(sending(served, HEAD + BODY))
        assert answer_on(idle)[0] == 200
        served.process.send_signal(stop)
        assert idle.recv(1) == b""
        slow.sendall(BODY[20:])
        assert answer_on(slow)[0] == 200


def test_keys_in_a_file_rotate_on_reload_and_a_bad_file_changes_nothing(tmp_path):
    def status(key):
        return requests.get(
            served.url + "/v1/rulebooks", headers={"Authorization": f"Bearer {key}"}
        ).status_code

    def reload_with(text):
        (old,) = served.worker_pids()
        keys.write_text(text)
        served.process.send_signal(signal.SIGHUP)
        wait_until(lambda: old not in served.worker_pids())

    keys = tmp_path / "keys"
    keys.write_text("old")
    with serving(tmp_path / "log", env={"STUDFLOOR_API_KEYS_FILE": str(keys)}) as served:
        for text in ("new", ""):
            reload_with(text)
            assert (status("old"), status("new")) == (401, 200)
    assert "Keeping the old settings" in (tmp_path / "log").read_text()


def test_a_bad_setting_stops_the_start_with_a_plain_message():
    run = subprocess.run(
        STUDFLOOR,
        env={**os.environ, "STUDFLOOR_WORKERS": "many"},
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert (run.returncode, run.stderr) == (1, "Error: STUDFLOOR_WORKERS: Not a valid integer.\n")
