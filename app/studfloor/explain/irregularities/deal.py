"""Mistakes in dealing, in words."""

from ...poker.procedures.irregularities.remedy import ALL, RR, TDA, WL, WT
from ..sources.books import DEAD_HANDS, IRREGULARITIES, MISDEALS, SEVEN_CARD, STUD
from .words import (
    KILL,
    MISDEAL_LIMIT,
    PENALTY_WAITS,
    PLAY_IT_OUT,
    REDEAL,
    at,
    do,
    event,
    misdeal,
    no_misdeal,
)

_DOOR = ("The exposed card becomes that player's door card.", "Deal their third card face down.")
_MISDEAL_IF_IN_TIME = (
    "It is a misdeal, unless it is too late for one.",
    "Declare a misdeal, unless it is too late for one.",
    REDEAL,
)
_PASSES = "If it is the card that would bring in, the action starts on that player's left."
_AS_LAST_CARD_UP = (
    "It counts as a last card dealt face up, and it stays.",
    "The card stays.",
    "Follow the remedy for a last card dealt face up.",
)
_MAY_REPLACE = "The floor may rule instead that the card is replaced."
_MAY_DECLARE = "If that player has chips, they may declare all-in before any action."
_OTHERS_DOWN = "Deal every other last card face down."
_SIXTH_LEADS = "The sixth-street leader acts first."
_BOARD_LEADS = "The best board, counting any last card that is up, acts first."
_EXPOSED = f"{IRREGULARITIES}, and {STUD}"

