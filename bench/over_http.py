"""Each endpoint on one worker, beside the echo and PokerKit; then latency, start-up and memory."""

import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

import requests

from harness import deals
from harness.serving import Served, resident_mb, serving
from studfloor.client import Client

from . import wire
from .timing import ROUNDS, SIZES, each, heading, in_turn, row

_DISTINCT = 1000
_SECONDS = 0.6


def run(rng: Random, scratch: Path) -> None:
    log = scratch / "log"
    with (
        serving(log) as ours,
        serving(log, command=(sys.executable, "-m", "bench.rivals")) as rivals,
    ):
        _rates(rng, ours, rivals)
        _client(rng, ours)
        heading("One worker", "measure", "result")
        mixed = [
            wire.encoded(f"/v1/{name}", body) for name, body in deals.mixed_requests(rng, 10_000)
        ]
        cuts = quantiles(wire.latencies(ours.port, mixed, per_second=500), n=100)
        row("median at 500 mixed requests a second", f"{cuts[49] * 1000:.1f} ms")
        row("99th percentile at that rate", f"{cuts[98] * 1000:.1f} ms")
        row(
            "resident memory after all of the above", f"{resident_mb(ours.worker_pids()[0]):.0f} MB"
        )
    starts = []
    for _ in range(ROUNDS):
        with serving(log) as fresh:
            starts.append(fresh.seconds_to_start)
    row("start to first answer", f"{median(starts):.2f} s")


def _rates(rng: Random, ours: Served, rivals: Served) -> None:
    heading("Requests a second", "endpoint", "input", "studfloor", "echo", "of echo", "PokerKit")
    for name, make in deals.REQUESTS.items():
        for size, players in SIZES.items() if name != "irregularity" else [("any event", 0)]:
            bodies = [make(rng, players) for _ in range(_DISTINCT)]
            targets = [(ours.port, f"/v1/{name}"), (rivals.port, "/echo")]
            if name in ("showdown", "best-hands"):
                targets.append((rivals.port, "/pokerkit"))
            mine, echo, *pokerkit = in_turn(
                *[
                    partial(
                        wire.rate, port, [wire.encoded(path, body) for body in bodies], _SECONDS
                    )
                    for port, path in targets
                ]
            )
            beside = "".join(f"{rate:,.0f} ({mine / rate:.1f}x)" for rate in pokerkit)
            row(name, size, f"{mine:,.0f}", f"{echo:,.0f}", f"{mine / echo:.0%}", beside)


def _client(rng: Random, ours: Served) -> None:
    heading("A showdown through the client", "input", "studfloor.client", "plain requests.Session")
    url = f"{ours.url}/v1/showdown"
    with Client(ours.url) as client, requests.Session() as session:
        for size, players in SIZES.items():
            bodies = [deals.showdown_request(rng, players) for _ in range(300)]
            times = in_turn(
                each(lambda body: client.showdown(**body), bodies),
                each(lambda body: session.post(url, json=body).json(), bodies),
            )
            row(size, *[f"{micros / 1000:.2f} ms" for micros in times])
