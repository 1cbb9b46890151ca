"""Disputes over a pot that has been pushed."""

from .remedy import NO, RR, TDA, WL, WT, YES, Events, row

_DEADLINE = (
    row("rebuilt", "in_time", RR, WL, next_hand_begun=NO),
    row("house_error", "in_time", WL, house_error=YES),
    row("stands_unless_house_error", "too_late", WL),
    row("in_time", "in_time", WT, next_hand_begun=NO),
    row("stands", "too_late", RR, WT),
    row("break_over", "too_late", TDA, minute_into_break=YES),
    row("reading_stands", "too_late", TDA, next_hand_begun=YES, dispute=("hand_reading",)),
    row("count_stands", "too_late", TDA, dispute=("pot_count",), substantial_action=YES),
    row("in_time_unless_break", "in_time", TDA),
)

EVENTS: Events = {"pot_pushed_wrong": _DEADLINE, "dispute_deadline": _DEADLINE}
