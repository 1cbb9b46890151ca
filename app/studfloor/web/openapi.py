"""The OpenAPI document, made from the forms that validate requests and the types of the answers."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, get_type_hints

import msgspec
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.yaml_utils import dict_to_yaml

from .. import __version__
from ..api.endpoints import CATALOGUES, ENDPOINTS
from ..api.endpoints.health import HealthAnswer
from ..api.forms import Form, Nested, Reader, Rows
from ..api.house import House
from ..api.problems import Problem
from .responses import PROBLEM_TYPE

_ABOUT = """\
Rulings for Seven-Card Stud High-Low and its sister games. The service keeps nothing, so every \
call is safe to repeat.

Amounts are whole numbers of your smallest unit, such as cents. Cards may be typed as `As`, `as`, \
`10d` or `A♠`, in a list or one string; `??` is a card nobody saw. A null optional field is an \
absent one, except `low_qualifier` and `max_raises`. An unknown field is refused.

`ruling_id` is a digest of the question as understood (names aside), the rules and their revision. \
It proves a re-run on any server, and is no unique key."""

_PROBLEMS = {
    "400": "`malformed_json`: not JSON, a repeated key, NaN or Infinity.",
    "401": "`unauthorized`: the room uses API keys, and none of them was sent.",
    "408": "`request_timeout`: the body did not arrive in time.",
    "413": "`too_large`: the body is over 64 KiB.",
    "422": "`invalid_request`, `duplicate_card` or `illegal_action`.",
}
_KEY_IF_SET: list[dict[str, list[str]]] = [{"apiKey": []}, {}]


@cache
def openapi_yaml() -> str:
    return dict_to_yaml(openapi_document(), {"allow_unicode": True, "width": 100})


@cache
def openapi_document() -> dict[str, Any]:
    plugin = MarshmallowPlugin(schema_name_resolver=_form_name)
    spec = APISpec("studfloor", __version__, "3.1.0", [plugin], info={"description": _ABOUT})
    assert plugin.converter
    plugin.converter.add_attribute_function(_describe_field)  # type: ignore[no-untyped-call]
    spec.components.security_scheme("apiKey", {"type": "http", "scheme": "bearer"})

    def content(kind: type, media_type: str = "application/json", **more: object) -> dict[str, Any]:
        (schema,), parts = msgspec.json.schema_components(
            [kind], ref_template="#/components/schemas/{name}"
        )
        for name, part in parts.items():
            if name not in spec.components.schemas:
                spec.components.schema(name, part)
        return {"content": {media_type: {"schema": schema, **more}}}

    def add(
        path: str, method: str, summary: str, answer: dict[str, Any], *problems: str, **more: object
    ) -> None:
        responses = {
            "200": {"description": summary, **answer},
            **{s: f"Problem{s}" for s in problems},
        }
        operation = {"operationId": path.split("/")[-1].replace("-", "_"), "summary": summary}
        security = {"security": _KEY_IF_SET} if problems else {}
        spec.path(
            path, operations={method: {**operation, **more, "responses": responses, **security}}
        )

    for status, about in _PROBLEMS.items():
        spec.components.response(
            f"Problem{status}", {"description": about, **content(Problem, PROBLEM_TYPE)}
        )
    for name, endpoint in ENDPOINTS.items():
        example = endpoint.example
        sent = {"application/json": {"schema": endpoint.form, "example": example}}
        answer = content(_returned_by(endpoint.answer), example=endpoint.ask(example, House()))
        body = {"required": True, "content": sent}
        add(f"/v1/{name}", "post", endpoint.summary, answer, *_PROBLEMS, requestBody=body)
    for name, (summary, catalogue) in CATALOGUES.items():
        add(f"/v1/{name}", "get", summary, content(_returned_by(catalogue)), "401")
    add("/healthz", "get", "Whether the service is up", content(HealthAnswer))
    metrics = {"content": {"text/plain": {"schema": {"type": "string"}}}}
    add("/metrics", "get", "Prometheus metrics, summed over the workers", metrics, "401")
    # A round trip unshares repeated objects, which YAML would write as anchors.
    document: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(spec.to_dict()))
    for form in _forms(Form):
        if form.__doc__ and (schema := document["components"]["schemas"].get(_form_name(form))):
            schema["description"] = inspect.cleandoc(form.__doc__)
    return document


def _form_name(form: Any) -> str:
    name = (form if isinstance(form, type) else type(form)).__name__
    return name.replace("RequestForm", "Request")


def _forms(base: type[Form]) -> list[type[Form]]:
    return [form for child in base.__subclasses__() for form in (child, *_forms(child))]


def _returned_by(function: Callable[..., object]) -> type:
    kind: type = get_type_hints(function)["return"]
    return kind


def _describe_field(self: Any, field: Reader[Any], ret: dict[str, Any]) -> dict[str, Any]:
    ret.pop("type", None)
    if isinstance(field, Nested):
        form = self.resolve_nested_schema(field.form)
        return {"anyOf": [form, {"type": "null"}]} if field.allow_none else dict(form)
    schema = dict(field.json_schema)
    if isinstance(field, Rows):
        schema["items"] = self.field2property(field.row)
    if field.allow_none:
        types = schema["type"]
        schema["type"] = [*(types if isinstance(types, list) else [types]), "null"]
        if "enum" in schema:
            schema["enum"] = [*schema["enum"], None]
    return schema
