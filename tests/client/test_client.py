import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness.serving import free_port
from studfloor.api import problems
from studfloor.api.endpoints import ENDPOINTS
from studfloor.api.forms import Nested, Rows
from studfloor.client import Client, ProblemError, UnreachableError, inputs
from tests.support import EXAMPLES, ask


@pytest.mark.parametrize("name", ENDPOINTS)
def test_each_endpoint_has_a_method(server, name):
    with Client(server.url + "/") as client:
        assert getattr(client, name.replace("-", "_"))(**EXAMPLES[name]) == ask(
            name, EXAMPLES[name]
        )


def test_so_has_each_listing(server):
    with Client(server.url) as client:
        assert client.health()["status"] == "ok"
        assert (len(client.rulebooks()["rulebooks"]), len(client.irregularities()["events"])) == (
            4,
            55,
        )


def test_the_typed_inputs_have_the_fields_of_the_forms():
    def compare(form):
        typed = getattr(inputs, form.__name__.removesuffix("Form"), None)
        fields = form().fields
        if typed:
            compared.add(typed)
            assert typed.__annotations__.keys() == fields.keys()
            assert typed.__required_keys__ == {name for name in fields if fields[name].required}
        for field in fields.values():
            inner = field.row if isinstance(field, Rows) else field
            if isinstance(inner, Nested):
                compare(inner.form)

    compared = set()
    for endpoint in ENDPOINTS.values():
        compare(endpoint.form)
    assert len(compared) == 20


def test_a_problem_is_raised_with_its_code_and_pointers(server):
    with pytest.raises(ProblemError) as error:
        Client(server.url).bring_in(seats=[{"seat": 1, "up": "2c"}, {"seat": 2, "up": "2c"}])
    assert (error.value.status, error.value.code, error.value.pointers) == (
        422,
        "duplicate_card",
        ["/seats/1/up"],
    )
    assert str(error.value) == "duplicate_card: The two of clubs (2c) is at both seat 1 and seat 2."


class Scripted(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.server.seen.append((self.client_address, self.headers["Authorization"]))
        step = self.server.script.pop(0)
        if step in ("drop", "stall"):
            self.close_connection = True
            self.rfile.read(step == "stall")  # until the client gives up
            return
        status = {"ok": 200, "cut": 200, "html": 502}.get(step, step)
        answer = (
            problems.ProblemError(status, "scripted", "").problem
            if status != 200
            else {"status": "ok"}
        )
        body = b"<html>" if step == "html" else json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body) + (step == "cut")))
        self.end_headers()
        self.wfile.write(body)
        self.close_connection = step == "cut"


@pytest.fixture
def flaky():
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as mock:
        mock.seen, mock.url = [], f"http://127.0.0.1:{mock.server_port}"
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        yield mock
        mock.shutdown()


@pytest.mark.parametrize("failure", ["drop", "stall", "cut", "html", 408, 429, 503])
def test_a_passing_failure_is_retried(flaky, failure):
    flaky.script = [failure, "ok"]
    with Client(flaky.url, timeout=1) as client:
        assert (client.health(), flaky.script) == ({"status": "ok"}, [])


@pytest.mark.parametrize(("status", "attempts"), [(401, 1), (422, 1), (500, 1), (503, 3)])
def test_a_refusal_is_not_retried_and_retries_run_out(flaky, status, attempts):
    flaky.script = [status] * 5
    with Client(flaky.url, retries=2) as client, pytest.raises(ProblemError):
        client.health()
    assert len(flaky.seen) == attempts


def test_calls_share_a_connection_and_carry_the_key(flaky):
    flaky.script = ["ok"] * 3
    with Client(flaky.url, "the-key\n") as client:
        for _ in range(3):
            client.health()
    assert set(flaky.seen) == {(flaky.seen[0][0], "Bearer the-key")}


def test_a_server_that_is_down_is_unreachable():
    with pytest.raises(UnreachableError, match="did not answer"):
        Client(f"http://127.0.0.1:{free_port()}", retries=1).health()
