"""Work on every core, with the results in order and few of them waiting."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import chain, islice
from typing import TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_WORTH_A_POOL = 4  # jobs: fewer are done before the processes would have started
_AHEAD = 3  # jobs for each process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[_Job], _Result], jobs: Iterable[_Job], processes: int
) -> Generator[_Result, None, None]:
    """Raises `BrokenExecutor` if a process is killed."""
    jobs = iter(jobs)
    first = list(islice(jobs, _WORTH_A_POOL))
    if processes == 1 or len(first) < _WORTH_A_POOL:
        yield from map(work, chain(first, jobs))
        return
    from concurrent.futures import Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_follow_the_parent)
    waiting: deque[Future[_Result]] = deque()
    try:
        for job in chain(first, jobs):
            waiting.append(pool.submit(work, job))
            if len(waiting) > _AHEAD * processes:
                yield waiting.popleft().result()
        for future in waiting:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive it."""
    from multiprocessing import parent_process

    def exit_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_it, daemon=True).start()
