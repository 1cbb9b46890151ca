"""The Flask application."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from flask import Flask, Response, request
from flask_cors import CORS
from prometheus_client import CONTENT_TYPE_LATEST

from .. import __version__
from ..api.endpoint import Endpoint
from ..api.endpoints import CATALOGUES, ENDPOINTS
from ..api.endpoints.health import HealthAnswer
from ..api.house import House
from ..api.ruling import Ruling
from .auth import key_check
from .body import read_json
from .observer import LOGGED, Observer
from .openapi import openapi_document, openapi_yaml
from .pages import add_pages
from .responses import RulingResponse, json_response, problem_response
from .settings import Settings


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.register_error_handler(Exception, problem_response)
    if settings.api_keys:
        app.before_request(key_check(settings.api_keys))
    if settings.allowed_origins:
        CORS(
            app, origins=list(settings.allowed_origins), expose_headers="X-Request-ID", max_age=600
        )

    def get(path: str, view: Callable[[], Response]) -> None:
        app.add_url_rule(path, path, view)

    for name, endpoint in ENDPOINTS.items():
        view = partial(_rule, endpoint, settings.room)
        app.add_url_rule(f"/v1/{name}", name, view, methods=["POST"])
    for name, (_, catalogue) in CATALOGUES.items():
        get(f"/v1/{name}", partial(_list, catalogue, settings.room))
    get("/healthz", lambda: json_response(HealthAnswer(status="ok", version=__version__)))
    get("/metrics", lambda: Response(observer.metrics(), content_type=CONTENT_TYPE_LATEST))
    get("/openapi.json", lambda: json_response(openapi_document()))
    get("/openapi.yaml", lambda: Response(openapi_yaml(), content_type="application/yaml"))
    add_pages(app)

    observer = Observer(app.wsgi_app, {rule.rule for rule in app.url_map.iter_rules()})
    app.wsgi_app = observer  # type: ignore[method-assign]
    return app


def _rule(endpoint: Endpoint[Any, Ruling], room: House) -> Response:
    environ = request.environ
    answer = endpoint.ask(read_json(environ), room)
    environ[LOGGED]["ruling_id"] = answer["ruling_id"]
    return json_response(answer, RulingResponse)


def _list(catalogue: Callable[[House], Mapping[str, object]], room: House) -> Response:
    return json_response(catalogue(room))
