"""A file's hands, each as a text by itself. The format comes from the content."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..api.forms.json_text import MalformedJsonError, parse_json
from ..explain.histories import Unread
from ..explain.reports import FileFault, LeftOut
from ..histories.history import HandText
from ..histories.readers import READERS, reader_for
from ..histories.sites.reader import looks_like_play
from ..histories.text import blocks_of_bytes, lines_of
from .finding import Found, cannot_read, left_out
from .outcome import Outcome
from .report import OPENING

LARGEST_JSON = 50_000_000  # characters in one document, which must be held whole

_JSON = re.compile(r"\s*+(?:\{|\[\s*+(?:\{|\]\s*+\Z))")
# The first line is a whole object or, if it was cut, the second starts one.
_JSON_LINES = re.compile(r"\s*+\{(?:.*\}[ \t]*+(?:\Z|\n(?!\s*+[,}]))|.*+\s*\n\{)")
_HAND_SUFFIXES = (".phh", ".phhs", ".json", ".jsonl", ".ndjson")
_PACKED = (".zip", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar", ".tar")


class Entry(NamedTuple):
    file: str
    reader: int | None  # its place in `READERS`; None for JSON
    text: HandText


def read(found: Iterable[Found | Outcome], report: Path | None) -> Iterator[Entry | Outcome]:
    for file in found:
        if isinstance(file, Outcome):
            yield file
        elif report and file.path.endswith(report.name) and _same(file.path, report):
            yield left_out(file.path, LeftOut.REPORT)
        else:
            try:
                with _open(file.path) as raw:
                    yield from _entries(file, blocks_of_bytes(raw))
            except OSError as error:
                yield cannot_read(file.path, error)


def holds_hands(path: Path) -> bool:
    """So that a report is never written over them."""
    first = path.is_file() and next(read([Found(str(path), named=False)], None), None)
    return isinstance(first, Entry)


def _same(path: str, other: Path) -> bool:
    return Path(path).resolve() == other.resolve()


def _open(path: str) -> io.BufferedReader:
    if path != "-":
        return open(path, "rb")  # noqa: PTH123 - a Path for each of a million files is slow
    return io.BufferedReader(sys.stdin.buffer if sys.stdin else io.BytesIO())  # type: ignore[arg-type]


def _entries(file: Found, blocks: Iterator[str]) -> Iterator[Entry | Outcome]:
    opening = next(blocks, "")
    blocks = chain([opening], blocks)
    name = file.path.lower()
    if name.endswith(_PACKED):
        yield Outcome(file.path, None, "unreadable", FileFault.PACKED.say())
    elif OPENING.match(opening):
        yield left_out(file.path, LeftOut.REPORT)
    elif _JSON.match(opening):
        json_lines = _JSON_LINES.match(opening)
        yield from (_json_lines if json_lines else _json_document)(file.path, blocks)
    elif reader := reader_for(opening):
        place = READERS.index(reader)
        for text in reader.split(blocks):
            yield Entry(file.path, place, text)
    elif file.named or _should_hold_hands(name) or looks_like_play(opening):
        yield Outcome(file.path, None, "unreadable", Unread.UNKNOWN_FORMAT.say())
    else:
        yield left_out(file.path, LeftOut.NO_HANDS)


def _should_hold_hands(name: str) -> bool:
    return name.endswith(_HAND_SUFFIXES) and not Path(name).name.startswith(".")


def _json_lines(file: str, blocks: Iterator[str]) -> Iterator[Entry]:
    lines = enumerate(chain.from_iterable(map(lines_of, blocks)), 1)
    texts = (HandText(str(number), number, line) for number, line in lines if line.strip())
    first = list(islice(texts, 2))
    for text in chain(first, texts):
        yield Entry(file, None, text if len(first) > 1 else text._replace(label=None))


def _json_document(file: str, blocks: Iterator[str]) -> Iterator[Entry | Outcome]:
    text = ""
    for block in blocks:
        text += block
        if len(text) > LARGEST_JSON:
            yield Outcome(file, None, "unreadable", FileFault.JSON_TOO_LARGE.say(most=LARGEST_JSON))
            return
    if not text.lstrip().startswith("["):
        yield Entry(file, None, HandText(None, 1, text))
        return
    try:
        hands = _items(text)
    except MalformedJsonError as error:
        yield Outcome(file, None, "unreadable", str(error))
        return
    if not hands:
        yield left_out(file, LeftOut.NO_HANDS)
    for number, hand in enumerate(hands, 1):
        yield Entry(file, None, HandText(str(number), 1, str(hand, "utf-8")))


def _items(text: str) -> list[msgspec.Raw]:
    try:
        return msgspec.json.decode(text, type=list[msgspec.Raw])
    except (msgspec.DecodeError, RecursionError) as error:
        parse_json(text)  # it names the line
        raise MalformedJsonError(FileFault.CANNOT_READ.say(cause=error)) from None