WORDS = {
    "hole_card_exposed": event(
        "One hole card was exposed on the deal",
        brings_in=do(
            at(tda="RP-10A"),
            "The exposed card is the door card, and it brings in.",
            *_DOOR,
            "That player brings in.",
        ),
        action_passes=do(
            at(STUD),
            "The exposed card is the door card, but it does not bring in.",
            *_DOOR,
            "The action starts on that player's left, who may fold, bring in or complete.",
        ),
        bring_in_unsettled=do(
            at(wl="214"),
            "The exposed card is the door card. The floor decides whether it brings in.",
            *_DOOR,
            "This rulebook does not say whether that card brings in. Under Poker TDA it does; "
            "under Robert's Rules the action starts on its left.",
        ),
        is_door=do(at(STUD, "214", tda="RP-10A"), "The exposed card is the door card.", *_DOOR),
        misdeal=do(at(wt="88.a.6"), *_MISDEAL_IF_IN_TIME),
    ),
    "both_hole_cards_exposed": event(
        "Both hole cards were exposed on the deal",
        dead=do(
            at(STUD),
            "That hand is dead, and its ante goes back.",
            "That hand is dead.",
            "Return its ante, and play on.",
        ),
        misdeal=do(at(wl="104", wt="88.a.6"), *_MISDEAL_IF_IN_TIME),
    ),
    "hole_and_door_exposed": event(
        "A hole card and the door card were both dealt face up",
        nearest_is_misdeal=do(
            at(f"{MISDEALS}, and {STUD}", "104, 214"),
            "The floor decides, since the stud rules do not cover it. The nearest rule makes it "
            "a misdeal.",
            "The stud rule for an exposed hole card needs the third card dealt down, and it is up.",
            "The general rule makes a misdeal of two cards exposed by the dealer. If the floor "
            "applies it, gather the cards and deal again.",
        ),
        misdeal=misdeal(at(wt="88.a.6")),
        no_misdeal=no_misdeal(RR, WL, WT),
    ),
    "door_card_down": event(
        "A door card was dealt face down",
        drawn=do(
            at(wt=SEVEN_CARD),
            "The floor draws that player's door card at random from their three.",
            "The floor scrambles that player's three cards.",
            "Turn one up as the door card.",
        ),
    ),
    "dealt_out": event(
        "A player was dealt out",
        misdeal=misdeal(at(MISDEALS, "104", "88.a.5", "35-A")),
        deal_stands=do(
            at(MISDEALS, "104, 105"),
            "The deal stands. It is a misdeal only if the player was at the table or had anted, "
            "and it is caught before two players act.",
            "Play the hand out without that player.",
        ),
        no_misdeal=no_misdeal(WT, TDA),
    ),
    "dealt_to_empty_seat": event(
        "Cards went to an empty seat, or to a player not entitled to a hand",
        misdeal=misdeal(at(MISDEALS, wt="88.a.4", tda="35-A")),
        no_misdeal=no_misdeal(RR, WT, TDA),
    ),
    "first_card_to_wrong_seat": event(
        "The first card went to the wrong seat",
        misdeal=misdeal(at(MISDEALS, "104", "88.a.3", "35-A")),
        no_misdeal=no_misdeal(*ALL),
    ),
    "dealt_out_of_sequence": event(
        "A starting card was dealt out of sequence",
        misdeal=misdeal(at(MISDEALS, "104")),
        no_misdeal=no_misdeal(RR, WL),
    ),
    "wrong_card_count": event(
        "A player has too many cards, or too few",
        misdeal=misdeal(at(MISDEALS, "104", "88.a.2", "35-A")),
        top_card_dealt=do(
            at(MISDEALS, "104"),
            "The player gets the missing card, and there is no misdeal.",
            "Deal that player the top card, and play on.",
        ),
        not_listed=do(
            at(wt="88.a, 108, 129"),
            "The floor decides between a misdeal and a dead hand.",
            "The book's list of misdeals names only two or more extra cards, but is not closed.",
            "WSOP Live Action 104, to which it refers, calls a misdeal unless the top card is the "
            "one that the player lacks.",
            "If the deal stands, a hand with the wrong number of cards is dead.",
        ),
        dead=do(
            at(f"{MISDEALS}, and {DEAD_HANDS}", "105, 106, 231"),
            "That hand is dead, and gets nothing back.",
            KILL,
        ),
        dead_one_burn=do(
            at(wt="108, and glossary, Burn Card", tda="38"),
            "That hand is dead.",
            KILL,
            "Burn one card a street as usual, without trying to restore the order.",
        ),
        may_be_live=do(
            at(STUD, "106, 231", "108"),
            "The floor may rule a hand live that lacks only its last card.",
            "If the floor rules it live, it plays its six cards.",
            "Otherwise it is dead.",
        ),
    ),
    "extra_card_off_deck": event(
        "One card too many came off the deck before any betting",
        is_burn=do(
            at(IRREGULARITIES, "118"),
            "The extra card is the first burn card.",
            "Put the card back on the deck.",
            "Burn it before fourth street.",
        ),
    ),
    "card_off_table": event(
        "A card was dealt off the table",
        is_door=do(at(STUD), "It counts as exposed, and is the door card.", *_DOOR, _PASSES),
        last_card_up=do(at(STUD), *_AS_LAST_CARD_UP),
        door_or_replaced=do(
            at(wl="119, 214, 224"),
            "It counts as exposed, and is the door card unless the floor replaces it.",
            *_DOOR,
            _MAY_REPLACE,
        ),
        last_card_up_or_replaced=do(at(wl="119, 224"), *_AS_LAST_CARD_UP, _MAY_REPLACE),
        plays=do(
            at(STUD, "224"),
            "The card plays, since it was to be face up anyway.",
            "Put it on that player's board, and play on.",
        ),
    ),
    "card_flashed": event(
        "A card was flashed or exposed",
        plays=do(at(IRREGULARITIES, "119"), "The card plays as dealt.", "Leave it, and play on."),
        is_door=do(
            at(_EXPOSED, "119, 120, 214"),
            "It counts as exposed, and is the door card. The player cannot choose to keep or "
            "refuse it.",
            *_DOOR,
            "If it would bring in, or is their second card up, see the remedy for that.",
        ),
        last_card_up=do(at(_EXPOSED, "119, 120"), *_AS_LAST_CARD_UP),
        penalty=do(
            at(wt="117"),
            "The hand stays live. Exposing a card with action to come draws a penalty.",
            "Let the whole table see the card, and play on.",
            PENALTY_WAITS,
        ),
        misdeal_if_exposed=do(
            at(wt="88.a.6, 129"),
            "The floor decides whether the hole card was exposed. If so, it is a misdeal.",
            "WSOP Live Action 119, to which this book refers, counts a dealer's flash as exposure.",
            "If the floor agrees, and there has been no substantial action, deal again.",
        ),
        may_be_penalised=do(
            at(tda="68"),
            "The hand stays live. The player may be penalised if action was still to come.",
            "Play on.",
            PENALTY_WAITS,
        ),
        door_or_replaced_if_exposed=do(
            at(tda="RP-10A, RP-10B"),
            "The floor decides whether a flashed downcard was exposed.",
            "If it was a hole card, it then becomes the door card, and the third is dealt down.",
            "If it was a last card, it is then replaced, unless no betting remains.",
        ),
    ),
    "premature_card": event(
        "A card was dealt before the betting ended",
        reshuffled=do(
            at(wl="227", wt="90.f", tda="RP-5D"),
            "The card does not play. It is shuffled back into the stub.",
            "Take the card back, and finish the betting.",
            "Reshuffle it into the stub.",
            "Deal the street with no new burn.",
        ),
        kept=do(
            at(STUD),
            "The player keeps that last card, and on sixth street may call but not bet or raise.",
            "The player keeps the card.",
            "Finish the sixth-street betting, in which that player may not bet or raise.",
        ),
        set_aside=do(
            at(STUD),
            "The card does not play. It is set aside, with one more for each other player.",
            "Set the card aside, and finish the betting.",
            "Set aside one more card for each other live player.",
            "Burn, and deal the street.",
        ),
    ),
    "burn_error": event(
        "The dealer burned no card, or two",
        corrected=do(
            at(STUD, "122, 226"),
            "The cards are put right, if that can be done.",
            "If possible, move the cards to where they should have gone.",
        ),
        stands=do(
            at(f"{STUD}, and by analogy Hold'em", "122, 226", "88.c.3"),
            "It is too late to move the cards.",
            "The cards stand as dealt.",
        ),
    ),
    "last_card_up": event(
        "A last card was dealt face up",
        replaced=do(
            at(tda="RP-10B"),
            "The card is replaced, since there is betting to come.",
            "Replace the exposed card with one face down.",
        ),
        no_betting=do(
            at(tda="RP-10B"), "The card stays.", "No betting remains, so the card stays."
        ),
        all_in_keeps=do(
            at(wl="229"),
            "The all-in player keeps the card.",
            "The all-in player keeps the card, and play goes on.",
            _OTHERS_DOWN,
        ),
        all_up=do(
            at(wl="230"),
            "The card stays, and everyone's last card is dealt face up.",
            "The card stays.",
            "Deal every other last card face up.",
            _SIXTH_LEADS,
        ),
        stays=do(
            at(wl="230"),
            "The card stays, and that player may declare all-in.",
            "The card stays.",
            _OTHERS_DOWN,
            _MAY_DECLARE,
            _SIXTH_LEADS,
        ),
        both_up=do(
            at(STUD),
            "The card stays, and the other player's last card is dealt face up too.",
            "The card stays.",
            "Deal the other player's last card face up.",
            _BOARD_LEADS,
        ),
        joins_board=do(
            at(STUD),
            "The player keeps the card, and the others get theirs face down.",
            "The card stays.",
            _OTHERS_DOWN,
            _MAY_DECLARE,
            _BOARD_LEADS,
        ),
    ),
    "misdeal_deadline": event(
        "Is it too late for a misdeal?",
        two_have_acted=do(
            at(MISDEALS, "105"),
            "It is too late for a misdeal.",
            "Two players have acted after the bring-in.",
            PLAY_IT_OUT,
        ),
        substantial_action=do(
            at(wt="88.c", tda="35-D, 36"),
            "It is too late for a misdeal.",
            "There has been substantial action.",
            PLAY_IT_OUT,
        ),
        in_time=do(MISDEAL_LIMIT, "It is not too late.", "A misdeal may still be called."),
    ),
}
