"""Auditing each hand in some files and folders, one at a time."""

import io
import json
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from ..api.endpoints import ENDPOINTS
from ..api.endpoints.audit import AuditAnswer, AuditRequest
from ..api.house import House
from ..api.json_text import MalformedJsonError, parse_json
from ..api.problems import ProblemError
from ..histories.amounts import Money, PhhError
from ..histories.phh.reader import HandText, OtherGameError, read_hand, split_hands

Result = Literal["right", "faulty", "unfinished", "skipped", "unreadable"]

_AUDIT = ENDPOINTS["audit"]
_SUFFIXES = (".phh", ".phhs", ".json")
_SORTED_AT_ONCE = 5000  # sorting all of a huge folder would take memory


class Verdict(NamedTuple):
    file: str
    hand: str | None  # its name, in a file of many
    result: Result
    audit: AuditAnswer | None = None
    error: str | None = None


def verdicts(paths: Iterable[str], room: House, chip: Money | None) -> Iterator[Verdict]:
    for path in paths:
        try:
            if Path(path).is_dir():
                yield from verdicts(_entries(path), room, chip)
            else:
                yield from _audit_file(path, room, chip)
        except OSError as error:
            yield Verdict(path, None, "unreadable", error=f"{error.strerror}.")
        except MalformedJsonError as error:
            yield Verdict(path, None, "unreadable", error=str(error))


def _entries(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        wanted = (
            entry.path
            for entry in entries
            if not entry.name.startswith(".")
            and (entry.is_dir(follow_symlinks=False) or entry.name.lower().endswith(_SUFFIXES))
        )
        while batch := sorted(islice(wanted, _SORTED_AT_ONCE)):
            yield from batch


def _audit_file(path: str, room: House, chip: Money | None) -> Iterator[Verdict]:
    with Path(path).open("rb") as raw:
        # A byte from another code page can only spoil a name: cards and amounts are checked.
        lines = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]), errors="replace")
        first = lines.readline()
        if path.lower().endswith(".json") or first.lstrip().startswith("{"):
            sent = parse_json(first + lines.read())
            many = isinstance(sent, list)
            for number, hand in enumerate(sent if many else [sent], 1):
                yield _judge(
                    path, str(number) if many else None, partial(_audit_json, hand, room, chip)
                )
        else:
            for text in split_hands(chain([first], lines)):
                yield _judge(path, text.header, partial(_audit_phh, text, room, chip))


def _audit_phh(text: HandText, room: House, chip: Money | None) -> object:
    return _AUDIT.rule(AuditRequest(phh=read_hand(text, chip)), room)


def _audit_json(sent: Any, room: House, chip: Money | None) -> object:
    """A request to /v1/audit, or one to /v1/hand or /v1/showdown with `paid` beside its fields."""
    if isinstance(sent, dict):
        if not sent.keys() & {"showdown", "hand", "phh"}:
            sent.pop("include_phh", None)
            outer = {
                key: sent.pop(key) for key in ("game", "rules", "display", "paid") if key in sent
            }
            sent = {**outer, "hand" if sent.keys() & {"stakes", "actions"} else "showdown": sent}
        table = sent.get("hand") or sent.get("showdown") or sent
        if isinstance(table, dict) and table.get("chip") is None:
            table["chip"] = chip
    return _AUDIT.ask(sent, room)


def _judge(file: str, hand: str | None, run_audit: Callable[[], object]) -> Verdict:
    try:
        audit = cast("AuditAnswer", run_audit())
    except OtherGameError:
        return Verdict(file, hand, "skipped")
    except (PhhError, ProblemError) as error:
        return Verdict(file, hand, "unreadable", error=str(error))
    if not audit["correct"]:
        return Verdict(file, hand, "faulty", audit)
    return Verdict(file, hand, "right" if audit["due"] else "unfinished", audit)
