"""Finding the hands in a file of one site or several."""

import re
from collections.abc import Iterable, Iterator

from ...explain.histories import Unread
from ..amounts import chip_in
from ..history import LONGEST_HAND, HandText, History, HistoryError, Money, check_length
from .header import DATE
from .site import Site
from .transcript import read_transcript

_NUMBER = re.compile(r"#(\d{1,20})(?::| - )")  # every header has this, and it is quick to find
_NEAR = 300  # characters around a number that may be its header
_SEATS_FOLLOW = re.compile(r".*+\s++(?:.*+\s++)??Seat \d")
_SUMMARY = re.compile(
    r"\*\*\* SUMMARY.*+"
    r"(?:(?:\n.*+)??\s++(?:Total pot|Board|Seat \d++:|\*\*\* SUMMARY \d|Pot \d).*+)*+"
)
_INDENTED_SUMMARY = re.compile(r"\n[ \t]*+(?=\*\*\* SUMMARY)")
_PLAY = re.compile(r'\b(?:folds|calls|checks|raises|bets|posts|antes|Dealt to|variant)\b|"seats"')
# What is left of a hand that is cut short before any play: its game and date, or a seat's stack.
_OPENING = re.compile(
    r"(?i:Stud|Razz).*\d{4}/\d\d?/\d|Seat \d++: .*(?<!won)(?<!collected) \(\D?\d[\d,.]*+[ )]"
)
# Other sites' words for play. Notes may use them too, so they count only between hands.
_OTHER_PLAY = re.compile(r"(?i)\b(?:ante|bring|fold|call|check|raise|bet|collect|win)s?\b")
_NOT_READ = {  # what the sites that are read have also written
    Unread.OLD_WINNING: re.compile(r"^\s*+Game started at:", re.MULTILINE),
    Unread.NOT_ENGLISH: re.compile(
        r"PokerStars.*+\s++(?:.*+\s++)?(?!Seat )[^\W\d]++ ?#?\d\d? ?: .*\(.*\d"
    ),
}
_LONGEST_NOTE = 600  # characters between hands, such as an email's greeting
_UNREAD_HEADER = re.compile(r"\n(?:Game started at:|.{0,20}PokerStars\D{0,30}\d{7})")
_WIDE = ("utf_16_le", "utf_16_be")
_NO_ASCII = re.compile(r"[^\0-\x7f]{150,}")


def looks_like_play(text: str) -> bool:
    first = _PLAY.search(text)
    return bool(first and (first[0][0] in 'v"' or _PLAY.search(text, first.end())))


def _why_not_read(text: str) -> Unread | None:
    opening = text[:_LONGEST_NOTE]
    return next((why for why, format_ in _NOT_READ.items() if format_.search(opening)), None)


class SiteReader:
    def __init__(self, *sites: Site) -> None:
        self._sites = sites
        headers = "|".join(f"({site.header})" for site in sites)
        self._header = re.compile(headers)
        self._header_ends = re.compile(rf"(?:{headers})\Z")

    def recognises(self, opening: str) -> bool:
        return any(self._headers(opening)) or _why_not_read(opening) is not None

    def split(self, blocks: Iterable[str]) -> Iterator[HandText]:
        label, first_line, text, lines = None, 1, "", 0
        for block in blocks:
            at = 0
            for start, number in (*self._headers(block), (len(block), None)):
                if len(text) <= LONGEST_HAND:
                    text += block[at:start]
                lines += block.count("\n", at, start)
                at = start
                if number:
                    yield from _apart_from_strays(HandText(label, first_line, text))
                    label, first_line, text, lines = number, first_line + lines, "", 0
        yield from _apart_from_strays(HandText(label, first_line, text))

    def read(self, text: HandText, chip: Money | None = None) -> History:
        header = self._header.match(text.text)
        if not (header and header.lastindex and text.label):
            raise HistoryError(_why_not_read(text.text) or Unread.STRAY_TEXT, line=text.first_line)
        check_length(text)
        try:
            history = read_transcript(self._sites[header.lastindex - 1], text)
        except HistoryError as error:
            if error.message is Unread.OTHER_GAME:  # if it was cut short, another may follow on
                other = _UNREAD_HEADER.search(text.text)
                why = _why_not_read(text.text[other.start() :]) if other else None
            else:
                why = None if looks_like_play(text.text) else _why_not_read(text.text)
            if why:
                raise HistoryError(why, line=text.first_line) from None
            raise
        if not chip:
            return history
        # A chip for the night's cash games may be finer than a tournament's unit.
        return history._replace(hand=history.with_chip(chip_in(chip, history.display) or 1))

    def _headers(self, block: str) -> Iterator[tuple[int, str]]:
        """Where each header starts, and its hand's number."""
        searched = 0
        for number in _NUMBER.finditer(block):
            near = max(0, number.start() - _NEAR)
            line_start = block.rfind("\n", near, number.start()) + 1 or near
            start, searched = max(searched, line_start), number.end()
            if header := self._header_ends.search(block, start, searched):
                before = block[line_start : header.start()]
                if not before.strip() or (
                    not _is_chat(before, self._sites[(header.lastindex or 1) - 1])
                    and _follows_a_cut(before, block[searched : searched + _NEAR])
                ):
                    yield header.start(), number[1]


def _is_chat(before: str, site: Site) -> bool:
    own_line = before.startswith("Seat ") or "#" in before
    return ' said, "' in before or bool(site.chat and site.chat.match(before) and not own_line)


def _follows_a_cut(before: str, after: str) -> bool:
    """A hand may be cut mid-line."""
    if not DATE.search(after.partition("\n")[0]):
        return False
    ends_the_block = after.count("\n") < 3 and before[-1].isalnum()
    return ": " not in before or ends_the_block or _SEATS_FOLLOW.match(after) is not None


def _apart_from_strays(hand: HandText) -> Iterator[HandText]:
    """What lies between hands may be a hand with a damaged header, or another site's."""
    text, end = hand.text, 0
    if hand.label:
        summary = _SUMMARY.search(text)
        if summary and text[summary.start() - 1] != "\n":  # indented, or only quoted in chat
            heading = _INDENTED_SUMMARY.search(text)
            summary = heading and _SUMMARY.match(text, heading.end())
        end = summary.end() if summary else len(text)
        if summary and (garbled := _garbled_play(text, summary.start())):
            end = min(end, garbled.start())
    stray = text[end:].lstrip()
    if stray and _may_be_a_hand(stray):
        if hand.label:
            yield hand._replace(text=text[:end])
        yield HandText(None, hand.first_line + text.count("\n", 0, len(text) - len(stray)), stray)
    elif hand.label:
        yield hand


def _garbled_play(text: str, start: int) -> re.Match[str] | None:
    """Hands that were added to a file of UTF-16 read as one long run of other scripts."""
    for run in () if text.isascii() else _NO_ASCII.finditer(text, start):
        if any(looks_like_play(run[0].encode(wide, "replace").decode("latin_1")) for wide in _WIDE):
            return run
    return None


def _may_be_a_hand(stray: str) -> bool:
    if len(stray) > _LONGEST_NOTE or _garbled_play(stray, 0) or len(_OTHER_PLAY.findall(stray)) > 2:
        return True
    return bool(looks_like_play(stray) or _OPENING.search(stray) or _why_not_read(stray))
