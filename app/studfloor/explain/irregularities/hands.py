"""What becomes of a player's hand, in words."""

from ..sources.books import DEAD_HANDS, IRREGULARITIES, LIVE_STUD, SEVEN_CARD, SHOWDOWN, STUD
from .words import KILL, PENALTY_WAITS, at, do, event

_AWAY = "The hand is dead, and the player loses the ante and any bring-in."
_TAKE_BRING_IN = "If their door card brings in, post it from their chips."
_SHOW_ALL = "Everyone at the table may see those cards."
_CARDS_SPEAK = "Read the hands from the cards, and push the pot to the best."
_RETRIEVE = "If the cards can be picked out for certain, the floor may retrieve them as live."
_NO_REDRESS = "Each player must protect their own hand, so there is no redress."
_NO_SHARE = "The hand has no claim on the pot, and its called chips stay in."

WORDS = {
    "absent_player": event(
        "A player was away from the table",
        killed_in_turn=do(
            at(STUD, "221"),
            _AWAY,
            _TAKE_BRING_IN,
            "Kill the hand when the betting reaches their seat.",
        ),
        back_in_time=do(
            at(STUD), "The hand is live, since the player was back by their turn.", "Play on."
        ),
        back_in_time_in_doubt=do(
            at(wl="221"),
            "Under the stud rule the hand is live, since the player was back by their turn.",
            "Play on.",
            "The book conflicts with itself: its general rule 79 kills a hand whose player was "
            "away when the deal ended.",
        ),
        seated=do(
            at(wt="82, 83", tda="30, 31"),
            "The hand is live, since the player was there when the deal ended.",
            "Play on.",
            "Leaving the table with a live hand can draw a penalty.",
        ),
        upcard_killed_in_turn=do(
            at(wt=f"82, and {SEVEN_CARD}"),
            _AWAY,
            "Kill their hole cards now.",
            _TAKE_BRING_IN,
            "Kill the door card when the action reaches their seat, and deal them no more.",
        ),
        killed_at_once=do(
            at(tda="30, RP-10C"),
            _AWAY,
            _TAKE_BRING_IN,
            "Kill the hand at once, unseen by the player, and deal them no fourth street.",
        ),
    ),
    "upcards_picked_up": event(
        "A player picked up their upcards",
        fold=do(
            at(STUD, "223", "108", "66"),
            "Picking up the upcards when facing a bet is a fold.",
            "That is a fold. Muck the hand.",
        ),
        live=do(
            at(STUD, "223"),
            "The hand is live. Picking up the upcards is a fold only when facing a bet.",
            "Have the player put the cards back on the table.",
            "At the showdown the hand is live until it is discarded.",
        ),
    ),
    "upcards_turned_down": event(
        "A player turned their upcards down, or mixed them with their hole cards",
        dead=do(
            at(DEAD_HANDS, "106", "108"),
            "The hand is dead, since the player did so when facing a bet.",
            KILL,
        ),
        fold_if_pushed=do(
            at(tda="66"),
            "It is a fold if the cards were also pushed forward. Otherwise the floor decides.",
            "If the player turned every upcard down and pushed them forward, muck the hand.",
        ),
    ),
    "upcards_reordered": event(
        "A player changed the order of their upcards on purpose",
        improper=do(
            at(STUD),
            "That is improper. The rule names no penalty, so the floor decides.",
            "Have the cards put back in the order in which they came.",
        ),
        may_be_dead=do(
            at(wl=LIVE_STUD, wt=SEVEN_CARD),
            "That is improper, and the floor may kill the hand.",
            "Unless the floor kills the hand, have the cards put back in order.",
        ),
    ),
    "card_dropped": event(
        "A player dropped a card on the floor",
        plays=do(
            at(IRREGULARITIES),
            "The player must still play the card.",
            "Give the card back to the player, and play on.",
        ),
        may_be_dead=do(
            at(wl="121"),
            "The card is not replaced, and the floor may kill the hand.",
            "Deal no other card in its place.",
            "The floor rules the hand live or dead.",
        ),
        penalty=do(
            at(wt="113"),
            "Throwing a card off the table draws a penalty.",
            "Call the floor to set the penalty.",
        ),
        may_be_penalised=do(
            at(tda="71-B"),
            "The floor may penalise a player for throwing a card.",
            "Call the floor.",
        ),
    ),
    "cards_shown": event(
        "A player showed their cards to another during the hand",
        shown_now=do(at(SHOWDOWN, "144"), _SHOW_ALL, "Show them to the whole table now."),
        shown_after_round=do(
            at(wl="144"), _SHOW_ALL, "Show them to the whole table when this betting round ends."
        ),
        shown_after_hand=do(
            at(SHOWDOWN, "144"),
            _SHOW_ALL,
            "Keep them aside, and show them when the hand's betting is over.",
        ),
        penalty=do(
            at(wt="116, 117"),
            "The hand stays live, and the player is penalised.",
            "Let the whole table see the cards.",
            PENALTY_WAITS,
        ),
        may_be_penalised=do(
            at(tda="67, 68"),
            "Showing a hand is forbidden. It stays live, and the player may be penalised.",
            "Play on.",
            PENALTY_WAITS,
        ),
    ),
    "hand_fouled": event(
        "An unprotected hand was killed or fouled",
        no_redress=do(
            at(f"{IRREGULARITIES}, and {DEAD_HANDS}", "107, 110"),
            _NO_REDRESS,
            "The hand is dead, and its chips stay in the pot.",
            _RETRIEVE,
        ),
        uncalled_back=do(
            at(wt="91, 108", tda="65-A"),
            _NO_REDRESS,
            _NO_SHARE,
            "Give back any bet or raise of theirs that had not been called.",
        ),
        still_plays=do(
            at(tda="65-B"),
            "The hand stays in play, since its cards can be identified.",
            "Give the cards back, even if some were exposed, and play on.",
        ),
    ),
    "hand_in_muck": event(
        "A hand was discarded, or went into the muck",
        dead=do(
            at(DEAD_HANDS, "106, 107", "108, 109", "14, 15-B"),
            "The hand is dead, since its cards cannot be identified.",
            _NO_SHARE,
        ),
        may_be_tabled=do(
            at(wl="106", wt="108", tda="14"),
            "At the showdown the hand is still live, since it is not in the muck and can be "
            "identified.",
            "The player may still turn it face up.",
            "A hand that was folded during the betting stays folded.",
        ),
        may_be_retrieved=do(
            at(DEAD_HANDS, "107", "109, 110"),
            "The floor may retrieve the hand and rule it live.",
            "The floor retrieves it if that is best for the game.",
            "It should try harder to if the player folded on wrong information.",
        ),
        only_if_certain=do(
            at(tda="13-B, 14, 15-B"),
            "A hand that the dealer pushed into the muck is dead, unless the floor can retrieve "
            "it with certainty.",
            "Call the floor, and leave the muck as it lies.",
            "If the hand stays dead, give back any bet of theirs that had not been called.",
        ),
    ),
    "tabled_winner_mucked": event(
        "The dealer mucked a winning hand that had been shown",
        no_direct_rule=do(
            at(f"{SHOWDOWN}, and {DEAD_HANDS}", "107, 140"),
            "The floor decides. Cards speak, but a player must hold on to them until the winner "
            "is declared.",
            _RETRIEVE,
            "If the floor rules it live, it wins what its cards win.",
        ),
        still_wins=do(
            at(wt="71", tda="13-A, 13-C"),
            "The hand still wins. A dealer cannot kill a tabled hand that was plainly the winner.",
            "Push that player what the hand wins.",
        ),
        may_be_retrieved=do(
            at(wt="71, 109, 110"),
            "The hand was not fully tabled, so it is dead unless the floor retrieves it.",
            _RETRIEVE,
        ),
        claim_if_read=do(
            at(tda="13-B"),
            "The hand was not fully tabled, so the floor decides whether it has a claim.",
            "It has none if it cannot be retrieved with certainty, and the floor finds that it "
            "was not clearly read.",
        ),
    ),
    "all_in_hand_mucked": event(
        "A hand was mucked after an all-in was called",
        dead=do(
            at(wt="70, 108", tda="15-B, 16"),
            "The hand should have been turned up, but it cannot be identified, so it is dead.",
            _NO_SHARE,
        ),
        may_be_retrieved=do(
            at(wt="70"),
            "Every hand must be turned up, and the floor may retrieve this one.",
            "Call the floor to retrieve the cards and turn them face up.",
        ),
        tabled=do(
            at(tda="16"),
            "The hand is live. Nobody may muck once an all-in is called and the betting is over.",
            "Turn the hand face up, with all the others.",
        ),
    ),
    "miscalled_hand": event(
        "A player miscalled their hand",
        cards_speak=do(
            at(SHOWDOWN, "140", "69", "12"),
            "Cards speak, whatever the player said.",
            _CARDS_SPEAK,
            "If another player threw a hand away, see the remedy for a hand in the muck.",
        ),
        may_forfeit=do(
            at(SHOWDOWN, "140"),
            "Cards speak, but the floor may take the pot from a player who miscalled to make "
            "another discard.",
            "If the player meant to make a winner throw their hand away, the floor may forfeit "
            "their claim on the pot.",
            "Otherwise push the pot to the best hand by the cards.",
        ),
        may_be_penalised=do(
            at(wt="69", tda="12"),
            "Cards speak, and a player who miscalls on purpose may be penalised.",
            _CARDS_SPEAK,
            "Call the floor to decide on a penalty.",
        ),
    ),
    "cards_not_shown": event(
        "A player did not show all their cards at the showdown",
        need_not_show=do(
            at(wl="139", wt="72", tda="17-B"),
            "The only live hand wins without being shown.",
            "Push that player the pot.",
        ),
        must_show=do(
            at(SHOWDOWN, "139", "72", "13-A, 15-A"),
            "A player must show every card to win any part of a contested pot.",
            "Ask the player to turn up all their cards.",
            "If they will not, call the floor, and push them nothing meanwhile.",
        ),
    ),
    "called_when_beaten": event(
        "A player called although beaten by the other's upcards",
        no_refund=do(
            at(STUD, "232"), "The call stands, with no refund.", "Leave the call in the pot."
        ),
    ),
}
