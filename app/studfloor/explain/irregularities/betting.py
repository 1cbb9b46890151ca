"""Mistakes in betting, in words."""

from ..sources.books import BETTING, BIG_BET, DEAD_HANDS, SEVEN_CARD, STUD
from .words import KILL, at, do, event

_BACK_UP = "Take the action back to the player whose turn it was."
_FREED = (
    "The action out of turn does not bind.",
    "A bet or raise came first, so the player may choose again.",
    "Give back any chips that they put in out of turn.",
)
_CHECKED_EARLY = "If it was a check, the player can only check, call or fold when their turn comes."
_BRING_UP = "Bring the wager, and every call of it, up to the right size."
_CUT_BACK = "Cut the wager, and every call of it, back to the most allowed."
_AS_A_CALL = "Leave in the amount of the call, and give back the rest."
_FULL_CALL = "Have the player make up the whole call."

WORDS = {
    "wrong_bring_in": event(
        "The wrong player brought in",
        corrected=do(
            at(STUD, "218", SEVEN_CARD),
            "The bring-in is put right, since nobody has acted on it.",
            "Return the wager.",
            "The player with the right card brings in.",
        ),
        stands=do(
            at(STUD, "218", SEVEN_CARD),
            "The wrong bring-in stands, since the next player has acted.",
            "The wager stands, and the action goes on from it.",
            "The player with the right card owes no bring-in.",
        ),
    ),
    "out_of_turn": event(
        "A player acted out of turn, or opened a street that was another's to open",
        may_bind=do(
            at(BETTING),
            "The floor may rule the action binding, unless someone called in between.",
            "If no bet, call or raise came in between, the floor may hold the player to it.",
            _CHECKED_EARLY,
        ),
        freed_unless_checked=do(
            at(BETTING),
            "The action out of turn does not bind, but one who checked may not now raise.",
            "A bet, call or raise came in between, so the player may choose again.",
            _CHECKED_EARLY,
        ),
        binds=do(
            at(wl="132"),
            "The action out of turn binds.",
            "No bet or raise came first, so the action binds in its turn.",
        ),
        binds_as_folds_do=do(
            at(wt="84, 90.d", tda="53-A, 58"),
            "The action out of turn binds.",
            "A fold always binds, and any other action does if no bet or raise came first.",
            "Hold the player to it. The floor may also give a penalty.",
        ),
        freed=do(at(wl="132", tda="53-A"), *_FREED),
        freed_unless_heads_up=do(
            at(wt="90.d, and glossary, Action Out of Turn"),
            *_FREED,
            "If they checked or called unprompted, in a round that began heads-up, they may not "
            "raise.",
        ),
    ),
    "player_skipped": event(
        "A player was skipped",
        keeps_turn=do(
            at(BETTING, "133", "90.d", "53"),
            "The skipped player spoke up in time, and keeps their turn.",
            _BACK_UP,
            "Treat what was done behind them as action out of turn.",
        ),
        may_lose_turn=do(
            at(BETTING, "133"),
            "The floor may rule that the skipped player has lost the right to act.",
            "The player keeps the turn if they were waiting for someone ahead of them.",
            "Otherwise too many have acted behind, and the floor may take it away.",
        ),
        action_binds=do(
            at(wt="90.d", tda="53-B"),
            "The actions behind the skipped player bind, and the floor rules on the skipped hand.",
            "There was substantial action before the player spoke up, so it stands.",
            "The floor rules on the skipped hand: it may, say, be dead or unable to raise.",
        ),
    ),
    "wager_too_small": event(
        "A wager was too small",
        brought_up=do(
            at(BETTING, "138"),
            "The wager is brought up to the right size.",
            _BRING_UP,
            "Nobody may turn a call into a raise.",
        ),
        corrected=do(
            at(wt="90.e.1", tda="52-A"),
            "The wager is brought up to the right size.",
            _BRING_UP,
            "This can be done until the next card is dealt, or the showdown starts.",
        ),
        stands=do(
            at(BETTING, "138", "90.e.1", "52-A"),
            "It is too late to correct the wager.",
            "That round is over, so the wager stands.",
        ),
    ),
    "wager_too_large": event(
        "A wager was too large",
        cut_back_or_stands=do(
            at(BIG_BET),
            "The wager is cut back to the pot, unless the floor lets it stand.",
            _CUT_BACK,
            "The floor may let it stand if a player has thought it over and then called or raised.",
        ),
        cut_back=do(at(wl="184, 185", tda="52-B"), "The wager is cut back to the pot.", _CUT_BACK),
        cut_back_in_doubt=do(
            at(wt="90.e.2"),
            "The wager is cut back to the pot, though after significant action the floor may "
            "let it stand.",
            _CUT_BACK,
            "The book conflicts with itself: its section VIII lets the wager stand once "
            "significant action has followed.",
        ),
        stands=do(
            at(BIG_BET, "184, 185", "90.e.2", "52-B"),
            "It is too late to correct the wager.",
            "That round is over, so the wager stands.",
        ),
    ),
    "raise_not_allowed": event("A raise was over the cap, or the betting was not reopened"),
    "short_call": event(
        "A player put in less than the call",
        may_withdraw=do(
            at(BETTING),
            "The player may take the chips back and choose again.",
            "They missed the raise and nobody has acted since, so give back the chips.",
        ),
        may_be_let_off=do(
            at(wl="135"),
            "The floor may let the player take the chips back and choose again.",
            "They missed the raise and nobody has acted since, so the floor may give them back.",
            "Otherwise they make up the whole call.",
        ),
        made_up=do(at(BETTING, "135, 138"), "The player is held to the call.", _FULL_CALL),
        full_call=do(at(wt="93.f", tda="51-B"), "The player is held to the call.", _FULL_CALL),
        call_or_forfeit=do(
            at(wt="93.f", tda="51-B"),
            "The floor decides whether the player must call, or may fold and leave the chips in.",
            "If the player had first said call, it is a whole call.",
            "Otherwise the floor requires the whole call, or lets them fold and lose the chips.",
        ),
    ),
    "string_raise": event(
        "A player raised in more than one motion",
        call=do(
            at(BETTING, "136", "95, 103", "43-A, 56"),
            "It is a call. A raise must be said first, or made in one motion.",
            _AS_A_CALL,
        ),
        completed=do(
            at(BETTING, "136"),
            "It is a raise, since it was said first or the first motion held half of one.",
            "Have the player complete the raise.",
        ),
        first_motion=do(
            at(wt="94, 95, 103", tda="42, 43-A, 56"),
            "It is a raise, since it was said first or the first motion held half of one.",
            "Unless the player named an amount first, only the first motion counts.",
            "Have them bring it up to the least legal raise, if it is short.",
        ),
    ),
    "oversized_chip": event(
        "A player put in one oversized chip",
        call=do(
            at(BETTING, "137", "97", "44"),
            "It is a call, since the player did not say raise first.",
            _AS_A_CALL,
        ),
        said_raise=do(
            at(BETTING, "131, 137"),
            "It is a raise, since the player said so first.",
            "Hold the player to the raise, and give any change.",
        ),
        raise_for_the_chip=do(
            at(wt="97", tda="44"),
            "It is a raise, since the player said so first.",
            "With no amount named, the raise is as much of the chip as the limit allows.",
        ),
        bet_for_the_chip=do(
            at(wl="178, 188", wt="97", tda="44"),
            "It is a bet of as much of the chip as the limit allows.",
            "Unless the player named an amount first, take the most allowed, and give any change.",
        ),
    ),
    "several_chips": event(
        "A player facing a bet put in several chips in silence",
        every_chip_calls=do(
            at(wl="137", wt="92", tda="45-A"),
            "It is a call, since every chip was needed to make it.",
            _AS_A_CALL,
        ),
        half_raises=do(
            at(BETTING, "136, 137", "92, 95", "43-A, 45-B"),
            "It is a raise, since it came to at least half of one.",
            "Have the player bring it up to the least legal raise, if it is short.",
        ),
        call=do(
            at(BETTING, "136, 137", "92, 95"),
            "It is a call, since it came to less than half a raise.",
            _AS_A_CALL,
        ),
        call_unless_last_chips=do(
            at(tda="43-A, 45-B"),
            "Less than half a raise is a call, unless it put the player all-in.",
            _AS_A_CALL,
            "If they were the player's last chips, leave them all in instead.",
        ),
    ),
    "spoken_action": event(
        "A player said an action, or tapped the table",
        binds=do(
            at(BETTING, "131", "59, 90.d", "3, 40-A, 51-A"),
            "What a player says in turn binds.",
            "Hold the player to what they said.",
        ),
        chips_play=do(
            at(wt="90.a", tda="40-A"),
            "The chips came first, so they make the action, and the words do not.",
            "Rule on the chips as if nothing had been said.",
        ),
        check=do(
            at(wt="90.b.1", tda="55"),
            "A call with no bet to call is a check.",
            "Move the action to the next player.",
        ),
        must_bet=do(
            at(wt="90.b.1", tda="55"),
            "A raise with no bet to raise binds the player to bet.",
            "Have the player bet at least the minimum.",
        ),
        cannot_raise=do(
            at(wt="90.b.1", tda="55"),
            "A player cannot check facing a bet, and may now only call or fold.",
            "Have the player call or fold. Do not allow a raise.",
        ),
        may_bind=do(
            at(wl="18", wt="61", tda="59-A"),
            "The floor may hold a player to what they said they would do.",
            "Warn the player against such talk.",
            "The floor decides whether it binds.",
        ),
    ),
    "forward_motion": event(
        "A player moved chips forward, and drew them back",
        may_be_held=do(
            at(BETTING),
            "In a limit game the floor may hold the player to the action.",
            "The motion made another player act, so the floor may have it completed.",
        ),
        held_or_forfeits=do(
            at(wl="134, 175"),
            "The floor may hold the player to the action, above all if it made another act.",
            "In a limit game the floor may have them complete it, or give up the hand and the "
            "chips already in.",
            "In pot limit or no limit it may have them leave in the call.",
        ),
    ),
    "fold_with_no_bet": event(
        "A player folded when not facing a bet",
        still_dealt=do(
            at(STUD, "222"),
            "The hand is folded, but its seat gets cards until someone bets.",
            "Go on dealing to that seat, so that the others get the cards they would have had.",
            "Kill the hand at the first bet.",
        ),
        binds=do(
            at(wt="84", tda="58"),
            "The fold binds, and the player may be penalised.",
            "The hand is out of play.",
            "The floor may give a penalty.",
        ),
    ),
    "clock_expired": event(
        "A player's clock ran out",
        dead=do(
            at(DEAD_HANDS, "81, 106", "80, 108", "29"),
            "The hand is dead, since the time ran out.",
            KILL,
        ),
        checked=do(
            at(tda="29"),
            "With no bet to face, the player has checked.",
            "Move the action to the next player.",
        ),
    ),
    "hidden_chip": event(
        "A hidden chip was found after an all-in was called",
        size_in_doubt=do(
            at(wl="72"),
            "The floor decides the size of the bet.",
            "The floor may take into account that the chip was out of sight.",
        ),
        may_be_left_out=do(
            at(wt="105", tda="62"),
            "The floor decides whether the chip is part of the wager.",
            "If it is left out and its owner wins, they are not paid for it.",
            "If they lose it does not keep them in, and the floor may give it to the winner.",
        ),
    ),
    "wrong_limit": event(
        "A hand began at the wrong limit or level",
        approved_limit=do(
            at(wl="69"),
            "Rulings go by the limit that the house approved.",
            "If the table changed the limit without approval, rule at the original limit.",
        ),
        old_level=do(
            at(wt="79", tda="23"),
            "There has been substantial action, so this hand stays at the old level.",
            "Play it out at the old level.",
            "Start the new level with the next hand.",
        ),
        new_level=do(
            at(wt="79", tda="23"),
            "There has been no substantial action, so this hand is played at the new level.",
            "Bring the antes and wagers up to the new level.",
        ),
    ),
    "forgotten_ante": event("A player did not ante"),
}
