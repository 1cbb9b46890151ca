"""Answers and problems as HTTP replies."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

import msgspec
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from ..api.problems import Problem, ProblemError
from ..explain.service import Refusal
from .logs import describe
from .observer import LOGGED

JSON_TYPE = "application/json"
PROBLEM_TYPE = "application/problem+json"
OK = "200 OK"

encode = msgspec.json.Encoder().encode

_ADVICE = {401: ("WWW-Authenticate", "Bearer"), 503: ("Retry-After", "1")}


class Reply(NamedTuple):
    """In the order that Flask's `Response` takes."""

    body: Iterable[bytes]
    status: str
    headers: list[tuple[str, str]]


def json_reply(answer: object, status: str = OK, media_type: str = JSON_TYPE) -> Reply:
    body = encode(answer)
    return Reply([body], status, [("Content-Type", media_type), ("Content-Length", str(len(body)))])


def problem_reply(problem: Problem) -> Reply:
    status = problem["status"]
    reply = json_reply(problem, f"{status} {HTTPStatus(status).phrase}", PROBLEM_TYPE)
    if status in _ADVICE:
        reply.headers.append(_ADVICE[status])
    return reply


def error_reply(error: Exception, environ: WSGIEnvironment) -> Reply:
    problem = as_problem(error, environ)
    environ[LOGGED]["code"] = problem["code"]
    reply = problem_reply(problem)
    if isinstance(error, MethodNotAllowed):
        reply.headers.append(("Allow", _allowed(error)))
    return reply


def as_problem(error: Exception, environ: WSGIEnvironment) -> Problem:
    """A failure of our own is also noted for the request's log line."""
    if isinstance(error, ProblemError):
        return error.problem
    if not isinstance(error, HTTPException):
        environ[LOGGED]["error"] = describe(error)
        return ProblemError(500, "internal_error", Refusal.FAILED.say()).problem
    if isinstance(error, NotFound):
        detail = Refusal.NO_SUCH_ADDRESS.say()
    elif isinstance(error, MethodNotAllowed):
        detail = Refusal.WRONG_METHOD.say(methods=_allowed(error))
    else:
        detail = Refusal.NOT_SERVED.say(reason=error.name)
    return ProblemError(error.code or 400, error.name.lower().replace(" ", "_"), detail).problem


def _allowed(error: MethodNotAllowed) -> str:
    return ", ".join(sorted(error.valid_methods or ()))
