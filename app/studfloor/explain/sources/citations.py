"""Each rule in a sentence of our own, and its place in each book, by game and structure."""

from enum import Enum, auto
from typing import NamedTuple

from .books import (
    BETTING,
    BIG_BET,
    DEAD_HANDS,
    DECISIONS,
    HIGH_LOW,
    KILL_POTS,
    LIVE_BIG_BET,
    LIVE_HIGH_LOW,
    LIVE_KILL_POTS,
    LIVE_STUD,
    RAZZ,
    SEVEN_CARD,
    SHOWDOWN,
    STUD,
    TIES,
    Places,
)


class Partly(str):
    """A place that settles only part of the rule."""


class Instead(str):
    """A place that says something else."""


class Basis(Enum):
    """What a rule rests on where no book has it."""

    POLICY = auto()
    CUSTOM = auto()
    ARITHMETIC = auto()


class Row(NamedTuple):
    places: Places
    only: tuple[str, ...]  # the games or structures that it is for; all, if empty
    options: tuple[str, ...]  # that the house may override


class Citation(NamedTuple):
    summary: str
    rows: tuple[Row, ...]  # the first that fits the game and structure
    basis: Basis


def _at(*places: str | None, only: str = "", options: str = "") -> Row:
    """Places in Robert's Rules, WSOP Live Action, WSOP Tournament and Poker TDA, in that order."""
    return Row(Places(*places), tuple(only.split()), tuple(options.split()))


def _rule(summary: str, *rows: Row, basis: Basis = Basis.POLICY) -> Citation:
    return Citation(summary, (*rows, _at()), basis)


_STUD, _STUD8, _REGULAR, _RAZZ = (f"{SEVEN_CARD} {part}" for part in ("1", "2", "2-3", "4"))
_SPLIT = "stud8 hilo_regular"
_BIG_BET = "pot no_limit"
_CAP = "heads_up_uncapped max_raises"
_REOPENED_OUTSIDE_LIMIT = (
    _at(only="spread"),
    _at(BIG_BET, "171, 173", "96", "47-A", only=_BIG_BET),
)
_LIMITS = (
    _at(only="spread"),
    _at(BIG_BET, LIVE_BIG_BET, "section VIII, Pot Limit", Partly("54"), only="pot"),
    _at(BIG_BET, LIVE_BIG_BET, "section VIII, No-Limit", only="no_limit"),
    _at(STUD, LIVE_STUD, SEVEN_CARD, only="stud"),
    _at(HIGH_LOW, "242", SEVEN_CARD, only="stud8"),
    _at(RAZZ, "236", SEVEN_CARD, only="razz"),
    _at(HIGH_LOW, "242, 245", SEVEN_CARD),
)

