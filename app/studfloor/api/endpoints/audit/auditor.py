"""An audit of records on file, where whoever runs it sets the standard."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from ....explain.histories import Unread
from ....histories.history import Format, HandText, HistoryError, Money
from ...forms.form import fields_of
from ...house import House
from ...problems import ProblemError
from . import ENDPOINT
from .judging import Judged, judge
from .request import FOR_A_RECORD, SOURCES, AuditRequest, AuditRequestForm

NoRuling = Literal["skipped", "unchecked", "unreadable"]

_BESIDE_THE_TABLE = fields_of(AuditRequestForm).keys() - {*FOR_A_RECORD}
_NOT_UNREADABLE: dict[str, NoRuling] = {
    Unread.OTHER_GAME.code: "skipped",
    Unread.HAND_CANCELLED.code: "unchecked",
}


class NoRulingError(ValueError):
    """Why a record gets no ruling, with as much as was read of it."""

    def __init__(
        self,
        why: Exception,
        code: str = "",
        game: str | None = None,
        reference: Mapping[str, str] | None = None,
        played_at: str | None = None,
    ) -> None:
        super().__init__(str(why))
        self.verdict = _NOT_UNREADABLE.get(code, "unreadable")
        self.game = game
        self.reference = reference or {}
        self.played_at = played_at


class Auditor(NamedTuple):
    """Each method raises `NoRulingError`."""

    house: House
    chip: Money | None = None
    max_rake: int | Decimal | None = None

    def read_text(self, format_: Format, text: HandText) -> AuditRequest:
        try:
            record = format_.read(text, self.chip)
        except HistoryError as e:
            raise NoRulingError(e, e.message.code, e.game, e.reference, e.played_at) from None
        allowed = Fraction(self.max_rake) if self.max_rake else 0
        if record.positions:
            return AuditRequest(phh=record, max_rake_percent=allowed)
        return AuditRequest(history=record, max_rake_percent=allowed)

    def read_json(self, sent: Any) -> AuditRequest:
        """A request to /v1/audit, or one to /v1/hand or /v1/showdown with `paid` beside it."""
        if type(sent) is dict:
            sent = _as_audit(sent)
            table = sent.get("hand") or sent.get("showdown") or sent
            if type(table) is dict and table.get("chip") is None:
                table["chip"] = self.chip
            if sent.get("max_rake_percent") is None:
                sent["max_rake_percent"] = self.max_rake
        try:
            return ENDPOINT.read(sent)
        except ProblemError as error:
            raise NoRulingError(error, error.problem["errors"][0]["code"]) from None

    def judge(self, request: AuditRequest) -> Judged:
        try:
            return ENDPOINT.run(request, self.house, judge)
        except ProblemError as error:
            read = request.record() or request
            raise NoRulingError(error, "", read.game, read.reference, read.played_at) from None


def _as_audit(sent: dict[str, Any]) -> dict[str, Any]:
    if sent.keys() & SOURCES:
        return sent
    sent.pop("include_phh", None)
    outer = {key: sent.pop(key) for key in list(sent) if key in _BESIDE_THE_TABLE}
    return {**outer, "hand" if _is_whole_hand(sent) else "showdown": sent}


def _is_whole_hand(table: dict[str, Any]) -> bool:
    """A showdown may have stakes too, and a hand may take its stakes from the house."""
    seats = table.get("seats")
    return "actions" in table or (
        type(seats) is list and any(type(s) is dict and "starting_stack" in s for s in seats)
    )
