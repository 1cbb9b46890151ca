"""Each rule in a sentence of our own, and where it comes from."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ..poker.rulebooks import RULEBOOKS, Rules, house_options

RR, WL, WT, TDA = "Robert's Rules", "WSOP Live Action", "WSOP Tournament", "Poker TDA"
POLICY = "Policy"
_CUSTOM = "Common practice"


class Source(NamedTuple):
    text: str
    policy: bool  # no book decides it


class Citation(NamedTuple):
    summary: str
    source: str | Mapping[object, str]  # or by the value of the first option
    options: tuple[str, ...] = ()


CITATIONS = {
    "bring_in.card": Citation(
        "The lowest door card brings in, or the highest in a low game. Suits break a tie: clubs, "
        "diamonds, hearts, spades, rising.",
        f"{WL} 240",
        ("bring_in_card",),
    ),
    "bring_in.all_in": Citation(
        "If that player is all-in for the ante, the next player with chips opens, and may fold.",
        f"{WL} 217; {TDA} RP-10E",
    ),
    "bring_in.unseen": Citation(
        "A door card that nobody saw is passed over, unless that seat brought in.", POLICY
    ),
    "first_actor.board": Citation(
        "From fourth street the best board acts first. Four cards make no straight or flush.",
        f"{WL} 215, 233-245",
    ),
    "first_actor.tie": Citation(
        "Tied boards go by position from the button, or by the highest card by suit.",
        {"position": f"{WL} 240", "suit": f"{TDA} RP-10D"},
        ("board_tie",),
    ),
    "first_actor.all_in": Citation(
        "An all-in best board still leads, and the action passes clockwise from it.", f"{WL} 240"
    ),
    "first_actor.community": Citation(
        "After a community card the boards are ranked again, or the sixth-street leader acts.",
        {"rerank": f"{RR}, Stud", "sixth_street": f"{TDA} RP-10H"},
        ("community_leader",),
    ),
    "showdown.order": Citation(
        "The last to bet or raise on seventh street shows first, or else the best board. Side-pot "
        "players show before those all-in for less.",
        f"{WL} 145; {TDA} 17",
    ),
    "limit.street": Citation(
        "The small bet on third and fourth street; the big bet from fifth.", f"{WL} 242"
    ),
    "limit.open_pair": Citation(
        "An open pair on fourth street may allow the big bet, in stud high only.",
        f"{WL} 220, 237",
        ("open_pair_big_bet",),
    ),
    "bet.turn": Citation(
        "Players act in turn, clockwise, until all have matched the wager or folded.", _CUSTOM
    ),
    "bet.stack": Citation("Nobody wagers more than the chips in front of them.", _CUSTOM),
    "bet.bring_in": Citation(
        "The forced player brings in or completes. Others enter for the whole bring-in, even if "
        "only part was posted.",
        f"{WL} 216, 217",
    ),
    "bet.option": Citation(
        "A bring-in that is only called ends the round, unless the house gives an option.",
        POLICY,
        ("bring_in_option",),
    ),
    "bet.complete": Citation("Completing to the first full bet is not a raise.", f"{WL} 219"),
    "bet.short_all_in": Citation(
        "An all-in of half a bet or more counts as a full wager. A smaller one must be called, "
        "and may be completed.",
        f"{WL} 129",
    ),
    "bet.reopen": Citation(
        "A player who has acted may raise only after a whole wager, or half a bet or more.",
        f"{WL} 129",
    ),
    "bet.cap": Citation(
        "A round has one bet and a set number of raises. Some rulebooks lift the cap heads-up.",
        {
            "before_cap": f"{RR}, Betting",
            "round_start": f"{WL} 127",
            "never": f"{WT} 100; {TDA} 48",
        },
        ("heads_up_uncapped", "max_raises"),
    ),
    "bet.no_rival": Citation("Nobody may raise a wager that no rival can go beyond.", _CUSTOM),
    "hand.deal": Citation("Cards come two down, four up and one down.", _CUSTOM),
    "hand.high": Citation("The best five of seven cards play for high. Cards speak.", f"{WL} 243"),
    "hand.low": Citation(
        "Any five play for low. Aces are low, and straights and flushes do not count.",
        f"{WL} 233-245",
        ("low_qualifier",),
    ),
    "hand.community": Citation(
        "A community card is every live player's seventh card.", f"{WL} 228; {TDA} RP-10H"
    ),
    "hand.count": Citation(
        "More than seven cards, or fewer than six, is a dead hand. Six may be ruled live.",
        f"{WL} 106, 231",
    ),
    "pot.refund": Citation("A wager that nobody matched goes back, unraked.", _CUSTOM),
    "pot.side": Citation(
        "A pot starts at each total put in by a player who reached the showdown. Each is split "
        "by itself, last side pot first.",
        f"{WL} 149",
    ),
    "pot.rake": Citation("The rake comes off before the split, from the main pot first.", POLICY),
    "pot.uncontested": Citation("A pot with one claimant is theirs, with no cards shown.", _CUSTOM),
    "pot.split": Citation(
        "Half goes to the best high and half to the best low among those in that pot.",
        f"{WL} 233-245",
    ),
    "pot.no_low": Citation(
        "If nobody in a pot has a low, high takes all of it.", f"{WL} 233-245", ("low_qualifier",)
    ),
    "odd_chip.unit": Citation("Pots are divided in the smallest chip in play.", f"{WT} 73"),
    "odd_chip.high_low": Citation("Between the halves, the odd chip goes high.", f"{WL} 244"),
    "odd_chip.tied_high": Citation(
        "Among tied highs, the odd chip goes to the highest card by suit.",
        f"{RR}, Ties; {WL} 244; {TDA} 20",
    ),
    "odd_chip.tied_low": Citation(
        "Among tied lows, the odd chip goes to the lowest card by suit, or to the highest.",
        {"lowest_card": f"{RR}, Ties", "highest_card": f"{WL} 244"},
        ("odd_chip_low",),
    ),
    "odd_chip.both_ways": Citation(
        "When the same players tie both ways, the pot is divided once, or half by half.",
        {"whole_pot": f"{RR}, Stud High-Low; {WL} 149", "by_half": POLICY},
        ("both_ways_tie",),
    ),
    "odd_chip.cards": Citation(
        "The cards compared for an odd chip are all seven, or the five played.",
        {"all_seven": f"{RR}, Ties", "best_five": f"{WL} 244; {TDA} 20"},
        ("odd_chip_cards",),
    ),
    "odd_chip.one_each": Citation("Several odd chips go one to a player.", f"{RR}, Ties"),
    "deck.short": Citation(
        "A short stub is reshuffled with the burns, or a community card is turned.",
        {"use_every_card": f"{RR}, Stud", "keep_burn_and_last": f"{WL} 228; {TDA} RP-10H"},
        ("short_deck",),
    ),
    "audit.push": Citation(
        "Each seat is due what the cards win. A push is right with or without an uncalled bet.",
        f"{WL} 243",
    ),
    "audit.transfer": Citation("A wrong push is put right in the fewest payments.", "Arithmetic"),
    "audit.cause": Citation(
        "A mistake is named only if it reproduces the push exactly.", "Arithmetic"
    ),
    "audit.rake": Citation(
        "What a hand history's payouts fall short of the pot is taken as rake.", "PHH format"
    ),
}


@lru_cache(maxsize=256)
def sources_under(rules: Rules, structure: str = "fixed") -> dict[str, Source]:
    """Each rule's source: the book, the house where it overrides, or policy."""
    overridden = house_options(rules)
    silent = RULEBOOKS[rules.rulebook].policy
    sources = {}
    for rule, (_, source, options) in CITATIONS.items():
        house = [option for option in options if option in overridden]
        parts = [POLICY] if any(o in silent and o not in house for o in options) else []
        parts += [f"House rule ({', '.join(house)})"] if house else []
        in_book = source if isinstance(source, str) else source[getattr(rules, options[0])]
        text = "; ".join(parts) or in_book
        sources[rule] = Source(text, text.startswith(POLICY))
    return sources
