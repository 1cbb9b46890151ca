"""The rules of stud: pure functions over immutable values, on the standard library alone."""

from .actions import Action, IllegalActionError, Move
from .audit import Audit, Outcome, audit_hand, audit_showdown
from .awards import Award
from .cards import DECK, UNSEEN, Card
from .chips import SeatAmount
from .deck import LastCard, last_card
from .faults import RefusalError
from .hands import Reading, read_hand
from .irregularities import rule_on
from .limits import Limit, Stakes, bet_limit
from .notation import NotACardError, parse_cards
from .order import Board, Opening, bring_in, first_actor
from .pots import Pot
from .record import Hand, HandSeat
from .replay import Standing, replay
from .rulebooks import Rules, rules_for
from .showdown import Settlement, Showdown, ShowdownSeat, settle
from .strength import Category, high_strength, hold, low_strength
from .winners import BestHands, Holding, best_hands

__all__ = [
    "DECK",
    "UNSEEN",
    "Action",
    "Audit",
    "Award",
    "BestHands",
    "Board",
    "Card",
    "Category",
    "Hand",
    "HandSeat",
    "Holding",
    "IllegalActionError",
    "LastCard",
    "Limit",
    "Move",
    "NotACardError",
    "Opening",
    "Outcome",
    "Pot",
    "Reading",
    "RefusalError",
    "Rules",
    "SeatAmount",
    "Settlement",
    "Showdown",
    "ShowdownSeat",
    "Stakes",
    "Standing",
    "audit_hand",
    "audit_showdown",
    "best_hands",
    "bet_limit",
    "bring_in",
    "first_actor",
    "high_strength",
    "hold",
    "last_card",
    "low_strength",
    "parse_cards",
    "read_hand",
    "replay",
    "rule_on",
    "rules_for",
    "settle",
]