CITATIONS = {
    "bring_in.card": _rule(
        "The lowest door card brings in, or the highest in a low game. Suits break a tie: clubs, "
        "diamonds, hearts, spades, rising.",
        _at(STUD, "215", _STUD, Partly("RP-10E"), only="stud", options="bring_in_card"),
        _at(HIGH_LOW, "240", _STUD8, Partly("RP-10E"), only="stud8", options="bring_in_card"),
        _at(RAZZ, "235", _RAZZ, only="razz"),
        _at(None, "245", f"{SEVEN_CARD} 3"),
    ),
    "bring_in.all_in": _rule(
        "If that player is all-in for the ante, the next player with chips opens, and may fold.",
        _at(STUD, "217", _STUD, "RP-10E"),
    ),
    "bring_in.unseen": _rule(
        "A door card that nobody saw is passed over, unless that seat brought in."
    ),
    "first_actor.board": _rule(
        "From fourth street the best board acts first. Four cards make no straight or flush.",
        _at(STUD, "215", _STUD, "17-A", only="stud"),
        _at(HIGH_LOW, "240", _STUD8, "17-A", only="stud8"),
        _at(RAZZ, "235", _RAZZ, "17-A", only="razz"),
        _at(None, "245", f"{SEVEN_CARD} 3"),
    ),
    "first_actor.tie": _rule(
        "Tied boards go by position from the button, or by the highest card by suit.",
        _at(STUD, "215", _STUD, "RP-10D", only="stud", options="board_tie"),
        _at(HIGH_LOW, "240", _STUD8, "RP-10D", only="stud8", options="board_tie"),
        _at(RAZZ, "235", _RAZZ, "RP-10D", only="razz", options="board_tie"),
        _at(HIGH_LOW, "240, 245", _REGULAR, "RP-10D, by analogy", options="board_tie"),
    ),
    "first_actor.all_in": _rule(
        "An all-in best board still leads, and the action passes clockwise from it.",
        _at(None, "240", _STUD8, only="stud8"),
        _at(None, "240, 245", _REGULAR, only="hilo_regular"),
        _at(None, "240, by analogy", f"{_STUD8}, by analogy"),
    ),
    "first_actor.community": _rule(
        "After a community card the boards are ranked again, or the sixth-street leader acts.",
        _at(STUD, None, None, "RP-10H", options="community_leader"),
    ),
    "first_actor.unseen": _rule(
        "Where upcards were not recorded, whoever acted first is taken to have led."
    ),
    "showdown.order": _rule(
        "The last to bet or raise on seventh street shows first, or else the best board. Side-pot "
        "players show before those all-in for less.",
        _at(SHOWDOWN, "145", "72", "17-A"),
    ),
    "showdown.all_in": _rule(
        "In a tournament, once the betting ends with a player all-in, every hand is turned up "
        "and nobody may muck.",
        _at(None, None, "70", "16", options="all_in_hands_tabled"),
    ),
    "limit.street": _rule(
        "In fixed limit, the small bet on third and fourth street; the big bet from fifth.",
        *_LIMITS,
    ),
    "limit.open_pair": _rule(
        "An open pair on fourth street may allow the big bet, in fixed-limit stud high only.",
        _at(STUD, "220", _STUD, "RP-10F", only="stud", options="open_pair_big_bet"),
        _at(HIGH_LOW, "237", _STUD8, "RP-10F", only="stud8"),
        _at(RAZZ, "233", _RAZZ, "RP-10F", only="razz"),
        _at(HIGH_LOW, "237, 245", _REGULAR, "RP-10F"),
    ),
    "bet.turn": _rule(
        "Players act in turn, clockwise, until all have matched the wager or folded.",
        _at(BETTING, "132, 135", "90.d, 93", "50-A, 51"),
    ),
    "bet.stack": _rule(
        "Nobody wagers more than the chips in front of them.", _at(None, "60", "glossary, All-In")
    ),
    "bet.bring_in": _rule(
        "The forced player brings in or completes. Others enter for the whole bring-in, even if "
        "only part was posted.",
        _at(STUD, "216, 217", _STUD, Partly("RP-10E")),
    ),
    "bet.option": _rule(
        "A bring-in that is only called ends the round, unless the house gives an option.",
        _at(options="bring_in_option"),
    ),
    "bet.complete": _rule(
        "Completing to the first full bet is not a raise.",
        _at(STUD, "219", SEVEN_CARD, only="fixed"),
        _at(Instead(BIG_BET), Instead("172"), only=_BIG_BET),
    ),
    "bet.short_all_in": _rule(
        "In fixed limit, an all-in of half a bet or more counts as a full wager. A smaller one "
        "must be called, and may be completed.",
        *_REOPENED_OUTSIDE_LIMIT,
        _at(BETTING, "129", None, Partly("47-B")),
    ),
    "bet.reopen": _rule(
        "A player who has acted may raise only once the wager has grown: by half a bet in fixed "
        "limit, and otherwise by a full raise.",
        *_REOPENED_OUTSIDE_LIMIT,
        _at(BETTING, "129", Partly("96"), "47-B"),
    ),
    "bet.cap": _rule(
        "A round has one bet and a set number of raises, which some rulebooks lift heads-up. Pot "
        "limit and no limit have no cap.",
        _at(only="spread", options=_CAP),
        _at(BETTING, "125", "100.a", "48", only=_BIG_BET),
        _at(BETTING, "126, 127", "100.b", Partly("48"), options=_CAP),
    ),
    "bet.check_raise": _rule(
        "A player who has checked may raise on the same street, unless the house forbids it.",
        _at(BETTING, "124", options="check_raise"),
        basis=Basis.CUSTOM,
    ),
    "bet.no_rival": _rule(
        "Nobody may raise a wager that no rival can go beyond.", basis=Basis.CUSTOM
    ),
    "bet.fold": _rule(
        "A player may fold when not facing a bet. That seat gets cards until someone bets.",
        _at(STUD, "222", Partly("84"), Partly("58")),
    ),
    "bet.least": _rule(
        "Outside fixed limit, the least bet or raise is the minimum bet, or the largest full bet "
        "or raise so far on the street.",
        _at(BIG_BET, "170-172", "96", "43-A", only=_BIG_BET),
        *_LIMITS,
    ),
    "bet.most": _rule(
        "The most that may be bet or raised is the top of the spread, the pot after the call, or "
        "in no limit the stack.",
        *_LIMITS,
    ),
    "kill.limits": _rule(
        "A half kill makes both limits half as large again, and a full kill doubles them.",
        _at(KILL_POTS, LIVE_KILL_POTS),
    ),
    "kill.post": _rule(
        "The killer posts one small bet in place of the bring-in. The action starts on the "
        "killer's left, and the killer acts in turn.",
        _at(Partly(KILL_POTS), "190"),
    ),
    "kill.next": _rule(
        "In a high-low game, a player who scoops a large enough pot kills the next hand.",
        _at(KILL_POTS, "195", only=_SPLIT),
        _at(KILL_POTS, LIVE_KILL_POTS),
    ),
    "kill.leg_up": _rule(
        "In stud high and razz, a player who wins a pot alone has a leg up, and kills by winning "
        "the next too. A killer who wins or splits kills again.",
        _at(KILL_POTS, "192"),
    ),
    "stood.wager": _rule(
        "A wrong wager that was not put right in time is the wager, and the others must answer it.",
        _at(Partly(BETTING), Partly("138, 184"), Partly("90.e"), Partly("52"), only="pot"),
        _at(Partly(BETTING), Partly("138"), Partly("90.e"), Partly("52-A")),
        basis=Basis.CUSTOM,
    ),
    "stood.turn": _rule(
        "A wrong bring-in or an action out of turn that was not put right in time is taken as "
        "made, and play goes on from it.",
        _at(
            Partly(f"{STUD}, and {BETTING}"),
            Partly("132, 218"),
            Partly(f"90.d and {SEVEN_CARD}"),
            Partly("53"),
        ),
        basis=Basis.CUSTOM,
    ),
    "floor.dead": _rule(
        "The floor may kill a hand. Its chips stay in, except a bet that nobody matched.",
        _at(DEAD_HANDS, "106-108", "91, 108", "1, 65-A"),
    ),
    "floor.all_in": _rule(
        "A player whose last card came face up may declare all-in before any action, and plays "
        "for the pot so far.",
        _at(STUD, "230", None, Instead("RP-10B")),
    ),
    "hand.deal": _rule(
        "Cards come two down, four up and one down.", _at(STUD, LIVE_STUD, SEVEN_CARD)
    ),
    "hand.high": _rule(
        "The best five of seven cards play for high. Cards speak.",
        _at(HIGH_LOW, "238", _STUD8, "12", only="stud8"),
        _at(HIGH_LOW, "238, 245", _REGULAR, "12", only="hilo_regular"),
        _at(STUD, LIVE_STUD, "69", "12"),
    ),
    "hand.low": _rule(
        "Any five play for low. Aces are low, and straights and flushes do not count.",
        _at(RAZZ, "234", _RAZZ, only="razz"),
        _at(HIGH_LOW, "238, 241, 245", _REGULAR, only="hilo_regular"),
        _at(HIGH_LOW, LIVE_HIGH_LOW, _STUD8, options="low_qualifier"),
    ),
    "hand.community": _rule(
        "A community card is every live player's seventh card.", _at(STUD, "228", None, "RP-10H")
    ),
    "hand.count": _rule(
        "More than seven cards, or fewer than six, is a dead hand. Six may be ruled live.",
        _at(STUD, "106, 231", "108", Partly("38")),
    ),
    "hand.muck": _rule(
        "A hand that is mucked or dead at the showdown has no claim on any pot.",
        _at(SHOWDOWN, "139", "72", "13-B"),
    ),
    "pot.refund": _rule(
        "A wager that nobody matched goes back, unraked.",
        _at(None, None, Partly("108"), Partly("65-A")),
        basis=Basis.CUSTOM,
    ),
    "pot.side": _rule(
        "A pot starts at each total put in by a player who reached the showdown. Each is split "
        "by itself, last side pot first.",
        _at(TIES, "149", "74", "21"),
    ),
    "pot.rake": _rule(
        "The rake comes off before the split. Unless it is given pot by pot, each pot pays as it "
        "grew, main pot first, at 10% or the hand's own rate if that is more.",
        _at(None, Partly("27")),
    ),
    "pot.drop": _rule(
        "Each row of the room's rake schedule takes its amount from all the pots together, up to "
        "its cap. The rows add up to the rake.",
        _at(None, Partly("27")),
    ),
    "pot.uncontested": _rule(
        "A pot with one claimant is theirs, with no cards shown.", _at(None, "139", "72", "17-B")
    ),
    "pot.split": _rule(
        "Half goes to the best high and half to the best low among those in that pot.",
        _at(HIGH_LOW, f"{LIVE_HIGH_LOW}, and 245", _REGULAR, Partly("20-C"), only="hilo_regular"),
        _at(HIGH_LOW, LIVE_HIGH_LOW, _STUD8, Partly("20-C")),
    ),
    "pot.no_low": _rule(
        "If nobody in a pot has a low, high takes all of it.",
        _at(HIGH_LOW, LIVE_HIGH_LOW, _STUD8, options="low_qualifier"),
    ),
    "odd_chip.unit": _rule(
        "Pots are divided in the smallest chip in play.", _at(TIES, "148", "73", "20")
    ),
    "odd_chip.change": _rule(
        "A room may divide pots in a larger unit. What is left below it counts as one more odd "
        "chip, dealt last.",
        _at(Instead(TIES), Instead("148"), Instead("73"), Instead("20")),
    ),
    "odd_chip.high_low": _rule(
        "Between the halves, the odd chip goes high.", _at(HIGH_LOW, "244", "73", "20-C")
    ),
    "odd_chip.tied_high": _rule(
        "Among tied highs, the odd chip goes to the highest card by suit.",
        _at(HIGH_LOW, "244", "73", "20-B", only=_SPLIT),
        _at(TIES, "149", "73", "20-B"),
    ),
    "odd_chip.tied_low": _rule(
        "Among tied lows, the odd chip goes to the lowest card by suit, or to the highest.",
        _at(HIGH_LOW, "244", "73", "20-B", only=_SPLIT, options="odd_chip_low odd_chip_low_ace"),
        _at(TIES, "149", "73", "20-B", options="odd_chip_low odd_chip_low_ace"),
    ),
    "odd_chip.both_ways": _rule(
        "When the same players tie both ways, the pot is divided once, or half by half.",
        _at(HIGH_LOW, "149", "73", options="both_ways_tie"),
    ),
    "odd_chip.cards": _rule(
        "The cards compared for an odd chip are all seven, or the five played.",
        _at(TIES, "244", "73", "20-B", only=_SPLIT, options="odd_chip_cards"),
        _at(TIES, "149", "73", "20-B", options="odd_chip_cards"),
    ),
    "odd_chip.position": _rule(
        "A room may give odd chips to tied hands clockwise from the button, in place of any card.",
        _at(Instead(TIES), Instead("149"), Instead("73"), Instead("20-B"), options="odd_chip_tie"),
    ),
    "odd_chip.one_each": _rule(
        "Several odd chips go one to a player.",
        _at(TIES, Partly("244"), Partly(_STUD8), only=_SPLIT),
        _at(TIES),
    ),
    "deck.short": _rule(
        "A short stub is reshuffled with the burns, or a community card is turned.",
        _at(STUD, "228", None, "RP-10H", options="short_deck"),
    ),
    "deck.count": _rule(
        "A deck has 52 cards, so a hand cannot have dealt and burned more.", basis=Basis.ARITHMETIC
    ),
    "deal.order": _rule(
        "Cards are dealt clockwise from the button's left, or from the lowest seat, with a burn "
        "before each street after third.",
        _at(Partly(STUD), Partly(LIVE_STUD), Partly(SEVEN_CARD)),
        basis=Basis.CUSTOM,
    ),
    "finish.order": _rule(
        "Of players who bust in one hand, the one who began it with more chips finishes higher.",
        _at(None, None, "126"),
    ),
    "audit.push": _rule(
        "Each seat is due what the cards win. A push is right with or without an uncalled bet.",
        _at(SHOWDOWN, "140", "69", "12"),
    ),
    "audit.transfer": _rule(
        "A wrong push is put right in the fewest payments.", _at(DECISIONS, "52", None, "22")
    ),
    "audit.cause": _rule(
        "A mistake is named only if it reproduces the push exactly.", basis=Basis.ARITHMETIC
    ),
    "audit.record": _rule(
        "A site's history must agree with itself. What it leaves out is assumed, and said to be."
    ),
    "audit.rake": _rule(
        "Money that is missing from the pot is a fault, unless it is a rake that the auditor "
        "allows. Only where the auditor sets none does the record's own rake apply."
    ),
    "audit.unit": _rule(
        "The auditor's chip and split unit are the standard. With none, a record's unit that is "
        "larger than its own smallest bet clears no push."
    ),
}
