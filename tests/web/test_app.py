import json

import pytest

from studfloor.api.endpoints import split
from studfloor.web import logs
from studfloor.web.app import create_app
from studfloor.web.settings import ServerSettings
from tests.support import EXAMPLES, KINGS_FULL, SEVEN_LOW

ORIGIN = "https://floor.example"
KEY = {"Authorization": "Bearer new-key"}
NAMED = {
    "pot": 10,
    "seats": [
        {"seat": 1, "cards": KINGS_FULL, "name": "Somebody"},
        {"seat": 2, "cards": SEVEN_LOW},
    ],
}


@pytest.fixture
def client():
    return create_app(
        ServerSettings(api_keys=("old-key", "new-key"), allowed_origins=(ORIGIN,))
    ).test_client()


@pytest.mark.parametrize("header", ["Bearer old-key", "bearer  new-key "])
def test_any_of_the_keys_admits(client, header):
    assert client.get("/v1/rulebooks", headers={"Authorization": header}).status_code == 200


@pytest.mark.parametrize(
    "path", ["/v1/rulebooks", "/v1/rulebooks/", "/v1/nothing", "/metrics", "/metrics/"]
)
@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer new-ke", "Bearer old-key,new-key", "Basic new-key", "Bearer é"]
)
def test_nothing_else_does(client, path, header):
    response = client.get(path, headers={"Authorization": header})
    assert (response.status_code, response.json["code"]) == (401, "unauthorized")
    assert response.headers["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize("path", ["/healthz", "/docs", "/openapi.yaml"])
def test_the_health_check_and_docs_need_no_key(client, path):
    assert client.get(path).status_code == 200


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [(ORIGIN, ORIGIN), ("https://floor.example.org", None), ("https://floorxexample", None)],
)
def test_only_a_listed_origin_passes_a_browsers_preflight(client, origin, allowed):
    asked = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    response = client.options("/v1/showdown", headers=asked)
    assert (response.status_code, response.headers.get("Access-Control-Allow-Origin")) == (
        200,
        allowed,
    )


def test_a_refusal_is_readable_from_a_listed_origin(client):
    assert (
        client.post("/v1/showdown", headers={"Origin": ORIGIN}).headers[
            "Access-Control-Allow-Origin"
        ]
        == ORIGIN
    )


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_the_body_is_json_whatever_its_content_type(client, content_type):
    body = json.dumps(EXAMPLES["bring-in"]).encode("utf-16")
    assert (
        client.post("/v1/bring-in", data=body, content_type=content_type, headers=KEY).json["seat"]
        == 5
    )


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "/v1/showdown", "{", 400, "malformed_json"),
        ("POST", "/v1/showdown", "", 400, "malformed_json"),
        ("GET", "/v1/nothing", "", 404, "not_found"),
        ("GET", "/v1/showdown", "", 405, "method_not_allowed"),
        ("POST", "/v1/showdown", " " * 65535 + "{}", 413, "too_large"),
        ("POST", "/v1/showdown", " " * 65534 + "{}", 422, "invalid_request"),
        ("POST", "/v1/showdown", "[]", 422, "invalid_request"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_error_is_a_problem_document(client, method, path, body, status, code):
    response = client.open(path, method=method, data=body, headers=KEY)
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert (response.json["status"], response.json["code"]) == (status, code)


def test_a_file_is_cut_into_hands_and_a_bad_request_for_that_is_refused(client):
    answer = client.post("/v1/split", json=split.EXAMPLE, headers=KEY).json
    assert [hand["label"] for hand in answer["hands"]] == ["1", "2"]
    assert client.post("/v1/split", json={}, headers=KEY).json["errors"][0]["pointer"] == "/text"


def logged(capfd):
    logs.flush()
    return capfd.readouterr()


@pytest.mark.parametrize("headers", [KEY, {**KEY, "Origin": ORIGIN}])
def test_a_request_is_one_log_line_without_the_ruling_id_that_would_betray_cards(
    client, capfd, headers
):
    response = client.post("/v1/showdown", json=NAMED, headers=headers, buffered=True)
    line = json.loads(logged(capfd).out)
    assert line.keys() == {"time", "request_id", "method", "path", "status", "duration_ms"}
    assert line["request_id"] == response.headers["X-Request-ID"]
    assert (line["path"], line["status"]) == ("/v1/showdown", 200)


@pytest.mark.parametrize("path", ["/v1/showdown", "/v1/showdown/", "/v1/batch"])
def test_a_hook_on_the_app_sees_every_ruling(path):
    app = create_app(ServerSettings())
    app.before_request(lambda: ("closed", 503))
    assert app.test_client().post(path, json=NAMED).text == "closed"


def test_a_ruling_asked_with_a_trailing_slash_is_logged_and_counted_under_its_own_path(
    client, capfd
):
    def counted():
        line = 'studfloor_requests_total{path="/v1/showdown",status="200"} '
        return float(client.get("/metrics", headers=KEY).text.partition(line)[2].split()[0])

    client.post("/v1/showdown", json=NAMED, headers=KEY)
    before = counted()
    logged(capfd)
    client.post("/v1/showdown/", json=NAMED, headers=KEY)
    assert json.loads(logged(capfd).out)["path"] == "/v1/showdown"
    assert counted() == before + 1


@pytest.mark.parametrize("path", ["/v1/showdown", "/v1/batch", "/v1/showdown/", "//v1/showdown"])
def test_a_ruling_needs_a_key_however_its_path_is_spelt(client, path):
    assert client.post(environ_overrides={"PATH_INFO": path}, json=NAMED).status_code == 401


def test_a_key_file_that_has_been_emptied_admits_nobody(tmp_path):
    client = create_app(ServerSettings(api_keys_file=tmp_path / "keys")).test_client()
    assert client.get("/v1/rulebooks", headers={"Authorization": "Bearer "}).status_code == 401


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [("http://[fd00::1]", True), ("http://f", False), ("http://[fd00::1]:81", False)],
)
def test_an_ipv6_origin_is_no_pattern(origin, allowed):
    client = create_app(ServerSettings(allowed_origins=("http://[fd00::1]",))).test_client()
    response = client.post("/v1/showdown", json=NAMED, headers={"Origin": origin})
    assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


@pytest.mark.parametrize(
    ("sent", "kept"), [("0123456789abcdef" * 2, True), ("KsKdKh9c9dJsQs", False)]
)
def test_a_callers_request_id_is_kept_only_if_it_is_a_uuid(client, sent, kept):
    assert (
        client.get("/healthz", headers={"X-Request-ID": sent}).headers["X-Request-ID"] == sent
    ) == kept


def test_cards_names_and_keys_reach_no_log_even_in_an_exception(client, capfd, caplog, monkeypatch):
    def fail(showdown, rules):
        raise KeyError(f"{showdown} Somebody new-key")

    client.post("/v1/showdown?cards=Ks", json={**NAMED, "Somebody": "Ks"}, headers=KEY)
    client.get("/Ks/Somebody", headers=KEY, buffered=True)
    monkeypatch.setattr("studfloor.poker.settle", fail)
    response = client.post("/v1/showdown", json=NAMED, headers=KEY)

    out, err = logged(capfd)
    assert (response.status_code, json.loads(out.splitlines()[-1])["error"]["type"]) == (
        500,
        "KeyError",
    )
    seen = out + err + caplog.text + response.text + client.get("/metrics", headers=KEY).text
    assert [secret for secret in ("Ks", "Somebody", "new-key") if secret in seen] == []
