"""One log line and one count for each request."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from .logs import write_line

LOGGED = "studfloor.logged"  # the key in the WSGI environment under which views add to the line

_METHODS = {"GET", "HEAD", "POST", "OPTIONS", "PUT", "PATCH", "DELETE"}
_REQUEST_ID = re.compile(r"[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 1, 10)


class Observer:
    """WSGI middleware. A path or id that could be a caller's own text is never recorded."""

    def __init__(self, app: WSGIApplication, paths: Collection[str]) -> None:
        self._app = app
        self._paths = paths
        self._registry = CollectorRegistry()
        requests = Counter(
            "studfloor_requests", "Requests answered.", ["path", "status"], registry=self._registry
        )
        seconds = Histogram(
            "studfloor_request_duration_seconds",
            "Time to answer, with reading the body.",
            ["path"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        self._requests = cache(requests.labels)
        self._seconds = cache(seconds.labels)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = os.urandom(16).hex()
        path = environ["PATH_INFO"] if environ["PATH_INFO"] in self._paths else "other"
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
        line: dict[str, object] = {"request_id": request_id, "method": method, "path": path}
        line["status"] = line["duration_ms"] = line["ruling_id"] = None
        environ[LOGGED] = line

        def start(
            status: str, headers: list[tuple[str, str]], *error: Any
        ) -> Callable[[bytes], object]:
            line["status"] = int(status[:3])
            headers.append(("X-Request-ID", request_id))
            return start_response(status, headers, *error)

        body = self._app(environ, start)
        seconds = perf_counter() - started
        line["duration_ms"] = round(seconds * 1000, 3)
        self._requests(path, line["status"]).inc()
        self._seconds(path).observe(seconds)
        write_line(line)
        return body

    def metrics(self) -> bytes:
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        multiprocess.MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)
