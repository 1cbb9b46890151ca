"""Reading one hand's lines into a ledger: the header, the play, then the summary."""

import re
from collections.abc import Callable
from functools import lru_cache

from ...explain import Display
from ...explain.histories import Unread
from ...explain.messages import quoted
from ...explain.text import plain_text
from ...poker.table import SEVENTH
from ..history import HandText, History, HistoryError
from .cards import cards_in
from .closing import Header, close
from .ledger import Ledger, Player
from .site import SYMBOLS, Site, amount, pattern
from .summary import read_summary

_LONGEST_HEADER = 500
_LONGEST_STOCK_PHRASE = 40
_CLUB = re.compile(r"\{[^{}]*+\}")
_DATE = re.compile(r"\d{4}/\d\d?/\d")
_SYMBOL = re.compile(f"[{SYMBOLS}]")
_FIRST_STREET = re.compile(r"\*\*\* (?:2(?i:nd)|(3)(?i:rd)) STREET")
_SEAT = pattern(r"Seat (\d\d?): (.+) \(<n>(?: in chips)?(?:, [^()]{1,40})?\)")
_STREET = re.compile(r"\*\*\* (?:(\d)(?i:rd|th) STREET|RIVER) \*\*\*(?: \[([^\]]*)\])?")
_POT_SO_FAR = pattern(r"(?:(Main) pot|Side pot\(\d\)) <n>(?: \| .*)?")
_NOTICE = re.compile(
    r"\b(?:seconds? (?:left )?to|(?:joins|leaves) the table|(?:dis|re)?connected|was removed"
    r"|sits (?:down|out)|stands up|sitting out|has (?:returned|timed out|requested)|adds"
    r"|is (?:low|high) with|is feeling|does(?:n't| not) show|the tournament|bounty|re-buys|add-on"
    r"|blinds are now|will be allowed|Betting is capped|Pair on board|No low hand)\b"
)
_MOVES_MONEY = re.compile(
    rf"[{SYMBOLS}]\s?\d|(?<![^\s(])\d[\d,.]*+(?!\w)|\b(?i:folds|checks|calls|bets|raises|antes"
    r"|posts|brings|completes|mucks|shows|collected|wins|uncalled|dealt)\b"
)

_OF_THE_WHOLE_HAND = (
    Unread.OTHER_GAME,
    Unread.HAND_CANCELLED,
    Unread.HAND_CUT_SHORT,
    Unread.NO_SEATS,
    Unread.PLAYER_COUNT,
    Unread.TOO_MANY_ACTIONS,
)

_Deed = tuple[Callable[..., None], tuple[object, ...]]


def read_transcript(site: Site, text: HandText) -> History:
    lines, ledger, header = text.text.split("\n"), Ledger(site, text.first_line), None
    try:
        header = _read_header(site, text, lines[0][:_LONGEST_HEADER])
        decimals = header.display.decimals
        summary_at = _Play(ledger, decimals).read(lines)
        if not read_summary(ledger, lines[summary_at:], decimals):
            last = text.first_line + text.text.rstrip().count("\n")
            raise HistoryError(Unread.HAND_CUT_SHORT, line=last)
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


class _Play:
    """The lines between the header and the summary."""

    def __init__(self, ledger: Ledger, decimals: int) -> None:
        self.site = ledger.site
        self.ledger = ledger
        self.decimals = decimals
        self.named: dict[str, Player] = {}
        self.speakers: dict[str, Player] = {}  # by what opens their lines, less the space
        self.spaced: tuple[str, ...] = ()  # those that hold a space, longest first, with the space

    def read(self, lines: list[str]) -> int:
        """Returns where the summary starts."""
        site, ledger, speakers = self.site, self.ledger, self.speakers
        decimals, first_line = self.decimals, ledger.line
        for at in range(1, len(lines)):
            line = lines[at].strip()
            ledger.line = first_line + at
            if self.spaced and line.startswith(self.spaced) and self._spaced_deed(line):
                continue
            name, _, said = line.partition(" ")
            if name in speakers:
                read = _stock_deed if len(said) <= _LONGEST_STOCK_PHRASE else _deed
                if deed := read(site, said, decimals):
                    deed[0](ledger, speakers[name], *deed[1])
                    continue
            if name == "Dealt" and self._deal(said):
                continue
            if name == "***" and said.startswith("SUMMARY"):
                break
            if line:
                self._other(name, line)
        else:
            at = len(lines)
        if not self.named:
            raise HistoryError(Unread.NO_SEATS)
        return at

    def _spaced_deed(self, line: str) -> bool:
        for opening in self.spaced:
            if line.startswith(opening):
                said = line[len(opening) :]
                read = _stock_deed if len(said) <= _LONGEST_STOCK_PHRASE else _deed
                if deed := read(self.site, said, self.decimals):
                    deed[0](self.ledger, self.speakers[opening[:-1]], *deed[1])
                    return True
        return False

    def _deal(self, said: str) -> bool:
        name = said[3:].partition(" [")[0]
        for opening in self.spaced:
            if said.startswith(opening + "[", 3):
                name = opening[:-1]
                break
        if player := self.named.get(name):
            self.ledger.deal(player, said[len(name) + 3 :])
        return player is not None

    def _other(self, first_word: str, line: str) -> None:
        site, ledger = self.site, self.ledger
        if first_word == "Seat" and not ledger.begun() and (seat := _SEAT.match(line)):
            self._seat(ledger.seat(int(seat[1]), seat[2], amount(seat[3], self.decimals)))
        elif line == "Hand cancelled":
            raise HistoryError(Unread.HAND_CANCELLED)
        elif not self.named or line.startswith("*** SHOW"):
            pass
        elif street := _STREET.match(line):
            ledger.open_street(int(street[1] or SEVENTH), cards_in(street[2] or ""))
        elif (bet := site.uncalled.fullmatch(line)) and bet[2] in self.named:
            ledger.return_uncalled(self.named[bet[2]], amount(bet[1], self.decimals))
        elif pot := _POT_SO_FAR.fullmatch(line):
            earlier = [] if pot[1] else ledger.stated_pots[:SEVENTH]
            ledger.stated_pots = [*earlier, amount(pot[2], self.decimals)]
        elif not (site.chat and site.chat.match(line)):
            names = [name for name in self.speakers if line.startswith(name + " ")]
            said = line[max(map(len, names), default=0) :]
            if not _NOTICE.search(said) and (first_word == "***" or _MOVES_MONEY.search(said)):
                raise HistoryError(Unread.LINE_NOT_UNDERSTOOD)

    def _seat(self, player: Player) -> None:
        openings = {player.name, player.name + self.site.after_name}
        self.named[player.name] = player
        self.speakers.update(dict.fromkeys(openings, player))
        if " " in player.name:
            spaced = [*self.spaced, *[opening + " " for opening in openings]]
            self.spaced = tuple(sorted(spaced, key=len, reverse=True))


def _deed(site: Site, said: str, decimals: int) -> _Deed | None:
    """The ledger's method for what follows a player's name, and what to call it with."""
    if said.startswith("shows ["):
        return Ledger.show, (said[7:].partition("]")[0],)
    for deed, phrase in site.phrases:
        if match := phrase.fullmatch(said):
            return getattr(Ledger, deed), tuple([amount(n, decimals) for n in match.groups()])
    return None


_stock_deed = lru_cache(maxsize=4096)(_deed)  # a night's play is a few phrases, over and over
