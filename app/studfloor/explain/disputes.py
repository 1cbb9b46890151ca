"""Sentences about a push that was audited."""

from ..poker.audit import verdict as audit
from ..poker.audit.mistakes import LikelyCause, Mistake
from ..poker.audit.transfers import Transfer
from .voice import Voice, words_for

_MISTAKES: dict[Mistake, str] = {
    "missed_low": "the winning low was overlooked",
    "unqualified_low": "a low that does not qualify was paid",
    "missed_tie": "a tie was overlooked",
    "side_pot_ineligible": "a side pot was paid to a player who was not in it",
    "pots_merged": "separate pots were split as one",
    "odd_chip_rulebook": "the odd chip was given by another rulebook",
}


@words_for(audit.PushRight)
def _(f: audit.PushRight, v: Voice) -> str:
    return "The push was right: every seat got what it was due."


@words_for(audit.OnlyActionsChecked)
def _(f: audit.OnlyActionsChecked, v: Voice) -> str:
    reasons = {"complete": "no payout is on record", "showdown": "a live hand was never shown"}
    why = reasons.get(f.status, "the hand stops before its end")
    return f"Every action was legal. The push was not checked, because {why}."


@words_for(audit.RakeInferred)
def _(f: audit.RakeInferred, v: Voice) -> str:
    return f"The payouts on record fall {v.money(f.amount)} short, which is taken as the rake."


@words_for(audit.Difference)
def _(f: audit.Difference, v: Voice) -> str:
    due = f"{v.seat(f.seat)} was due {v.money(f.due)}"
    if f.paid < 0:
        return f"{due}, and finishes with {v.money(-f.paid)} less than it had left after betting."
    return f"{due} and was paid {v.money(f.paid)}."


@words_for(Transfer)
def _(f: Transfer, v: Voice) -> str:
    payer, payee = (v.seat(seat) if seat else "the house" for seat in (f.payer, f.payee))
    return f"{payer} owes {v.money(f.amount)} to {payee}."


@words_for(LikelyCause)
def _(f: LikelyCause, v: Voice) -> str:
    if f.also:
        return f"The push would be the same if {_MISTAKES[f.mistake]}."
    return f"Most likely {_MISTAKES[f.mistake]}: that gives exactly this push."
