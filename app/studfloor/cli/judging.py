"""Judging hands. Nothing is put into words here: most hands are right, and never printed."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from ..api.endpoints.audit import ENDPOINT, judging
from ..api.endpoints.audit.request import FOR_A_RECORD, AuditRequest, AuditRequestForm
from ..api.forms.form import fields_of
from ..api.forms.json_text import MalformedJsonError, parse_json
from ..api.house import House
from ..api.problems import ProblemError
from ..explain.histories import Unread
from ..histories.history import HistoryError, Money
from ..histories.readers import READERS
from .outcome import Outcome, Verdict
from .reading import Entry

_RECORDS = ("phh", "history")
_BESIDE_THE_TABLE = fields_of(AuditRequestForm).keys() - {*FOR_A_RECORD}
_NOT_UNREADABLE: dict[str, Verdict] = {
    Unread.OTHER_GAME.code: "skipped",
    Unread.HAND_CANCELLED.code: "unchecked",
}


class Options(NamedTuple):
    house: House
    chip: Money | None = None
    max_rake: int | Decimal | None = None


def judge(batch: Sequence[Entry | Outcome], options: Options) -> Iterator[Outcome]:
    """All are read before any is judged: the processor's caches make that a tenth faster."""
    read = [entry if isinstance(entry, Outcome) else _read(entry, options) for entry in batch]
    return (each if isinstance(each, Outcome) else _judge(*each, options.house) for each in read)


def _read(entry: Entry, options: Options) -> tuple[Entry, AuditRequest] | Outcome:
    try:
        if entry.reader is None:
            sent = _as_audit(parse_json(entry.text.text), options)
            return entry, ENDPOINT.read(sent)
        history = READERS[entry.reader].read(entry.text, options.chip)
    except HistoryError as error:
        return _no_ruling(entry, error, error.message.code, error.game)
    except ProblemError as error:
        return _no_ruling(entry, error, error.problem["errors"][0]["code"])
    except MalformedJsonError as error:
        return _no_ruling(entry, error)
    allowed = Fraction(options.max_rake) if options.max_rake else 0
    if history.site:
        return entry, AuditRequest(history=history, max_rake_percent=allowed)
    return entry, AuditRequest(phh=history, max_rake_percent=allowed)


def _judge(entry: Entry, request: AuditRequest, house: House) -> Outcome:
    try:
        judged = ENDPOINT.run(request, house, judging.judge)
    except ProblemError as error:
        record = request.record()
        return _no_ruling(entry, error, game=record.game if record else request.game)
    source = None if entry.reader is None else entry.text
    return Outcome(entry.file, entry.text.label, judged.audit.verdict, None, judged, source)


def _no_ruling(entry: Entry, why: Exception, code: str = "", game: str | None = None) -> Outcome:
    verdict = _NOT_UNREADABLE.get(code, "unreadable")
    return Outcome(entry.file, entry.text.label, verdict, str(why), game=game)


def _as_audit(sent: Any, options: Options) -> object:
    """A request to /v1/audit, or one to /v1/hand or /v1/showdown with `paid` beside its fields."""
    if type(sent) is not dict:
        return sent
    if not sent.keys() & {"showdown", "hand", *_RECORDS}:
        sent.pop("include_phh", None)
        outer = {key: sent.pop(key) for key in list(sent) if key in _BESIDE_THE_TABLE}
        sent = {**outer, "hand" if _is_whole_hand(sent) else "showdown": sent}
    table = sent.get("hand") or sent.get("showdown") or sent
    if type(table) is dict and table.get("chip") is None:
        table["chip"] = options.chip
    if sent.get("max_rake_percent") is None:
        sent["max_rake_percent"] = options.max_rake
    return sent


def _is_whole_hand(table: dict[str, Any]) -> bool:
    """A showdown may have stakes too, and a hand may take its stakes from the house."""
    seats = table.get("seats")
    return "actions" in table or (
        type(seats) is list and any(type(s) is dict and "starting_stack" in s for s in seats)
    )
