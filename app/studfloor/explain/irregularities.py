"""Each irregularity in words: what happened, what the floor must ask, and what the dealer does."""

from typing import NamedTuple

from ..poker.procedures.irregularities import IrregularityRuling
from .sentences import Sentence
from .sources.books import SHORT_TITLES
from .titles import RULEBOOK_TITLES

RR, WL, WT, TDA = SHORT_TITLES.values()

EVENT_TITLES = {
    "wrong_bring_in": "The wrong player brought in",
    "hole_card_exposed": "One hole card was exposed on the deal",
    "both_hole_cards_exposed": "Both hole cards were exposed on the deal",
    "door_card_down": "A door card was dealt face down",
    "last_card_up": "A last card was dealt face up",
    "premature_card": "A card was dealt before the betting ended",
    "burn_error": "The dealer burned no card, or two",
    "boxed_card": "A card was face up in the deck",
    "identical_cards": "Two identical cards appeared",
    "foreign_back": "A card has another back",
    "missing_card": "A card is missing from the deck",
    "upcards_picked_up": "A player picked up their upcards",
    "out_of_turn": "A player acted out of turn",
    "wager_too_small": "A wager was too small",
    "misdeal_deadline": "Is it too late for a misdeal?",
    "dispute_deadline": "Is it too late to dispute?",
}

QUESTIONS = {
    "next_player_acted": "Has the next player acted?",
    "would_bring_in": "Is the exposed card the one that would bring in?",
    "betting_remains": "Is there still betting to come?",
    "player_all_in": "Is that player all-in?",
    "first_player": "Was it the first last card dealt?",
    "heads_up": "Are only two players left?",
    "action_taken": "Has anyone acted on this street?",
    "last_card_seen": "Has a player seen a last card, or mixed it in with their hole cards?",
    "two_or_more": "Were two or more cards face up?",
    "in_time_for_misdeal": "Is it still early enough for a misdeal?",
    "came_into_play": "Did the card come into play?",
    "facing_bet": "Was the player facing a bet?",
    "bet_or_raise_came": "Did a bet or raise come before that player's turn?",
    "same_round": "Was it found during the same betting round?",
    "actions": "How many players have acted after the bring-in?",
    "chips_put_in": "Did any of them put in chips?",
    "dispute": "Is the dispute about the reading of a hand, or the count of a pot?",
    "next_hand_begun": "Has the next hand begun?",
    "substantial_action": "Has the next hand had substantial action?",
}


class Procedure(NamedTuple):
    source: str
    steps: tuple[str, ...]


def _do(source: str, *steps: str) -> Procedure:
    return Procedure(source, steps)


_DOOR = ("The exposed card becomes that player's door card.", "Deal their third card face down.")
_MISDEAL = ("Declare a misdeal, unless it is too late for one.", "Gather the cards and deal again.")
_VOID = ("The hand is void.", "Return every wager, with the antes.")
_MAY_DECLARE = "If that player has chips, they may declare all-in before any action."
_SIXTH_LEADS = "The sixth-street leader acts first."
_BOARD_LEADS = "The best board, counting any last card that is up, acts first."
_WRONG_BRING_IN = f"{WL} 218; {WT}; {RR}"
_BURN = f"{WL} 122, 226; {RR}"
_NO_MISDEAL = "It is too late for a misdeal. Play the hand out."

