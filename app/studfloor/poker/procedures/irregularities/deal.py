"""Mistakes in dealing."""

from .facts import COUNT
from .remedy import (
    ALL,
    NO,
    RR,
    TDA,
    WL,
    WT,
    YES,
    Events,
    misdeal_in_time,
    on_substantial_action,
    row,
)

_SHORT, _EXTRA = ("short_on_the_deal",), ("extra_on_the_deal",)
_ON_THE_DEAL, _LATER = _SHORT + _EXTRA, ("short_later", "extra_later")
_HOLE, _LAST = ("hole_card",), ("last_card",)

EVENTS: Events = {
    "hole_card_exposed": (
        row("brings_in", "put_right", TDA, would_bring_in=YES),
        row("action_passes", "put_right", RR, would_bring_in=YES),
        row("bring_in_unsettled", "put_right", WL, would_bring_in=YES),
        row("is_door", "put_right", RR, WL, TDA),
        row("misdeal", "misdeal", WT),
    ),
    "both_hole_cards_exposed": (row("dead", "dead_hand", RR), row("misdeal", "misdeal", WL, WT)),
    "hole_and_door_exposed": (
        row("nearest_is_misdeal", "floor_decides", RR, WL, in_time_for_misdeal=YES),
        row("misdeal", "misdeal", WT, in_time_for_misdeal=YES),
        row("no_misdeal", "play_on", RR, WL, WT),
    ),
    "door_card_down": (row("drawn", "put_right", WT),),
    "dealt_out": (
        row("misdeal", "misdeal", RR, WL, in_time_for_misdeal=YES, present_or_anted=YES),
        row("deal_stands", "play_on", RR, WL),
        *misdeal_in_time(WT, TDA),
    ),
    "dealt_to_empty_seat": misdeal_in_time(RR, WT, TDA),
    "first_card_to_wrong_seat": misdeal_in_time(*ALL),
    "dealt_out_of_sequence": misdeal_in_time(RR, WL),
    "wrong_card_count": (
        row("may_be_live", "floor_decides", RR, WL, WT, miscount=("no_last_card",)),
        row("dead", "dead_hand", RR, WL, miscount=_LATER),
        row("dead", "dead_hand", RR, WL, in_time_for_misdeal=NO),
        row("top_card_dealt", "put_right", RR, WL, miscount=_SHORT, top_card_is_theirs=YES),
        row("dead_one_burn", "dead_hand", WT, TDA, miscount=_LATER),
        row("dead_one_burn", "dead_hand", WT, TDA, miscount=_ON_THE_DEAL, in_time_for_misdeal=NO),
        row("misdeal", "misdeal", WT, miscount=_EXTRA, two_or_more_extra=YES),
        row("not_listed", "floor_decides", WT),
        row("misdeal", "misdeal", RR, WL, TDA, miscount=_ON_THE_DEAL),
    ),
    "extra_card_off_deck": (row("is_burn", "put_right", RR, WL),),
    "card_off_table": (
        row("is_door", "put_right", RR, which_card=_HOLE),
        row("last_card_up", "play_on", RR, which_card=_LAST),
        row("door_or_replaced", "put_right", WL, which_card=_HOLE),
        row("last_card_up_or_replaced", "play_on", WL, which_card=_LAST),
        row("plays", "play_on", RR, WL),
    ),
    "card_flashed": (
        row("plays", "play_on", RR, WL, by_dealer=NO),
        row("is_door", "put_right", RR, WL, which_card=_HOLE),
        row("last_card_up", "play_on", RR, WL, which_card=_LAST),
        row("plays", "play_on", RR, WL),
        row("penalty", "penalty", WT, by_dealer=NO),
        row("misdeal_if_exposed", "floor_decides", WT, which_card=_HOLE),
        row("may_be_penalised", "live_hand", TDA, by_dealer=NO),
        row("door_or_replaced_if_exposed", "floor_decides", TDA),
    ),
    "premature_card": (
        row("reshuffled", "put_right", WL, WT, TDA),
        row("kept", "play_on", RR, last_card_seen=YES),
        row("set_aside", "put_right", RR),
    ),
    "burn_error": (
        row("corrected", "put_right", RR, WL, action_taken=NO, last_card_seen=NO),
        row("stands", "play_on", RR, WL),
        row("stands", "play_on", WT, action_taken=YES),
    ),
    "last_card_up": (
        row("replaced", "put_right", TDA, betting_remains=YES),
        row("no_betting", "play_on", TDA),
        row("all_in_keeps", "play_on", WL, player_all_in=YES),
        row("all_up", "play_on", WL, first_player=YES),
        row("stays", "play_on", WL),
        row("both_up", "play_on", RR, player_all_in=NO, first_player=YES, heads_up=YES),
        row("joins_board", "play_on", RR),
    ),
    "misdeal_deadline": (
        row("two_have_acted", "too_late", RR, WL, actions=COUNT[2:]),
        *on_substantial_action("substantial_action", "too_late", "actions"),
        row("in_time", "in_time", *ALL),
    ),
}
