"""Sentences about kill pots."""

from ..poker.betting import findings as found
from .sentences import OnPolicy, words_for
from .voice import Voice


@words_for(found.LimitsKilled)
def limits_killed(f: found.LimitsKilled, v: Voice) -> str:
    limits = f"{v.money(f.small_bet)} and {v.money(f.big_bet)}"
    kill = "one-third" if f.kill == "third" else f.kill
    rounding = ", rounded up to whole chips" if f.rounded else ""
    text = f"With a {kill} kill, this hand is played at {limits}{rounding}."
    beyond_our_books = f.rounded or f.kill == "third"
    return OnPolicy(text) if beyond_our_books and not v.room_cites(f.rule) else text


@words_for(found.KillerPosts, lambda f: [f.killer, f.first])
def killer_posts(f: found.KillerPosts, v: Voice) -> str:
    return (
        f"{v.seat(f.killer)} posts the kill of {v.money(f.amount)} as the first full bet, so there "
        f"is no bring-in, and the action starts with {v.seat(f.first)}."
    )


@words_for(found.PartialKill)
def partial_kill(f: found.PartialKill, v: Voice) -> str:
    posted = f"Only {v.money(f.posted)} of the {v.money(f.small_bet)} kill has been wagered"
    if f.lone:
        return f"{posted}, and the last player with chips need match only that."
    return f"{posted}, but the others enter for all of it."


@words_for(found.KillsNext, lambda f: [f.sole_winner] if f.sole_winner else [])
def kills_next(f: found.KillsNext, v: Voice) -> str:
    pot, kill_pot = v.money(f.pot), v.money(f.kill_pot)
    if f.seat:
        return (
            f"{v.seat(f.seat)} kills the next hand: they alone won a pot of {pot}, and the kill "
            f"starts at {kill_pot}."
        )
    if f.sole_winner:
        return f"The next hand is not killed: the pot of {pot} is under {kill_pot}."
    return "The next hand is not killed: nobody won the whole pot."


_LEG_UP = {
    "first_win": "{seat} won this pot alone and has a leg up: winning the next too would kill.",
    "second_win": "{seat} had a leg up and won again, and so kills the next hand.",
    "small_pot": "{seat} keeps the leg up but does not kill: the pot is under {least}.",
    "no_full_bet": (
        "{seat} keeps the leg up but does not kill: a second win counts only if another player "
        "lost a full bet of {least} beyond the ante."
    ),
    "not_known": (
        "{seat} had a leg up and won again. That kills the next hand if another player lost a "
        "full bet of {least} beyond the ante, which the size of the pot alone does not tell."
    ),
    "splits": "The pot was shared, so {seat} keeps the leg up and the next hand is not killed.",
    "nobody": "Nobody won the pot alone, so nobody has a leg up and the next hand is not killed.",
    "kills_again": "{seat} was the killer and won again, and so kills the next hand too.",
    "killer_splits": "{seat} was the killer and shared the pot, and so kills the next hand too.",
}


@words_for(found.LegUp, lambda f: [f.leg_up] if f.leg_up else [])
def leg_up(f: found.LegUp, v: Voice) -> str:
    return _LEG_UP[f.why].format(seat=f.leg_up and v.seat(f.leg_up), least=v.money(f.least))
