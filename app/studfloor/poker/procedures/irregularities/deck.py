"""A deck that is faulty or out of order."""

from .remedy import ALL, NO, RR, TDA, WL, WT, YES, Events, row

EVENTS: Events = {
    "boxed_card": (
        row("scrap", "put_right", RR, WL, two_or_more=NO),
        row("shown_and_mucked", "put_right", WT, two_or_more=NO),
        row("misdeal", "misdeal", *ALL, two_or_more=YES, in_time_for_misdeal=YES),
        row("no_misdeal", "play_on", RR, WT, TDA, two_or_more=YES),
        row("no_misdeal_or_void", "play_on", WL),
    ),
    "identical_cards": (row("void", "void", *ALL),),
    "foreign_back": (
        row("void", "void", RR, WL, WT, came_into_play=YES),
        row("stands", "play_on", RR),
        row("stands_after_action", "play_on", WL, WT),
    ),
    "missing_card": (row("stands", "play_on", RR, WL),),
    "joker": (
        row("dead", "dead_hand", RR, WL, WT, acted_on_joker=YES),
        row("replaced", "put_right", RR, WL),
        row("deck_defective", "floor_decides", WT),
        row("misdeal", "misdeal", TDA, in_time_for_misdeal=YES),
        row("scrap", "put_right", TDA),
    ),
    "bet_on_bad_deck": (
        row("may_forfeit_to_same_players", "floor_decides", RR, WL),
        row("may_forfeit", "floor_decides", WT),
    ),
    "dropped_stub": (
        row("rebuilt", "put_right", TDA, order_known=YES),
        row("all_shuffled", "put_right", TDA, mixed_with_muck=YES),
        row("stub_shuffled", "put_right", TDA),
    ),
}
