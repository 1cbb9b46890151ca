"""Reading one hand's lines into a ledger: the header, the play, then the summary."""

import re

from ...explain import Display
from ...explain.histories import Unread
from ...explain.messages import quoted
from ...explain.text import plain_text
from ..history import HandText, History, HistoryError
from .closing import Header, close
from .ledger import Ledger
from .play import Play
from .site import SYMBOLS, Site, amount
from .summary import read_summary

_LONGEST_HEADER = 500
_MOST_LINES = 2000
_CLUB = re.compile(r"\{[^{}]*+\}")
_DATE = re.compile(r"\d{4}/\d\d?/\d")
_SYMBOL = re.compile(f"[{SYMBOLS}]")
_FIRST_STREET = re.compile(r"\*\*\* (?:2(?i:nd)|(3)(?i:rd)) STREET")
_OF_THE_WHOLE_HAND = (
    Unread.OTHER_GAME,
    Unread.HAND_CANCELLED,
    Unread.HAND_CUT_SHORT,
    Unread.NO_SEATS,
    Unread.PLAYER_COUNT,
    Unread.TOO_MANY_ACTIONS,
    Unread.TOO_MANY_LINES,
)


def read_transcript(site: Site, text: HandText) -> History:
    lines, ledger, header = text.text.rstrip().split("\n"), Ledger(site, text.first_line), None
    try:
        header = _read_header(site, text, lines[0][:_LONGEST_HEADER])
        if len(lines) > _MOST_LINES:
            raise HistoryError(Unread.TOO_MANY_LINES, most=_MOST_LINES)
        decimals = header.display.decimals
        summary_at = Play(ledger, decimals).read(lines)
        if not read_summary(ledger, lines[summary_at:], decimals):
            raise HistoryError(Unread.HAND_CUT_SHORT, line=text.first_line + len(lines) - 1)
        return close(ledger, header)
    except HistoryError as error:
        placed = error
        if error.message not in _OF_THE_WHOLE_HAND:
            line = quoted(lines[ledger.line - text.first_line].strip())
            placed = HistoryError(Unread.BAD_LINE, line=ledger.line, text=line, cause=str(error))
        placed.game = header.game if header else None
        raise placed from None


def _read_header(site: Site, text: HandText, line: str) -> Header:
    line = _CLUB.sub("", line)
    game, stakes = site.game_named(line), site.stakes.search(line)
    if not game and _DATE.search(line):
        # The streets must agree, so that a stud hand with a spoilt header is never passed over.
        first_street = _FIRST_STREET.search(text.text)
        if not (first_street and first_street[1]):
            raise HistoryError(Unread.OTHER_GAME)
    if not (game and game.lastgroup and stakes):
        raise HistoryError(Unread.HEADER_NOT_UNDERSTOOD)
    written = [digits for digits in stakes.groups() if digits]
    symbol = _SYMBOL.search(stakes[0])
    in_cents = symbol or any(amount(digits, 2) % 100 for digits in written)
    display = Display(2 if in_cents else 0, symbol[0] if symbol else "")
    reference = {"hand": text.label or ""}
    if table := site.table.search(text.text, 0, _LONGEST_HEADER):
        reference["table"] = plain_text(table[1])[:100]
    return Header(
        game.lastgroup, display, reference, *[amount(n, display.decimals) for n in written]
    )