PROCEDURES = {
    "bring_in_corrected": _do(
        _WRONG_BRING_IN, "Return the wager.", "The player with the right card brings in."
    ),
    "bring_in_stands": _do(
        _WRONG_BRING_IN, "The wager stands.", "The player with the right card owes no bring-in."
    ),
    "exposed_card_brings_in": _do(f"{TDA} RP-10A", *_DOOR, "That player brings in."),
    "exposed_card_passes": _do(RR, *_DOOR, "The action starts on that player's left."),
    "exposed_card_is_door": _do(f"{WL} 214; {TDA} RP-10A; {RR}", *_DOOR),
    "exposed_card_unsettled": _do(
        f"{WL} 214",
        *_DOOR,
        "This rulebook has no entry on whether that card brings in. Under Poker TDA it does; "
        "under Robert's Rules the action starts on its left.",
    ),
    "exposed_card_misdeal": _do(f"{WT} 88", *_MISDEAL),
    "both_exposed_dead": _do(RR, "That hand is dead.", "Return its ante, and play on."),
    "both_exposed_misdeal": _do(f"{WL}; {WT}", *_MISDEAL),
    "door_card_drawn": _do(
        WT, "The floor scrambles that player's three cards.", "Turn one up as the door card."
    ),
    "last_card_replaced": _do(f"{TDA} RP-10B", "Replace the exposed card with one face down."),
    "last_card_no_betting": _do(f"{TDA} RP-10B", "No betting remains, so the card stays."),
    "last_card_all_in": _do(f"{WL} 229", "The all-in player keeps the card, and play goes on."),
    "last_cards_all_up": _do(
        f"{WL} 230", "The card stays.", "Deal every other last card face up.", _SIXTH_LEADS
    ),
    "last_card_stays": _do(f"{WL} 230", "The card stays.", _MAY_DECLARE, _SIXTH_LEADS),
    "last_cards_both_up": _do(
        RR, "The card stays.", "Deal the other player's last card face up.", _BOARD_LEADS
    ),
    "last_card_joins_board": _do(RR, "The card stays.", _MAY_DECLARE, _BOARD_LEADS),
    "premature_reshuffled": _do(
        f"{WL} 227; {TDA} RP-5D",
        "Take the card back, and finish the betting.",
        "Reshuffle it into the stub.",
        "Deal the street with no new burn.",
    ),
    "premature_set_aside": _do(
        RR,
        "Set the card aside, and finish the betting.",
        "Set aside one more card for each other live player.",
        "Burn, and deal the street.",
    ),
    "burn_corrected": _do(_BURN, "If possible, move the cards to where they should have gone."),
    "burn_stands": _do(_BURN, "The cards stand as dealt."),
    "boxed_is_scrap": _do(RR, "Treat the card as scrap.", "Replace it with the next card."),
    "boxed_misdeal": _do(f"{WL} 104; {TDA} 35", "Declare a misdeal.", _MISDEAL[1]),
    "boxed_too_late": _do(f"{WL} 104; {TDA} 35", _NO_MISDEAL),
    "identical_void": _do(f"{WL} 112; {TDA} 35; {RR}", *_VOID),
    "foreign_void": _do(f"{WL} 111; {RR}", *_VOID),
    "foreign_in_stub": _do(
        f"{WL} 111; {RR}", "The card was only in the stub, so all action stands."
    ),
    "missing_stands": _do(f"{WL} 117; {RR}", "The result of the hand stands."),
    "picked_up_folds": _do(f"{WL} 223; {TDA} 66; {RR}", "That is a fold. Muck the hand."),
    "out_of_turn_binds": _do(
        f"{WL} 132; {TDA} 53", "No bet or raise came first, so the action binds in its turn."
    ),
    "out_of_turn_freed": _do(
        f"{WL} 132; {TDA} 53", "A bet or raise came first, so the player may choose again."
    ),
    "wager_brought_up": _do(
        f"{WL} 138; {TDA} 52",
        "Bring the wager, and every call of it, up to the right size.",
        "Nobody may turn a call into a raise.",
    ),
    "wager_stands": _do(f"{WL} 138; {TDA} 52", "That round is over, so the wager stands."),
    "two_have_acted": _do(
        f"{WL} 105; {RR}", "Two players have acted after the bring-in.", _NO_MISDEAL
    ),
    "substantial_action": _do(
        f"{TDA} 36; {WT} 88", "There has been substantial action.", _NO_MISDEAL
    ),
    "misdeal_in_time": _do(f"{WL} 105; {RR}; {TDA} 36; {WT} 88", "A misdeal may still be called."),
    "reading_too_late": _do(
        f"{WT} 76; {TDA} 22", "The next hand has begun, so the reading stands."
    ),
    "reading_in_time": _do(f"{WT} 76; {TDA} 22", "The reading may still be disputed."),
    "count_too_late": _do(
        f"{TDA} 22", "The next hand has substantial action, so the count stands."
    ),
    "count_in_time": _do(f"{TDA} 22", "The count of the pot may still be disputed."),
}


def explain_irregularity(ruling: IrregularityRuling, rulebook: str) -> list[Sentence]:
    def sentence(lead: str, procedure: Procedure) -> Sentence:
        rule, text = f"irregularity.{ruling.event}", " ".join([lead, *procedure.steps]).strip()
        return {
            "rule": rule,
            "text": text,
            "source": procedure.source,
            "policy": False,
            "seats": [],
        }

    if ruling.remedy:
        return [sentence("", PROCEDURES[ruling.remedy.name])]
    title = RULEBOOK_TITLES[rulebook]
    others = "The other rulebooks say this." if ruling.others else "Nor is there in the others."
    return [
        sentence(f"There is no entry for this in {title}.", _do(title, others)),
        *[
            sentence(f"{RULEBOOK_TITLES[book]}:", PROCEDURES[remedy.name])
            for book, remedy in ruling.others
        ],
    ]
