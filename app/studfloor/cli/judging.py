"""Judging one hand. Nothing is put into words here: most hands are right, and never printed."""

from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from ..api.endpoints import audit
from ..api.house import House
from ..api.json_text import MalformedJsonError, parse_json
from ..api.problems import ProblemError
from ..explain.histories import Unread
from ..histories.history import HistoryError, Money
from ..histories.readers import READERS
from .outcome import Outcome, Verdict
from .reading import Entry

_RECORDS = ("phh", "history")
_BESIDE_THE_TABLE = audit.AuditRequestForm.readers.keys() - {*audit.FOR_A_RECORD}
_NOT_UNREADABLE: dict[str, Verdict] = {
    Unread.OTHER_GAME.code: "skipped",
    Unread.HAND_CANCELLED.code: "unchecked",
}


class Options(NamedTuple):
    house: House
    chip: Money | None = None
    max_rake: int | Decimal | None = None


def judge(entry: Entry, options: Options) -> Outcome:
    file, reader, text = entry
    game = None
    try:
        if reader is None:
            sent = _as_audit(parse_json(text.text), options)
            request = audit.ENDPOINT.read(sent, options.house)
        else:
            history = READERS[reader].read(text, options.chip)
            game = history.game
            allowed = Fraction(options.max_rake) if options.max_rake else 0
            # As `phh`, a fault counts in the file's own list of actions.
            site, phh = (history, None) if history.site else (None, history)
            request = audit.AuditRequest(history=site, phh=phh, max_rake_percent=allowed)
        judged = audit.ENDPOINT.run(request, options.house, audit.judge)
    except HistoryError as error:
        code, why, game = error.message.code, str(error), error.game
    except ProblemError as error:
        code, why = "".join([each["code"] for each in error.problem["errors"]]), str(error)
    except MalformedJsonError as error:
        code, why = "", str(error)
    else:
        source = None if reader is None else text
        return Outcome(file, text.label, judged.audit.verdict, None, judged, source)
    return Outcome(file, text.label, _NOT_UNREADABLE.get(code, "unreadable"), why, game=game)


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
