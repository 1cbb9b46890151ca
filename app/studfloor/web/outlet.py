"""Writing lines to an output that may be closed, full or unread, without ever waiting for it."""

import os
import select
from collections.abc import Callable, Iterator

from gevent.monkey import get_original

# A real thread, which may block for good. gevent's stand-ins would take the worker with them.
_start_thread = get_original("_thread", "start_new_thread")
_Queue = get_original("queue", "SimpleQueue")
_sleep = get_original("time", "sleep")

_MOST_WAITING = 4096
_REST_SECONDS = 0.025  # a busy worker's lines gather meanwhile, and share a write
_FLUSH_SECONDS = 1


class Outlet:
    """`lost` hears of lines that found the queue full ("unread"), or that the output "refused"."""

    def __init__(self, descriptor: int, lost: Callable[[str, int], None]) -> None:
        self._descriptor = descriptor
        self._lost = lost
        self._start_afresh()
        os.register_at_fork(after_in_child=self._start_afresh)

    def _start_afresh(self) -> None:
        self._queue = _Queue()
        self._taken = self._settled = 0  # each is added to by one thread only
        self._mid_line = False

    def write(self, line: bytes) -> None:
        if self._taken - self._settled >= _MOST_WAITING:
            self._lost("unread", 1)
            return
        if not self._taken:
            _start_thread(self._run, ())
        self._taken += 1
        self._queue.put(line)

    def flush(self) -> None:
        """Before an exit. What a second does not clear is counted as lost."""
        for _ in range(round(_FLUSH_SECONDS / _REST_SECONDS)):
            if self._settled == self._taken:
                return
            _sleep(_REST_SECONDS)
        self._lost("unread", self._taken - self._settled)

    def _run(self) -> None:
        while True:
            lines = [self._queue.get()]
            lines += [self._queue.get() for _ in range(self._queue.qsize())]
            for group in _whole_writes(lines):
                self._send(b"".join(group))
                self._settled += len(group)
            _sleep(_REST_SECONDS)

    def _send(self, data: bytes) -> None:
        try:
            if self._mid_line:  # the disk filled up part of the way through a line
                os.write(self._descriptor, b"\n")
                self._mid_line = False
            while data:
                written = os.write(self._descriptor, data)
                self._mid_line = not data.endswith(b"\n", 0, written)
                data = data[written:]
        except OSError:
            self._lost("refused", data.count(b"\n"))


def _whole_writes(lines: list[bytes]) -> Iterator[list[bytes]]:
    """Groups that a pipe takes in one piece, so that the workers' lines never interleave."""
    group: list[bytes] = []
    size = 0
    for line in lines:
        if group and size + len(line) > select.PIPE_BUF:
            yield group
            group, size = [], 0
        group.append(line)
        size += len(line)
    yield group


def hold_closed_streams() -> None:
    """Or a caller's socket could be opened as standard output, and be sent the log."""
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        pass
    os.close(descriptor)
