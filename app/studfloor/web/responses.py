"""Answers and problems as HTTP responses."""

from collections.abc import Mapping
from typing import Any
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..api.problems import ProblemError
from .logs import describe
from .observer import LOGGED

PROBLEM_TYPE = "application/problem+json"

_encode = msgspec.json.Encoder().encode


class RulingResponse(Response):
    """Skips Werkzeug's mending of Location headers and HEAD bodies, which a ruling never has."""

    def get_wsgi_response(self, environ: WSGIEnvironment) -> tuple[Any, str, list[tuple[str, str]]]:
        return self.response, self.status, self.headers.to_wsgi_list()


def json_response(answer: Mapping[str, object], kind: type[Response] = Response) -> Response:
    return kind(_encode(answer), content_type="application/json")


def problem_response(error: Exception) -> Response:
    headers = {}
    if isinstance(error, ProblemError):
        problem = error.problem
    elif isinstance(error, HTTPException):
        detail = "There is nothing at this address. The endpoints are listed at /docs."
        if isinstance(error, MethodNotAllowed):
            headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
            detail = f"This address takes {headers['Allow']}."
        elif error.code != 404:
            detail = error.name
        code = error.name.lower().replace(" ", "_")
        problem = ProblemError(error.code or 400, code, detail).problem
    else:
        request.environ[LOGGED]["error"] = describe(error)
        detail = "studfloor failed, and made no ruling. Report the X-Request-ID of this response."
        problem = ProblemError(500, "internal_error", detail).problem
    if problem["status"] == 401:
        headers["WWW-Authenticate"] = "Bearer"
    request.environ[LOGGED]["code"] = problem["code"]
    return Response(_encode(problem), problem["status"], headers, content_type=PROBLEM_TYPE)
