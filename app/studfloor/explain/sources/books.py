"""How a place in each rulebook is named, and how we say that a book has none."""

from typing import NamedTuple

from ..messages import Message

SHORT_TITLES = {
    "roberts": "Robert's Rules",
    "wsop_live": "WSOP Live Action",
    "wsop_tournament": "WSOP Tournament",
    "tda": "Poker TDA",
}
# Of Robert's Rules only the general and stud sections were checked whole.
READ_THROUGH = frozenset({"wsop_live", "wsop_tournament", "tda"})

# Robert's Rules numbers its rules differently in each edition, so it is cited by section.
DECISIONS = "Decision-Making"
MISDEALS = "Misdeals"
DEAD_HANDS = "Dead Hands"
IRREGULARITIES = "Irregularities"
BETTING = "Betting and Raising"
SHOWDOWN = "The Showdown"
TIES = "Ties"
STUD = "Seven-Card Stud"
HIGH_LOW = "Seven-Card Stud High-Low"
RAZZ = "Razz"
KILL_POTS = "Kill Pots"
BIG_BET = "No-Limit and Pot-Limit"

# The parts of the WSOP books that have no rule number.
LIVE_STUD = "section IX, introduction"
LIVE_HIGH_LOW = "section IX, Seven-Card Stud/8"
LIVE_BIG_BET = "section VII, No Limit and Pot-Limit"
LIVE_KILL_POTS = "section VIII, Kill Pots"
SEVEN_CARD = "section IX, Seven Card Games"


class Referral(NamedTuple):
    """A book's own rule that sends what it does not cover to another book."""

    rule: str
    rulebook: str


REFERRALS = {"wsop_tournament": Referral("129", "wsop_live")}


class Places(NamedTuple):
    """Where each book has a rule. None where it has none."""

    roberts: str | None = None
    wsop_live: str | None = None
    wsop_tournament: str | None = None
    tda: str | None = None

    def of(self, rulebook: str) -> str | None:
        place: str | None = getattr(self, rulebook)
        return place


class Silence(Message):
    SILENT = "{book} is silent"
    SILENT_WHERE_READ = "{book} is silent in its general and stud sections"


def cited(rulebook: str, place: str) -> str:
    numbered = place.removeprefix("RP-")[0].isdigit()
    return f"{SHORT_TITLES[rulebook]}{' ' if numbered else ', '}{place}"


def silence(rulebook: str) -> str:
    claim = Silence.SILENT if rulebook in READ_THROUGH else Silence.SILENT_WHERE_READ
    return claim.say(book=SHORT_TITLES[rulebook])
