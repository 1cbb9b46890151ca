"""Sentences about the hands shown: which won, and why each of the others did not."""

from functools import cache

from ..poker.cards.best_five import ranks_played
from ..poker.cards.strength import CATEGORY_SHIFT
from ..poker.showdown import findings as found
from .hand_names import high_in_full, high_name, low_name, spelt
from .sentences import its_seat, its_seats, words_for
from .voice import CARD_NAMES, RANK_NAMES, Voice, pot_name, pot_names

_PLACES = ("first", "second", "third", "fourth", "fifth")
_RANKS_HELD = (
    "no card",
    "only one rank",
    "only two different ranks",
    "only three different ranks",
    "only four different ranks",
)


def qualifier(v: Voice) -> str:
    return RANK_NAMES[v.rules.low_qualifier or 13]


@cache
def in_pot(pot: found.WhichPot) -> str:
    return "" if pot is None else f" in {pot_name(pot)}"


@words_for(found.BestHand, its_seats)
def best_hand(f: found.BestHand, v: Voice) -> str:
    hand = low_name(f.strength) if f.share == "low" else high_in_full(f.strength)
    wins, takes = ("wins", "takes") if len(f.seats) == 1 else ("tie for", "share")
    if f.amount is None:
        return f"{v.seats(f.seats)} {wins} {f.share} with {hand}."
    return (
        f"{v.seats(f.seats)} {wins} {f.share}{in_pot(f.pot)} with {_paused(hand)} and {takes} "
        f"{v.money(f.amount)}."
    )


@words_for(found.OnlyHand, its_seat)
def only_hand(f: found.OnlyHand, v: Voice) -> str:
    hand = low_name(f.strength) if f.share == "low" else high_in_full(f.strength)
    return f"For {f.share}, {v.seat(f.seat)} has {hand}."


@words_for(found.NobodyLow)
def nobody_low(f: found.NobodyLow, v: Voice) -> str:
    return f"Nobody has a low of {qualifier(v)} or better."


@words_for(found.CommunityPlays)
def community_plays(f: found.CommunityPlays, v: Voice) -> str:
    return f"The community card, the {CARD_NAMES[f.card]}, plays in every live hand."


@words_for(found.RuledLive, its_seat)
def ruled_live(f: found.RuledLive, v: Voice) -> str:
    return f"{v.seat(f.seat)} has six cards, and is ruled live."


@words_for(found.HighLost, its_seat)
def high_lost(f: found.HighLost, v: Voice) -> str:
    worse, better = high_name(f.strength), high_name(f.best)
    if worse != better:
        why = f"{_paused(worse)} loses to {better}"
    else:
        ours, theirs = ranks_played(f.strength, 2), ranks_played(f.best, 2)
        place = _PLACES[_first_difference(ours, theirs)]
        why = f"both have {better}, and {spelt(ours)} loses to {spelt(theirs)} on the {place} card"
    return f"{v.seat(f.seat)} loses high{in_pot(f.pot)} to {v.seats(f.winners)}: {why}."


@words_for(found.LowLost, its_seat)
def low_lost(f: found.LowLost, v: Voice) -> str:
    if f.strength >> CATEGORY_SHIFT != f.best >> CATEGORY_SHIFT:
        why = f"{low_name(f.strength)} loses to {low_name(f.best)}, since pairs count against a low"
    else:
        ours, theirs = ranks_played(f.strength, 1), ranks_played(f.best, 1)
        place = _first_difference(ours, theirs)
        called = max(place + 1, 2)  # the table calls a low by its top cards: "eight-six"
        why = (
            f"{spelt(ours[:called])} loses to {spelt(theirs[:called])} on the {_PLACES[place]} card"
        )
    return f"{v.seat(f.seat)} loses low{in_pot(f.pot)} to {v.seats(f.winners)}: {why}."


@words_for(found.TooFewLowRanks, its_seats)
def too_few_low_ranks(f: found.TooFewLowRanks, v: Voice) -> str:
    held = f"{_RANKS_HELD[f.ranks]} of {qualifier(v)} or below"
    if len(f.seats) == 1:
        return f"{v.seat(f.seats[0])} has no low: {held}, and a low needs five."
    return f"{v.seats(f.seats)} have no low: each has {held}, and a low needs five."


@words_for(found.NoClaim, its_seat)
def no_claim(f: found.NoClaim, v: Voice) -> str:
    pots = pot_names(f.pots, "or")
    if f.contributed is None:
        return f"{v.seat(f.seat)} has no claim on {pots}, having put no chips there."
    return (
        f"{v.seat(f.seat)} has no claim on {pots}: they put in {v.money(f.contributed)}, and can "
        "win only that much from each player."
    )


@words_for(found.Mucked, its_seats)
def mucked(f: found.Mucked, v: Voice) -> str:
    return f"{v.seats(f.seats)} mucked, and a mucked or dead hand beats no other."


def _paused(name: str) -> str:
    return f"{name}," if "," in name else name


def _first_difference(ours: tuple[int, ...], theirs: tuple[int, ...]) -> int:
    place = 0
    while ours[place] == theirs[place]:
        place += 1
    return place
