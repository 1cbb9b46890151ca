"""The files in some paths, in the order of their names. Nothing is passed over in silence."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..explain.reports import FileFault, LeftOut
from .outcome import Outcome

_SORTED_AT_ONCE = 100_000  # sorting all of a huge folder would take memory


class Found(NamedTuple):
    path: str
    named: bool  # on the command line, and so meant to hold hands


def find(paths: Iterable[str]) -> Iterator[Found | Outcome]:
    seen: set[tuple[int, int]] = set()
    for path in paths:
        if path != "-" and os.path.isdir(path):  # noqa: PTH112 - it never raises
            yield from _walk(path, seen)
        else:
            yield Found(path, named=True)


def cannot_read(path: str, error: OSError) -> Outcome:
    return Outcome(path, None, "unreadable", FileFault.CANNOT_READ.say(cause=error.strerror))


def left_out(path: str, why: LeftOut) -> Outcome:
    return Outcome(path, None, "left_out", why.say())


def _walk(folder: str, seen: set[tuple[int, int]]) -> Iterator[Found | Outcome]:
    """Links are followed, each folder once. A stack, since folders may be nested without end."""
    stack = [_entries(folder, seen)]
    while stack:
        entry = next(stack[-1], None)
        if entry is None:
            stack.pop()
        elif isinstance(entry, str):
            stack.append(_entries(entry, seen))
        else:
            yield entry


def _entries(folder: str, seen: set[tuple[int, int]]) -> Iterator[Found | Outcome | str]:
    """A string is a folder to go into."""
    try:
        status = Path(folder).stat()
        if (status.st_dev, status.st_ino) in seen:
            yield left_out(folder, LeftOut.SEEN_FOLDER)
            return
        seen.add((status.st_dev, status.st_ino))
        with os.scandir(folder) as entries:
            while batch := sorted(islice(entries, _SORTED_AT_ONCE), key=lambda entry: entry.name):
                yield from map(_sort_out, batch)
    except OSError as error:
        yield cannot_read(folder, error)


def _sort_out(entry: os.DirEntry[str]) -> Found | Outcome | str:
    try:
        if entry.is_file():
            return Found(entry.path, named=False)
        if entry.is_dir():
            hidden = entry.name.startswith(".")
            return left_out(entry.path, LeftOut.HIDDEN_FOLDER) if hidden else entry.path
        entry.stat()  # a link to nowhere raises
    except OSError as error:
        return cannot_read(entry.path, error)
    return left_out(entry.path, LeftOut.NOT_A_FILE)
