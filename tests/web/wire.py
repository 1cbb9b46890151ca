"""Talking to a real server, where no HTTP library would do as the test needs."""

import http.client
import json
import os
import signal
from contextlib import contextmanager

import requests
from prometheus_client.parser import text_string_to_metric_families

from harness.serving import connect, wait_until
from tests.support import EXAMPLES

BODY = json.dumps(EXAMPLES["showdown"]).encode()
POST = b"POST /v1/showdown HTTP/1.1\r\nHost: localhost\r\n"
HEAD = POST + b"Content-Length: %d\r\n\r\n" % len(BODY)
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


def sending(served, data):
    connection = connect(served.port)
    connection.sendall(data)
    return connection


def answer_on(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def metric(served, name, **labels):
    text = requests.get(served.url + "/metrics").text
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )


def logged_paths(log):
    return [
        line["path"] for line in map(json.loads, log.read_text().splitlines()) if "path" in line
    ]


def reload(served):
    old = set(served.worker_pids())
    served.process.send_signal(signal.SIGHUP)
    wait_until(lambda: old.isdisjoint(served.worker_pids()))


@contextmanager
def paused(worker):
    """All that is sent within the block reaches the worker at the same moment."""
    os.kill(worker, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(worker, signal.SIGCONT)
