"""A deck that is faulty or out of order, in words."""

from ...poker.procedures.irregularities.remedy import RR, TDA, WT
from ..sources.books import IRREGULARITIES, MISDEALS
from .words import KILL, PLAY_IT_OUT, at, do, event, misdeal, no_misdeal

_VOID = (
    "The hand is void, and every chip goes back.",
    "The hand is void.",
    "Return every wager, with the antes.",
)
_SCRAP = (
    "Treat the card as scrap.",
    "Replace it with the next card.",
    "If that one is already among another player's downcards, replace it at the end of the round.",
)
_MAY_FORFEIT = (
    "The floor may refuse that player their refund.",
    "Return the other players' chips.",
    "The floor may carry that player's chips over to the next pot.",
)

WORDS = {
    "boxed_card": event(
        "A card was face up in the deck",
        scrap=do(at(IRREGULARITIES, "21"), "The card does not play, and is replaced.", *_SCRAP),
        shown_and_mucked=do(
            at(wt="glossary, Boxed Card"),
            "The card does not play.",
            "Show it to the whole table, and put it in the muck.",
            "Go on dealing as if it had not been there.",
        ),
        misdeal=misdeal(at(MISDEALS, "104", "88.a.1", "35-A")),
        no_misdeal=no_misdeal(RR, WT, TDA),
        no_misdeal_or_void=do(
            at(wl="104, 105"),
            "It is too late for a misdeal, though the floor may void the hand under rule 21.",
            PLAY_IT_OUT,
            "The book conflicts with itself: its rule 21 voids a hand that needed two boxed "
            "cards, and returns every wager.",
        ),
    ),
    "identical_cards": event(
        "Two identical cards appeared", void=do(at(IRREGULARITIES, "112", "88.d.2", "35-E"), *_VOID)
    ),
    "foreign_back": event(
        "A card has another back",
        void=do(at(IRREGULARITIES, "111", "88.d.1"), *_VOID),
        stands=do(
            at(IRREGULARITIES),
            "The hand stands.",
            "The card was only in the stub, so all action stands.",
        ),
        stands_after_action=do(
            at(wl="111", wt="88.d.1"),
            "The hand stands, provided that there has been substantial action.",
            "The card was only in the stub, so all action stands.",
            "If there has been no substantial action yet, the rule leaves it to the floor.",
        ),
    ),
    "missing_card": event(
        "A card is missing from the deck",
        stands=do(
            at(IRREGULARITIES, "117"),
            "A missing card does not void the hand.",
            "The result of the hand stands.",
        ),
    ),
    "joker": event(
        "A joker appeared",
        dead=do(
            at(IRREGULARITIES, "106, 115", "108"),
            "The hand is dead, since the player acted on it with a joker.",
            KILL,
        ),
        replaced=do(
            at(IRREGULARITIES, "21, 115"),
            "The joker is replaced, and there is no misdeal.",
            *_SCRAP,
        ),
        deck_defective=do(
            at(wt="129, and glossary, Defective Deck"),
            "The deck must be changed, and the floor rules on the hand in play.",
            "Call the floor to change the deck.",
            "WSOP Live Action 115, to which this book refers, replaces the joker with no misdeal.",
        ),
        misdeal=misdeal(at(tda="35-A")),
        scrap=do(
            at(tda="35-D"),
            "The joker is no card, and the hand goes on.",
            "Treat the joker as scrap, and play the hand out.",
        ),
    ),
    "bet_on_bad_deck": event(
        "A player knew that the deck was bad, and bet or raised",
        may_forfeit_to_same_players=do(
            at(IRREGULARITIES, "113, 114"),
            *_MAY_FORFEIT,
            "If so, deal in only those who had cards in this hand.",
        ),
        may_forfeit=do(at(wt="88.d.3"), *_MAY_FORFEIT),
    ),
    "dropped_stub": event(
        "The dealer dropped the stub",
        rebuilt=do(
            at(tda="RP-4"),
            "The stub is put back in order, and play goes on.",
            "Rebuild the stub as it was, and deal from it.",
        ),
        all_shuffled=do(
            at(tda="RP-4"),
            "All the cards that got mixed make a new stub.",
            "Scramble the mixed cards together face down, shuffle and cut.",
            "Deal on from that stub.",
        ),
        stub_shuffled=do(
            at(tda="RP-4"),
            "The stub alone is shuffled, and play goes on.",
            "Scramble the stub face down, without the muck or the burns, shuffle and cut.",
            "Deal on from that stub.",
        ),
    ),
}
