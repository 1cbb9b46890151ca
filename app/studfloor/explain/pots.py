"""Sentences about hands, pots and odd chips."""

from ..poker import findings as found
from .hand_names import high_in_full, low_name
from .voice import CARD_NAMES, RANK_NAMES, OnPolicy, Voice, listed, words_for


def _qualifying_low(v: Voice) -> str:
    return f"a low of {RANK_NAMES[v.rules.low_qualifier or 13]} or better"


@words_for(found.BestHand)
def _(f: found.BestHand, v: Voice) -> str:
    seats, share, strength, amount, _rule = f
    hand = low_name(strength) if share == "low" else high_in_full(strength)
    wins, takes = ("wins", "takes") if len(seats) == 1 else ("tie for", "share")
    money = "" if amount is None else f"{',' if ',' in hand else ''} and {takes} {v.money(amount)}"
    return f"{v.seats(seats)} {wins} {share} with {hand}{money}."


@words_for(found.NobodyLow)
def _(f: found.NobodyLow, v: Voice) -> str:
    return f"Nobody has {_qualifying_low(v)}."


@words_for(found.CommunityPlays)
def _(f: found.CommunityPlays, v: Voice) -> str:
    return f"The community card, the {CARD_NAMES[f.card]}, plays in every live hand."


@words_for(found.RuledLive)
def _(f: found.RuledLive, v: Voice) -> str:
    return f"{v.seat(f.seat)} has six cards, and is ruled live."


@words_for(found.Refund)
def _(f: found.Refund, v: Voice) -> str:
    return f"{v.seat(f.seat)} takes back {v.money(f.amount)} that nobody matched."


@words_for(found.PotToPush)
def _(f: found.PotToPush, v: Voice) -> str:
    pot = f"Side pot {f.number}" if f.number else "The main pot"
    return f"{pot} holds {v.money(f.amount)}, for {v.seats(f.eligible)}."


@words_for(found.Raked)
def _(f: found.Raked, v: Voice) -> str:
    return f"A rake of {v.money(f.amount)} comes off before the split, leaving {v.money(f.left)}."


@words_for(found.Uncontested)
def _(f: found.Uncontested, v: Voice) -> str:
    return f"{v.seat(f.seat)} is the only claimant and takes {v.money(f.amount)}."


@words_for(found.MuckedLast)
def _(f: found.MuckedLast, v: Voice) -> str:
    return f"{v.seat(f.seat)} had already won a side pot before mucking, and keeps it."


@words_for(found.Halved)
def _(f: found.Halved, v: Voice) -> str:
    total, high, low = v.money(f.high + f.low), v.money(f.high), v.money(f.low)
    return f"The {total} splits into {high} for high and {low} for low."


@words_for(found.NoLow)
def _(f: found.NoLow, v: Voice) -> str:
    return f"Nobody in this pot has {_qualifying_low(v)}, so high takes it all."


@words_for(found.TiedBothWays)
def _(f: found.TiedBothWays, v: Voice) -> str:
    tie = f"{v.seats(f.seats)} tie both ways"
    if v.rules.both_ways_tie == "by_half":
        return f"{tie}, and each half is divided by itself."
    hands = f"{high_in_full(f.high)} and {low_name(f.low)}"
    return f"{tie}, with {hands}, so the whole {v.money(f.amount)} is divided once among them."


@words_for(found.ChipUnit)
def _(f: found.ChipUnit, v: Voice) -> str:
    return f"Pots are divided in whole chips of {v.money(f.chip)}."


@words_for(found.OddChipToHigh)
def _(f: found.OddChipToHigh, v: Voice) -> str:
    return "The odd chip goes to the high half."


@words_for(found.OddChipsOneEach)
def _(f: found.OddChipsOneEach, v: Voice) -> str:
    return f"There are {f.chips} odd chips, and nobody gets more than one."


@words_for(found.OddChipsBySuit)
def _(f: found.OddChipsBySuit, v: Voice) -> str:
    best = "highest" if f.highest else "lowest"
    if len(f.takers) == 1:
        seat, card = f.takers[0]
        whose = f"whose {CARD_NAMES[card]} is the {best} card by suit"
        return f"The odd chip goes to {v.seat(seat)}, {whose}."
    takers = listed([f"{v.seat(seat)} with the {CARD_NAMES[card]}" for seat, card in f.takers])
    return f"They go to the {best} cards by suit: {takers}."


@words_for(found.CardsCompared)
def _(f: found.CardsCompared, v: Voice) -> str:
    cards = (
        "All of each player's cards"
        if v.rules.odd_chip_cards == "all_seven"
        else "Only the five cards played"
    )
    policies = [
        *["the ace counts as low"] * f.low_ace,
        *["each player plays the suits best for their claim"] * f.chose_suits,
        *["the shared community card is passed over"] * f.passed_community,
    ]
    if policies:
        return OnPolicy(f"{cards} are compared. By policy, {listed(policies)}.")
    return f"{cards} are compared."
