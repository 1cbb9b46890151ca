"""`--report`: a row for every hand, as CSV or JSON Lines."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import msgspec

from ..api.asking.ruling import SeatName, names_of
from ..api.endpoints.audit.answer import Transfer, transfers_of
from ..api.endpoints.audit.as_read import lines_at_fault
from ..api.endpoints.audit.judging import id_of, summary_of
from ..api.endpoints.showdown import SeatAmount, seat_amounts
from ..explain.reports import Said
from ..explain.text import plain_text
from .outcome import Outcome

OPENING = re.compile(r'\{"file":"(?:[^"\\]|\\.)*+","hand_id":|file,hand_id,verdict,')

_FORMULA = tuple("=+-@＝＋－＠")  # noqa: RUF001


class Row(msgspec.Struct):
    """Amounts are in the hand's smallest unit, which is 10 ** -`decimals` of the spoken one."""

    file: str
    hand_id: str | None
    verdict: str
    game: str | None = None
    pot: int | None = None
    rake: int | None = None
    decimals: int | None = None
    due: list[SeatAmount] = []
    transfers: list[Transfer] = []
    likely_cause: str | None = None
    lines: list[int] = []
    detail: str | None = None
    names: list[SeatName] = []
    reference: dict[str, str] = {}
    ruling_id: str | None = None


def row_of(outcome: Outcome) -> Row:
    hand_id = outcome.hand and plain_text(outcome.hand)
    row = Row(plain_text(outcome.file), hand_id, outcome.verdict, outcome.game, detail=outcome.why)
    if not (judged := outcome.judged):
        return row
    request, voice, audit, *_ = judged
    row.hand_id = request.reference.get("hand", hand_id)
    row.game, row.decimals = voice.rules.game.name, voice.display.decimals if voice.display else 0
    row.names = names_of(voice)
    row.reference, row.ruling_id = dict(request.reference), id_of(judged)
    if due := audit.due:
        row.pot, row.rake = due.total, due.rake
        row.due = seat_amounts(due.payouts)
    if audit.verdict != "right":
        row.transfers = transfers_of(audit)
        row.likely_cause, row.detail = audit.likely_cause, summary_of(judged)
        if record := request.record():
            row.lines = sorted({at["line"] for at in lines_at_fault(record, audit, voice)})
    return row


class Format(NamedTuple):
    encoding: str
    heading: str
    lines: Callable[[list[Row]], str]


def _json_lines(rows: list[Row]) -> str:
    return msgspec.json.Encoder().encode_lines(rows).decode()


def _csv_lines(rows: list[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in _cells(row)] for row in rows)
    return text.getvalue()


def _cells(row: Row) -> Iterable[object]:
    cells: dict[str, Any] = msgspec.structs.asdict(row)
    cells["due"] = "; ".join([Said.CELL_DUE.say(**due) for due in row.due])
    cells["transfers"] = "; ".join(
        [
            Said.CELL_TRANSFER.say(
                payer=_party(t["from"]), payee=_party(t["to"]), amount=t["amount"]
            )
            for t in row.transfers
        ]
    )
    cells["lines"] = "; ".join(map(str, row.lines))
    cells["names"] = "; ".join([Said.CELL_NAME.say(**name) for name in row.names])
    cells["reference"] = "; ".join([f"{label}: {text}" for label, text in row.reference.items()])
    return [*cells.values(), row.reference.get("table"), row.reference.get("dealer")]


def _party(seat: int | None) -> str:
    return Said.CELL_SEAT.say(seat=seat) if seat else Said.CELL_HOUSE.say()


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking a text for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell


_COLUMNS = (*Row.__struct_fields__, "table", "dealer")
FORMATS = {
    ".jsonl": Format("utf-8", "", _json_lines),
    # Without a byte-order mark, Excel reads an accent as two letters.
    ".csv": Format("utf-8-sig", ",".join(_COLUMNS) + "\r\n", _csv_lines),
}
