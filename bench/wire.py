"""A load generator that costs far less than the server it measures. Loopback only."""

import json
import re
import socket
import time
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle

from harness.serving import connect

_LENGTH = re.compile(rb"Content-Length: (\d+)")
_CONNECTIONS = 4  # enough to keep one worker busy


def encoded(path: str, body: object) -> bytes:
    data = json.dumps(body).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data


def rate(port: int, requests: Sequence[bytes], seconds: float) -> float:
    """Answers a second, with the server never idle."""
    upcoming = cycle(requests)
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(port)) for _ in range(_CONNECTIONS)]
        started, answered = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - started) < seconds:
            for connection in connections:
                if answered:
                    _read_answer(connection)
                connection.sendall(next(upcoming))
            answered += _CONNECTIONS
        for connection in connections:
            _read_answer(connection)
        elapsed = time.perf_counter() - started
    return answered / elapsed


def latencies(port: int, requests: Sequence[bytes], per_second: int) -> list[float]:
    """Each is counted from when its request was due, so a slow answer also delays the next."""
    waits = []
    with connect(port) as connection:
        started = time.perf_counter()
        for number, request in enumerate(requests):
            due = started + number / per_second
            time.sleep(max(0, due - time.perf_counter()))
            connection.sendall(request)
            _read_answer(connection)
            waits.append(time.perf_counter() - due)
    return waits


def _read_answer(connection: socket.socket) -> None:
    head, _, body = connection.recv(65536).partition(b"\r\n\r\n")
    length = _LENGTH.search(head)
    if not (length and head.startswith(b"HTTP/1.1 200")):
        raise RuntimeError(f"Not an answer: {head + body!r}")
    if missing := int(length[1]) - len(body):
        with connection.makefile("rb") as rest:
            rest.read(missing)
