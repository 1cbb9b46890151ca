"""A record's bytes as plain text, a block of whole lines at a time."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import TextIO

from .history import LONGEST_HAND

_BLOCK = 65_536


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Windows programs write it with no mark, and a file's first accent may lie a long way in."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_cp1252", _as_cp1252)


def blocks_of_bytes(raw: io.BufferedReader) -> Iterator[str]:
    return _blocks(io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]), "as_cp1252"))


def blocks_of_text(text: str) -> Iterator[str]:
    return _blocks(io.StringIO(text, newline=None))


def lines_of(block: str) -> list[str]:
    return block.removesuffix("\n").split("\n")


def _blocks(stream: TextIO) -> Iterator[str]:
    while block := stream.read(_BLOCK):
        block += stream.readline(LONGEST_HAND)
        # Joined files keep their byte-order marks, and mail programs restyle spaces and dashes.
        block = block.replace("\ufeff", "").replace("\u00a0", " ")
        yield block.replace(" \u2013 ", " - ").replace(" \u2014 ", " - ")
