"""What becomes of a player's hand, before the showdown and at it."""

from .remedy import ALL, NO, RR, TDA, WL, WT, YES, Events, row

_OUT_OF_IT = ("player_with_no_more_to_do",)

EVENTS: Events = {
    "absent_player": (
        row("killed_in_turn", "dead_hand", RR, WL, back_by_turn=NO),
        row("back_in_time", "live_hand", RR),
        row("back_in_time_in_doubt", "live_hand", WL),
        row("seated", "live_hand", WT, TDA, seated_as_deal_ended=YES),
        row("upcard_killed_in_turn", "dead_hand", WT),
        row("killed_at_once", "dead_hand", TDA),
    ),
    "upcards_picked_up": (
        row("fold", "fold", *ALL, facing_bet=YES),
        row("live", "live_hand", RR, WL),
    ),
    "upcards_turned_down": (
        row("dead", "dead_hand", RR, WL, WT, facing_bet=YES),
        row("fold_if_pushed", "floor_decides", TDA),
    ),
    "upcards_reordered": (
        row("improper", "floor_decides", RR),
        row("may_be_dead", "floor_decides", WL, WT),
    ),
    "card_dropped": (
        row("plays", "play_on", RR),
        row("may_be_dead", "floor_decides", WL),
        row("penalty", "penalty", WT, thrown=YES),
        row("may_be_penalised", "floor_decides", TDA, thrown=YES),
    ),
    "cards_shown": (
        row("shown_after_hand", "play_on", RR, WL, shown_to=_OUT_OF_IT),
        row("shown_after_round", "play_on", WL, shown_to=("player_to_act_later",)),
        row("shown_now", "play_on", RR, WL),
        row("penalty", "penalty", WT),
        row("may_be_penalised", "live_hand", TDA),
    ),
    "hand_fouled": (
        row("no_redress", "dead_hand", RR, WL),
        row("still_plays", "live_hand", TDA, identifiable=YES),
        row("uncalled_back", "dead_hand", WT, TDA),
    ),
    "hand_in_muck": (
        row("dead", "dead_hand", *ALL, identifiable=NO),
        row("may_be_tabled", "live_hand", WL, WT, TDA, pushed_into_muck=NO),
        row("may_be_retrieved", "floor_decides", RR, WL, WT),
        row("only_if_certain", "floor_decides", TDA),
    ),
    "tabled_winner_mucked": (
        row("no_direct_rule", "floor_decides", RR, WL),
        row("still_wins", "live_hand", WT, TDA, fully_tabled=YES),
        row("may_be_retrieved", "floor_decides", WT),
        row("claim_if_read", "floor_decides", TDA),
    ),
    "all_in_hand_mucked": (
        row("dead", "dead_hand", WT, TDA, identifiable=NO),
        row("may_be_retrieved", "floor_decides", WT),
        row("tabled", "live_hand", TDA),
    ),
    "miscalled_hand": (
        row("cards_speak", "not_binding", *ALL, deliberate=NO),
        row("may_forfeit", "floor_decides", RR, WL),
        row("may_be_penalised", "not_binding", WT, TDA),
    ),
    "cards_not_shown": (
        row("need_not_show", "play_on", WL, WT, TDA, only_live_hand=YES),
        row("must_show", "put_right", *ALL),
    ),
    "called_when_beaten": (row("no_refund", "binding", RR, WL),),
}
