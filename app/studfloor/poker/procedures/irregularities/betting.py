"""Mistakes in betting."""

from .facts import COUNT
from .remedy import ALL, NO, RR, TDA, WL, WT, YES, Events, on_substantial_action, row

_LEGAL = ("a_legal_action",)

EVENTS: Events = {
    "wrong_bring_in": (
        row("corrected", "put_right", RR, WL, WT, next_player_acted=NO),
        row("stands", "play_on", RR, WL, WT),
    ),
    "out_of_turn": (
        row("may_bind", "floor_decides", RR, bet_or_raise_came=NO, call_came=NO),
        row("freed_unless_checked", "not_binding", RR),
        row("binds", "binding", WL, bet_or_raise_came=NO),
        row("binds_as_folds_do", "binding", WT, TDA, bet_or_raise_came=NO),
        row("binds_as_folds_do", "binding", WT, TDA, was_a_fold=YES),
        row("freed", "not_binding", WL, TDA),
        row("freed_unless_heads_up", "not_binding", WT),
    ),
    "player_skipped": (
        row("may_lose_turn", "floor_decides", RR, acted_behind=COUNT[3:]),
        row("may_lose_turn", "floor_decides", WL, acted_behind=COUNT[2:]),
        *on_substantial_action("action_binds", "floor_decides", "acted_behind"),
        row("keeps_turn", "put_right", *ALL),
    ),
    "wager_too_small": (
        row("brought_up", "put_right", RR, WL, same_round=YES),
        row("corrected", "put_right", WT, TDA, same_round=YES),
        row("stands", "play_on", *ALL),
    ),
    "wager_too_large": (
        row("cut_back_or_stands", "put_right", RR, pot_limit=YES, same_round=YES),
        row("cut_back", "put_right", WL, TDA, pot_limit=YES, same_round=YES),
        row("cut_back_in_doubt", "put_right", WT, pot_limit=YES, same_round=YES),
        row("stands", "play_on", *ALL, pot_limit=YES),
    ),
    "raise_not_allowed": (),
    "short_call": (
        row("may_withdraw", "not_binding", RR, next_player_acted=NO, unaware_of_raise=YES),
        row("may_be_let_off", "floor_decides", WL, next_player_acted=NO, unaware_of_raise=YES),
        row("made_up", "call", RR, WL),
        row("full_call", "call", WT, TDA, heads_up=YES),
        row("full_call", "call", WT, TDA, opening_bet=YES),
        row("call_or_forfeit", "floor_decides", WT, TDA),
    ),
    "string_raise": (
        row("call", "call", *ALL, raise_declared=NO, half_a_raise=NO),
        row("completed", "raise", RR, WL),
        row("first_motion", "raise", WT, TDA),
    ),
    "oversized_chip": (
        row("call", "call", *ALL, facing_bet=YES, raise_declared=NO),
        row("said_raise", "raise", RR, WL, facing_bet=YES),
        row("raise_for_the_chip", "raise", WT, TDA, facing_bet=YES),
        row("bet_for_the_chip", "binding", WL, WT, TDA),
    ),
    "several_chips": (
        row("every_chip_calls", "call", WL, WT, TDA, every_chip_needed=YES),
        row("half_raises", "raise", *ALL, half_a_raise=YES),
        row("call", "call", RR, WL, WT),
        row("call_unless_last_chips", "call", TDA),
    ),
    "spoken_action": (
        row("may_bind", "floor_decides", WL, WT, TDA, said=("if_then",)),
        row("chips_play", "not_binding", WT, TDA, chips_came_first=YES),
        row("binds", "binding", *ALL, said=_LEGAL),
        row("check", "check", WT, TDA, said=("call_with_no_bet",)),
        row("must_bet", "binding", WT, TDA, said=("raise_with_no_bet",)),
        row("cannot_raise", "not_binding", WT, TDA),
    ),
    "forward_motion": (
        row("may_be_held", "floor_decides", RR, next_player_acted=YES),
        row("held_or_forfeits", "floor_decides", WL),
    ),
    "fold_with_no_bet": (
        row("still_dealt", "fold", RR, WL),
        row("binds", "fold", WT, TDA),
    ),
    "clock_expired": (
        row("dead", "dead_hand", RR, TDA, facing_bet=YES),
        row("dead", "dead_hand", WL, WT),
        row("checked", "check", TDA),
    ),
    "hidden_chip": (
        row("size_in_doubt", "floor_decides", WL),
        row("may_be_left_out", "floor_decides", WT, TDA),
    ),
    "wrong_limit": (
        row("approved_limit", "put_right", WL),
        *on_substantial_action("old_level", "play_on", "actions"),
        row("new_level", "put_right", WT, TDA),
    ),
    "forgotten_ante": (),
}
