"""What only real gunicorn and real sockets can show."""

import contextlib
import errno
import os
import resource
import socket
import subprocess

import pytest
import requests

from harness.serving import STUDFLOOR, serving, wait_until
from studfloor.web.server import MOST_CONNECTIONS
from tests.web.wire import (
    BODY,
    CHUNKED,
    HEAD,
    HEALTH,
    POST,
    answer_on,
    logged_paths,
    paused,
    sending,
)


def is_open_and_silent(connection):
    connection.setblocking(False)
    try:
        connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return True
    finally:
        connection.settimeout(30)
    return False


def test_one_worker_answers_while_clients_stall_or_never_read_and_then_cuts_them_off(server):
    deaf = sending(server, b"GET /openapi.yaml HTTP/1.1\r\nHost: localhost\r\n\r\n" * 150)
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
    with deaf:
        wait_until(lambda: deaf.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) == errno.ECONNRESET)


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


def test_a_body_that_ends_early_gets_no_ruling_even_if_it_is_whole_json(server):
    with sending(server, POST + b"Content-Length: 5000\r\n\r\n" + BODY) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert answer_on(connection)[0] == 400


def test_a_caller_that_waits_to_be_asked_for_its_body_is_asked(server):
    with sending(server, HEAD[:-2] + b"Expect: 100-continue\r\n\r\n") as connection:
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(BODY)
        assert answer_on(connection)[0] == 200


def padded_to_one_read(request):
    """Each read then ends with a request, and the next one is always there to be read."""
    return request.replace(b"Host:", b"Host:" + b" " * (8192 - len(request)))


@pytest.mark.parametrize(
    ("greedy", "most_ahead"),
    [
        ((HEAD + BODY) * 20, 15),
        (padded_to_one_read(HEAD + BODY) * 7, 15),
        (CHUNKED + b"1\r\n \r\n" * 10_000 + b"0\r\n\r\n", 0),
    ],
    ids=["requests sent ahead", "a request always ready", "tiny chunks"],
)
def test_a_bystander_waits_for_about_one_turn_of_each_busy_caller(tmp_path, greedy, most_ahead):
    with serving(tmp_path / "log") as served, contextlib.ExitStack() as stack:
        callers = [stack.enter_context(sending(served, HEALTH)) for _ in range(5)]
        assert {status for status, _ in map(answer_on, callers)} == {200}
        with paused(*served.worker_pids()):
            for caller in callers:
                caller.sendall(greedy)
                stack.enter_context(sending(served, b""))  # new, and ahead of the bystander
            bystander = stack.enter_context(sending(served, HEALTH.replace(b"healthz", b"metrics")))
        for connection in (bystander, *callers):
            assert connection.recv(4) == b"HTTP"
    paths = logged_paths(tmp_path / "log")
    assert paths[: paths.index("/metrics")].count("/v1/showdown") <= most_ahead


def test_a_caller_past_the_connection_limit_is_answered_once_another_leaves(tmp_path):
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, 2 * MOST_CONNECTIONS), most))
    with serving(tmp_path / "log") as served, contextlib.ExitStack() as stack:
        held = [stack.enter_context(sending(served, b"")) for _ in range(MOST_CONNECTIONS - 1)]
        last, waiting = (stack.enter_context(sending(served, HEALTH)) for _ in range(2))
        for _ in range(3):
            assert answer_on(last)[0] == 200
            last.sendall(HEALTH)
        assert is_open_and_silent(waiting)
        held[0].close()
        assert answer_on(waiting)[0] == 200


def started_with(*flags, **env):
    run = subprocess.run(
        [*STUDFLOOR, "--port", "0", *flags],
        env={**os.environ, **env},
        capture_output=True,
        text=True,
        timeout=30,
    )
    return run.returncode, run.stderr


def test_a_bad_setting_stops_the_start_with_a_plain_message():
    assert started_with(STUDFLOOR_WORKERS="many") == (
        1,
        "Error: STUDFLOOR_WORKERS: It must be a whole number from 1 to 256.\n",
    )


def test_a_fault_in_the_house_file_stops_the_start_and_names_the_place(tmp_path):
    (house := tmp_path / "room.toml").write_text("[profiles.nine.rules]\nmax_raise = 4\n")
    code, message = started_with("--house", house)
    assert code == 1
    assert [place for place in ("room.toml", "nine", "max_raise") if place not in message] == []
