"""Sentences about the betting: whose turn it is, and what they may and may not do."""

from ..poker.betting import actions as act
from ..poker.betting.actions import Action, Choice, Move
from ..poker.betting.replay import CardsNeeded
from .voice import STREET_NAMES, OnPolicy, Voice, counted, listed, words_for

_VERBS = {
    Move.CALL: "call",
    Move.BRING_IN: "bring in for",
    Move.COMPLETE: "complete to",
    Move.BET: "bet",
    Move.RAISE: "raise to",
}


def move_in_words(action: Action | Choice, v: Voice) -> str:
    if action.to is not None and action.move in _VERBS:
        return f"{_VERBS[action.move]} {v.money(action.to)}"
    return action.move.replace("_", " ")


@words_for(act.Turn)
def _(f: act.Turn, v: Voice) -> str:
    choices = [
        move_in_words(choice, v)
        + f" ({v.money(f.to_call)} more)" * (choice.move is Move.CALL and choice.to != f.to_call)
        for choice in f.legal
    ]
    return f"{v.seat(f.seat)} is to act, and may {listed(choices, 'or')}."


@words_for(CardsNeeded)
def _(f: CardsNeeded, v: Voice) -> str:
    owed = listed([f"{counted(count, 'card')} for {v.seat(seat)}" for seat, count in f.counts])
    if f.to_show:
        return f"Still to be shown or mucked: {owed}."
    return f"For {STREET_NAMES[f.street]} street the dealer owes {owed}."


@words_for(act.BringInOwed)
def _(f: act.BringInOwed, v: Voice) -> str:
    return f"{v.seat(f.seat)} is forced to open, and cannot fold."


@words_for(act.PartialBringIn)
def _(f: act.PartialBringIn, v: Voice) -> str:
    posted = f"Only {v.money(f.posted)} of the {v.money(f.bring_in)} bring-in has been wagered"
    if f.lone:
        return f"{posted}, and the last player with chips need match only that."
    return f"{posted}, but the others enter for all of it."


@words_for(act.BringInOption)
def _(f: act.BringInOption, v: Voice) -> str:
    if f.granted:
        return f"The bring-in was only called, and {v.seat(f.seat)} has the option to complete."
    return f"The bring-in was only called, which ends the round: {v.seat(f.seat)} has no option."


@words_for(act.MayComplete)
def _(f: act.MayComplete, v: Voice) -> str:
    return f"Bringing the wager up to {v.money(f.to)} is a completion, not a raise."


@words_for(act.ShortAllIn)
def _(f: act.ShortAllIn, v: Voice) -> str:
    if f.counts_as_full:
        ruling = "is half a bet or more, so it counts as a full wager"
    else:
        ruling = "is under half a bet, so it must be called but is no bet or raise"
    if f.from_zero:
        return OnPolicy(
            f"The all-in of {v.money(f.wager)} {ruling}. By policy, it is measured from zero."
        )
    return f"The increase in the all-in to {v.money(f.wager)} {ruling}."


@words_for(act.HeadsUp)
def _(f: act.HeadsUp, v: Voice) -> str:
    return "Only two players have chips, so the cap is lifted."


@words_for(act.Capped)
def _(f: act.Capped, v: Voice) -> str:
    raises = counted(v.rules.max_raises or 0, "raise")
    return f"{v.seat(f.seat)} may not raise: the betting is capped at one bet and {raises}."


@words_for(act.NotReopened)
def _(f: act.NotReopened, v: Voice) -> str:
    return (
        f"{v.seat(f.seat)} may not raise: they have acted, and the increase since counts as "
        f"{v.money(f.grown)}, under half a bet of {v.money(f.bet)}."
    )


@words_for(act.NoRival)
def _(f: act.NoRival, v: Voice) -> str:
    return f"{v.seat(f.seat)} may not raise: no other live player has the chips to go higher."


@words_for(act.TooFewChips)
def _(f: act.TooFewChips, v: Voice) -> str:
    return f"{v.seat(f.seat)} has only {v.money(f.stack)} left, too little to increase the wager."


@words_for(act.BringInIsFullBet)
def _(f: act.BringInIsFullBet, v: Voice) -> str:
    return "The bring-in is a full bet, so there is nothing to complete."


@words_for(act.OutOfTurn)
def _(f: act.OutOfTurn, v: Voice) -> str:
    if f.rule == "bet.turn":
        return f"It is not the turn of {v.seat(f.seat)}."
    return f"By the upcards, {v.seat(f.seat)} does not open this street."


@words_for(act.WrongStreet)
def _(f: act.WrongStreet, v: Voice) -> str:
    claimed, street = STREET_NAMES[f.claimed], STREET_NAMES[f.street]
    return f"That action is given on {claimed} street, but play is on {street}."


@words_for(act.WrongAmount)
def _(f: act.WrongAmount, v: Voice) -> str:
    return f"The seat's whole wager on this street must come to {v.either(f.due)}."


@words_for(act.NotOnOffer)
def _(f: act.NotOnOffer, v: Voice) -> str:
    if f.move is Move.MUCK:
        return "A hand is mucked only at the showdown; before then it is folded."
    if f.move is Move.BRING_IN:
        return "No bring-in is due."
    if f.rule == "bet.bring_in":
        return "Third street has not been opened yet."
    return "There is nothing to call." if f.move is Move.CALL else "There is a wager to call."


@words_for(act.BettingOver)
def _(f: act.BettingOver, v: Voice) -> str:
    return "The hand is already won." if f.hand_won else "The betting is over."


@words_for(act.OutOfHand)
def _(f: act.OutOfHand, v: Voice) -> str:
    return f"{v.seat(f.seat)} is already out of the hand."
