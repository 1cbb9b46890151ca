"""Sentences about how much may be wagered, in each structure."""

from ..poker.betting.structures import findings as found
from .sentences import OnPolicy, its_seat, its_seats, words_for
from .voice import STREET_NAMES, Voice


@words_for(found.StreetLimit)
def street_limit(f: found.StreetLimit, v: Voice) -> str:
    size = "big" if f.big else "small"
    return f"{STREET_NAMES[f.street]} street takes the {size} bet, {v.money(f.amount)}."


@words_for(found.OpenPair, its_seats)
def open_pair(f: found.OpenPair, v: Voice) -> str:
    sizes = v.either(f.sizes)
    if not f.seats:
        return f"The boards are not known. With an open pair, anyone could wager {sizes}."
    if len(f.sizes) == 1:
        return f"The open pair at {v.seats(f.seats)} does not change the limit."
    return (
        f"With an open pair at {v.seats(f.seats)}, anyone may wager {sizes}. "
        f"After a wager above {v.money(f.sizes[0])}, every raise is {v.money(f.sizes[1])}."
    )


@words_for(found.MayComplete)
def may_complete(f: found.MayComplete, v: Voice) -> str:
    return f"Bringing the wager up to {v.money(f.to)} is a completion, not a raise."


@words_for(found.ShortAllIn)
def short_all_in(f: found.ShortAllIn, v: Voice) -> str:
    if f.counts_as_full:
        ruling = "is half a bet or more, so it counts as a full wager"
    else:
        ruling = "is under half a bet, so it must be called but is no bet or raise"
    if f.from_zero:
        return OnPolicy(
            f"The all-in of {v.money(f.wager)} {ruling}. By policy, it is measured from zero."
        )
    return f"The increase in the all-in to {v.money(f.wager)} {ruling}."


@words_for(found.UnderHalfABet, its_seat)
def under_half_a_bet(f: found.UnderHalfABet, v: Voice) -> str:
    return (
        f"{v.seat(f.seat)} may not raise: they have acted, and the increase since counts as "
        f"{v.money(f.grown)}, under half a bet of {v.money(f.bet)}."
    )


@words_for(found.LeastBet)
def least_bet(f: found.LeastBet, v: Voice) -> str:
    return (
        f"The least bet is {v.money(f.amount)}, and a raise is at least the largest bet or raise "
        "before it on the street."
    )


@words_for(found.StreetSpread)
def street_spread(f: found.StreetSpread, v: Voice) -> str:
    return f"On {STREET_NAMES[f.street]} street a bet or raise is at most {v.money(f.most)}."


@words_for(found.PotIsTheLimit)
def pot_is_the_limit(f: found.PotIsTheLimit, v: Voice) -> str:
    if f.pot is None:
        return "A player may call, and then bet or raise by all that is in the pot."
    return (
        f"The pot holds {v.money(f.pot)}. A player may call, and then bet or raise by all that is "
        "in it, and never by less than the least bet."
    )


@words_for(found.StackIsTheLimit)
def stack_is_the_limit(f: found.StackIsTheLimit, v: Voice) -> str:
    return "A player may wager any amount up to their whole stack."


@words_for(found.Uncapped)
def uncapped(f: found.Uncapped, v: Voice) -> str:
    return "There is no cap on raises."


@words_for(found.LeastWager)
def least_wager(f: found.LeastWager, v: Voice) -> str:
    to, base, increase = v.money(f.to), v.money(f.base), v.money(f.increase)
    if not f.base:
        return f"The least is the table's minimum bet of {to}, unless the player is all-in."
    if f.is_minimum:
        return f"The least is {to}: the wager of {base}, and the minimum bet of {increase}."
    return (
        f"The least is {to}: the wager of {base}, and {increase} for the largest bet or raise so "
        "far on this street."
    )


@words_for(found.SpreadMost)
def spread_most(f: found.SpreadMost, v: Voice) -> str:
    if not f.base:
        return f"The most is this street's maximum bet of {v.money(f.to)}."
    return (
        f"The most is {v.money(f.to)}: the wager of {v.money(f.base)}, and this street's maximum "
        f"of {v.money(f.increase)}."
    )


@words_for(found.PotMost)
def pot_most(f: found.PotMost, v: Voice) -> str:
    to, pot = v.money(f.to), v.money(f.pot)
    if f.to > f.wager + f.pot + f.call:
        return f"The pot of {pot} allows no more than the least, so the most is also {to}."
    if not f.wager:
        return f"The most is the pot, {to}."
    return (
        f"The most is {to}: the pot holds {pot}, a call of {v.money(f.call)} makes it "
        f"{v.money(f.pot + f.call)}, and that is added to the wager of {v.money(f.wager)}."
    )


@words_for(found.WholeStack, its_seat)
def whole_stack(f: found.WholeStack, v: Voice) -> str:
    return f"The most is {v.money(f.to)}, which puts {v.seat(f.seat)} all-in."


@words_for(found.UnderAFullRaise)
def under_a_full_raise(f: found.UnderAFullRaise, v: Voice) -> str:
    return (
        f"The all-in to {v.money(f.wager)} adds less than {v.money(f.least)}, so it must be called "
        "but is no full bet or raise."
    )


@words_for(found.UnderTheLeastRaise, its_seat)
def under_the_least_raise(f: found.UnderTheLeastRaise, v: Voice) -> str:
    return (
        f"{v.seat(f.seat)} may not raise: they have acted, and the wager has since grown by "
        f"{v.money(f.grown)}, less than a full raise of {v.money(f.least)}."
    )


@words_for(found.BringInAmounts)
def bring_in_amounts(f: found.BringInAmounts, v: Voice) -> str:
    bring_in, least = v.money(f.bring_in), v.money(f.least)
    if f.most == f.least:
        if f.bring_in == f.least:
            return f"The bring-in is {bring_in}, which is the first full bet."
        sizes = least
    elif f.most is None:
        sizes = f"{least} or more"
    else:
        sizes = f"anything from {least} to {v.money(f.most)}"
    if not f.bring_in:
        return f"The bring-in may be completed to {sizes}."
    if f.bring_in == f.least:
        return f"The bring-in is {bring_in}, which is a full bet, and the opener may bet {sizes}."
    return f"The bring-in is {bring_in}, and may be completed to {sizes}."
