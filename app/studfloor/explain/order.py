"""Sentences about who acts, who shows, and the limit."""

from ..poker import findings as found
from .hand_names import high_in_full, low_name
from .voice import CARD_NAMES, STREET_NAMES, Voice, counted, words_for

_HEADS_UP = {
    "before_cap": " There is no cap if only two players have chips before it is reached.",
    "round_start": " There is no cap if only two players have chips when the round begins.",
    "never": " The cap holds even heads-up.",
}


@words_for(found.DoorCardLeads)
def _(f: found.DoorCardLeads, v: Voice) -> str:
    extreme = f"{v.rules.bring_in_card}est door card{' by suit' * f.by_suit}"
    brings_in = ", and must bring in" * f.forced
    return f"{v.seat(f.seat)} has the {extreme}, the {CARD_NAMES[f.card]}{brings_in}."


@words_for(found.DoorCardsUnseen)
def _(f: found.DoorCardsUnseen, v: Voice) -> str:
    if f.brought_in:
        return f"The door card of {v.seat(f.brought_in)} is unseen, so its bring-in stands."
    return f"The door card is unseen at {v.seats(f.seats)}, and is passed over for the bring-in."


@words_for(found.BoardLeads)
def _(f: found.BoardLeads, v: Voice) -> str:
    if v.rules.game.low_board_leads:
        board = f"low board, {low_name(f.strength)}"
    else:
        board = f"high board, {high_in_full(f.strength)}"
    return f"{v.seat(f.seat)} has the best {board}{', and acts first' * f.acts}."


@words_for(found.BoardsTie)
def _(f: found.BoardsTie, v: Voice) -> str:
    if f.card:
        why = f"its {CARD_NAMES[f.card]} is the highest card by suit"
    else:
        why = f"it comes first clockwise from the {'button' if f.button else 'dealer'}"
    return f"{v.seats(f.seats)} have equal boards, and {v.seat(f.seat)} leads because {why}."


@words_for(found.CommunityOnBoard)
def _(f: found.CommunityOnBoard, v: Voice) -> str:
    card = f"The community card, the {CARD_NAMES[f.card]},"
    if v.rules.community_leader == "rerank":
        return f"{card} joins every board in deciding who leads."
    return f"{card} does not change who leads: the four upcards decide."


@words_for(found.ActionPasses)
def _(f: found.ActionPasses, v: Voice) -> str:
    choice = ", who may fold, bring in or complete" * (f.rule == "bring_in.all_in")
    return (
        f"{v.seat(f.all_in)} is all-in, so the action passes clockwise to {v.seat(f.seat)}{choice}."
    )


@words_for(found.NobodyActs)
def _(f: found.NobodyActs, v: Voice) -> str:
    return "Fewer than two players have chips, so nobody acts."


@words_for(found.ShowOrder)
def _(f: found.ShowOrder, v: Voice) -> str:
    why = "clockwise from the dealer"
    if f.leader:
        role = "the last to bet or raise" if f.aggressor else "the best board"
        why = f"clockwise from {v.seat(f.leader)}, {role}"
    return f"{v.seats(f.seats)} show in that order: {'side pots first, then ' * f.side_pots}{why}."


@words_for(found.StreetLimit)
def _(f: found.StreetLimit, v: Voice) -> str:
    size = "big" if f.big else "small"
    return f"{STREET_NAMES[f.street]} street takes the {size} bet, {v.money(f.amount)}."


@words_for(found.OpenPair)
def _(f: found.OpenPair, v: Voice) -> str:
    if not f.seats:
        return f"No boards were given. With an open pair, anyone could wager {v.either(f.sizes)}."
    if len(f.sizes) == 1:
        return f"The open pair at {v.seats(f.seats)} does not change the limit."
    return (
        f"With an open pair at {v.seats(f.seats)}, anyone may wager {v.either(f.sizes)}. "
        f"After a wager above {v.money(f.sizes[0])}, every raise is {v.money(f.sizes[1])}."
    )


@words_for(found.RaiseCap)
def _(f: found.RaiseCap, v: Voice) -> str:
    if v.rules.max_raises is None:
        return "There is no cap on raises."
    cap = f"The cap is one bet and {counted(v.rules.max_raises, 'raise')}."
    return cap + _HEADS_UP[v.rules.heads_up_uncapped]


@words_for(found.BringInAmounts)
def _(f: found.BringInAmounts, v: Voice) -> str:
    if not f.bring_in:
        return f"The bring-in may be completed to {v.money(f.small_bet)}."
    if f.bring_in == f.small_bet:
        return f"The bring-in is {v.money(f.bring_in)}, which is the first full bet."
    return f"The bring-in is {v.money(f.bring_in)}, and may be completed to {v.money(f.small_bet)}."
