"""Timing rivals fairly: in turn, several times over, keeping each one's median."""

import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import TypeVar

T = TypeVar("T")

ROUNDS = 5
SIZES = {"2 seats": 2, "7 seats": 7}


def in_turn(*measures: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    taken = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(results) for results in zip(*taken, strict=True)]


def each(call: Callable[[T], object], inputs: Sequence[T]) -> Callable[[], float]:
    """A measure of the microseconds that one call takes."""

    def measure() -> float:
        started = time.perf_counter()
        for item in inputs:
            call(item)
        return (time.perf_counter() - started) / len(inputs) * 1e6

    return measure


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
