"""Reading a request body of bounded size, in bounded time."""

from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from gunicorn.http.errors import ParseException

from ..api.json_text import MalformedJsonError, parse_json
from ..api.problems import ProblemError

MOST_BYTES = 64 * 1024
DEADLINE_SECONDS = 10


def read_json(environ: WSGIEnvironment) -> Any:
    """The body is JSON whatever its Content-Type says, since curl and fetch default to others."""
    # A chunked body has no length, so one byte too many is asked for.
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if length > MOST_BYTES:
        raise _too_large()
    try:
        with gevent.Timeout(DEADLINE_SECONDS, TimeoutError):
            data = environ["wsgi.input"].read(length or MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise _too_large()
        return parse_json(data)
    except MalformedJsonError as error:
        raise ProblemError(400, "malformed_json", str(error)) from None
    except TimeoutError:
        detail = f"The body did not arrive within {DEADLINE_SECONDS} seconds."
        raise ProblemError(408, "request_timeout", detail) from None
    except (OSError, ParseException):
        detail = "The body was cut short, or its chunks are malformed."
        raise ProblemError(400, "malformed_json", detail) from None


def _too_large() -> ProblemError:
    return ProblemError(413, "too_large", f"The body is over {MOST_BYTES // 1024} KiB.")
