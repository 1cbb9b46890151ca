"""What a browser opens: the tablet page, and the interactive API docs."""

from flask import Blueprint, Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint

_LOCKED = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_PAGE_POLICY = f"{_LOCKED}; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
# Swagger UI starts from an inline script, and draws with inline styles and data: images.
_DOCS_POLICY = (
    f"{_LOCKED}; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'"
)


def add_pages(app: Flask) -> None:
    page = Blueprint("page", __name__, static_folder="../page", static_url_path="/page")
    page.add_url_rule("/", "index", lambda: page.send_static_file("index.html"))
    config = {"app_name": "studfloor API", "layout": "BaseLayout", "validatorUrl": None}
    docs = get_swaggerui_blueprint("/docs", "/openapi.json", config)
    _register(app, page, _PAGE_POLICY)
    _register(app, docs, _DOCS_POLICY)


def _register(app: Flask, blueprint: Blueprint, policy: str) -> None:
    @blueprint.after_request
    def lock_down(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = policy
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    app.register_blueprint(blueprint)
