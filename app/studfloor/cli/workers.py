"""Work on every core, with the results in order and few of them waiting."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import chain, islice
from typing import Any, TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_WORTH_A_POOL = 4  # jobs: fewer are done before the processes would have started
_AHEAD = 3  # jobs for each process

_work: Callable[[Any], Any]  # in a worker


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[_Job], _Result], jobs: Iterable[_Job], processes: int
) -> Generator[tuple[_Job, _Result], None, None]:
    """Each job with its result. Raises `BrokenExecutor` if a process is killed."""
    jobs = iter(jobs)
    first = list(islice(jobs, _WORTH_A_POOL))
    if processes == 1 or len(first) < _WORTH_A_POOL:
        yield from ((job, work(job)) for job in chain(first, jobs))
        return
    from concurrent.futures import Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_start, initargs=(work,))
    waiting: deque[tuple[_Job, Future[_Result]]] = deque()
    try:
        for job in chain(first, jobs):
            waiting.append((job, pool.submit(_do, job)))
            if len(waiting) > _AHEAD * processes:
                oldest, future = waiting.popleft()
                yield oldest, future.result()
        for job, future in waiting:
            yield job, future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    """The work is sent once, so the house keeps its caches from job to job."""
    global _work
    _work = work
    _follow_the_parent()


def _do(job: Any) -> Any:
    return _work(job)


def _follow_the_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive it."""
    from multiprocessing import parent_process

    def exit_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_it, daemon=True).start()
