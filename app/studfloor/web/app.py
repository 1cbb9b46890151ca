"""The Flask application."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from flask_cors import CORS
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from .. import __version__
from ..api.endpoint import Catalogue, Endpoint
from ..api.endpoints import CATALOGUES, ENDPOINTS
from ..api.endpoints.health import HealthAnswer
from ..api.house import House
from ..api.json_text import MalformedJsonError, parse_json
from ..api.problems import malformed
from ..api.ruling import Ruling
from .auth import key_check
from .batches import Batches
from .body import ONE_REQUEST, read_body
from .metrics import METRICS
from .observer import observed
from .openapi import openapi_document, openapi_yaml
from .pages import add_pages
from .responses import Reply, error_reply, json_reply
from .settings import Settings

View = Callable[[WSGIEnvironment], Reply]


def create_app(settings: Settings) -> Flask:
    check_key = key_check(settings.admitted_keys)
    rulings: dict[str, View] = {
        f"/v1/{name}": partial(_rule, endpoint, settings.house)
        for name, endpoint in ENDPOINTS.items()
    }
    rulings["/v1/batch"] = Batches(settings.house).reply

    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.register_error_handler(Exception, lambda e: Response(*error_reply(e, request.environ)))
    app.before_request(lambda: check_key(request.environ))
    if settings.allowed_origins:
        # flask-cors would take the brackets of an IPv6 address for a pattern.
        origins = [re.compile(re.escape(o) + r"\Z", re.I) for o in settings.allowed_origins]
        CORS(app, origins=origins, expose_headers=["X-Request-ID", "Retry-After"], max_age=600)

    def add(method: str, path: str, view: View) -> None:
        app.add_url_rule(path, path, lambda: Response(*view(request.environ)), methods=[method])

    for path, view in rulings.items():
        add("POST", path, view)
    for name, catalogue in CATALOGUES.items():
        add("GET", f"/v1/{name}", partial(_list, catalogue, settings.house))
    add("GET", "/healthz", lambda _: json_reply(HealthAnswer(status="ok", version=__version__)))
    add("GET", "/openapi.json", lambda _: json_reply(openapi_document()))
    app.add_url_rule("/openapi.yaml", view_func=_openapi_yaml)
    app.add_url_rule("/metrics", view_func=_metrics)
    add_pages(app)

    shortcut = _with_shortcut(app.wsgi_app, rulings, check_key, bool(settings.allowed_origins))
    app.wsgi_app = observed(shortcut)  # type: ignore[method-assign,assignment]
    return app


def _with_shortcut(
    flask: WSGIApplication,
    rulings: Mapping[str, View],
    check_key: Callable[[WSGIEnvironment], None],
    uses_cors: bool,
) -> WSGIApplication:
    """Flask's request context costs as much as a ruling, which needs it only for CORS headers."""

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        view = environ["REQUEST_METHOD"] == "POST" and rulings.get(environ["PATH_INFO"])
        if not view or (uses_cors and "HTTP_ORIGIN" in environ):
            return flask(environ, start_response)
        try:
            check_key(environ)
            reply = view(environ)
        except Exception as error:
            reply = error_reply(error, environ)
        start_response(reply.status, reply.headers)
        return reply.body

    return dispatch


def _rule(endpoint: Endpoint[Any, Ruling], house: House, environ: WSGIEnvironment) -> Reply:
    try:
        sent = parse_json(read_body(environ, ONE_REQUEST))
    except MalformedJsonError as error:
        raise malformed(error) from None
    return json_reply(endpoint.ask(sent, house))


def _list(catalogue: Catalogue, house: House, _environ: WSGIEnvironment) -> Reply:
    return json_reply(catalogue.answer(house))


def _openapi_yaml() -> Response:
    return Response(openapi_yaml(), content_type="application/yaml")


def _metrics() -> Response:
    return Response(generate_latest(METRICS), content_type=CONTENT_TYPE_LATEST)
