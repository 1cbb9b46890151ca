"""gunicorn's gevent worker, made to outlast stalled and oversized requests."""

import contextlib
import socket
from typing import Any

import gevent
import msgspec
from gunicorn import util
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

from ..api.problems import ProblemError
from .body import MOST_BYTES
from .logs import describe, write_line
from .responses import PROBLEM_TYPE

_IDLE_GRACE_SECONDS = 2
_MOST_DRAINED = 16 * 1024 * 1024
_TOO_LONG: dict[type, int] = {LimitRequestLine: 414, LimitRequestHeaders: 431}


class TabletWorker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._between_requests: set[socket.socket] = set()

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self._between_requests.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._between_requests.discard(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        # To reuse a connection gunicorn reads all that is left of a body, however long it runs.
        unbounded = getattr(req.body.reader, "length", MOST_BYTES + 1) > MOST_BYTES
        if unbounded:
            req.force_close()
        self._between_requests.discard(sock)
        try:
            super().handle_request(listener_name, req, sock, addr)
        finally:
            self._between_requests.add(sock)
            if unbounded:  # closing on unread bytes would reset the connection and lose the answer
                util.close_graceful(sock, max_drain=_MOST_DRAINED)

    def handle_exit(self, sig: Any, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn_later(_IDLE_GRACE_SECONDS, self._close_idle_connections)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Replaces gunicorn's, which answers in HTML and logs the bytes that it could not parse."""
        if isinstance(exc, ParseException):
            detail = f"The HTTP request is malformed ({type(exc).__name__})."
            error = ProblemError(_TOO_LONG.get(type(exc), 400), "malformed_request", detail)
        else:
            error = ProblemError(503, "unavailable", "The worker was interrupted. Ask again.")
        problem, body = error.problem, msgspec.json.encode(error.problem)
        write_line({"status": problem["status"], "code": problem["code"], "error": describe(exc)})
        head = (
            f"HTTP/1.1 {problem['status']} {problem['title']}\r\nConnection: close\r\n"
            f"Content-Type: {PROBLEM_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with contextlib.suppress(OSError):
            util.write_nonblock(client, head.encode() + body)

    def _close_idle_connections(self) -> None:
        """They would hold up the exit. A request whose body is still arriving is left to finish."""
        for client in list(self._between_requests):
            with contextlib.suppress(OSError):
                client.shutdown(socket.SHUT_RD)
