"""Answers about the hands shown and the pots paid."""

from collections.abc import Iterable
from typing import Any, get_args

from .. import poker
from ..explain import Voice, explain
from ..explain.hand_names import high_name, low_name
from ..poker.cards.card import CARD_TEXT
from ..poker.cards.strength import CATEGORY_SHIFT
from .answers import (
    Award,
    BestHandsAnswer,
    HighCategory,
    PaidPot,
    SeatHands,
    ShowdownAnswer,
)
from .envelope import envelope

_CATEGORIES: tuple[HighCategory, ...] = get_args(HighCategory)
_text = CARD_TEXT.__getitem__


def best_hands(request: dict[str, Any], voice: Voice) -> BestHandsAnswer:
    best = poker.best_hands(request["seats"], voice.rules, request.get("community"))
    held = [(hand.seat, poker.hold(hand.cards)) for hand in best.hands]
    question = ("best-hands", held, request.get("community"))
    return {
        "hands": _hands(best.hands),
        "high_winners": list(best.high_winners),
        "low_winners": list(best.low_winners),
        **envelope(question, explain(best.findings, voice), voice),
    }


def showdown(request: dict[str, Any], voice: Voice) -> ShowdownAnswer:
    question = poker.Showdown(**request)
    return settlement_answer(question, poker.settle(question, voice.rules), voice)


def settlement_answer(
    showdown: poker.Showdown, settlement: poker.Settlement, voice: Voice
) -> ShowdownAnswer:
    pots: list[PaidPot] = [
        {"amount": amount, "rake": rake, "eligible": list(eligible), "awards": _awards(awards)}
        for amount, rake, eligible, awards in settlement.pots
    ]
    seats = [
        (seat, poker.hold(cards), contributed, folded, mucked)
        for seat, cards, contributed, folded, mucked, _ in showdown.seats
    ]
    money = [pot[:3] for pot in settlement.pots]
    question = ("showdown", sorted(seats), money, showdown.chip, showdown.community)
    return {
        "payouts": [{"seat": seat, "amount": amount} for seat, amount in settlement.payouts],
        "refunds": [{"seat": seat, "amount": amount} for seat, amount in settlement.refunds],
        "rake": settlement.rake,
        "pots": pots,
        "hands": _hands(settlement.hands),
        **envelope(question, explain(settlement.findings, voice), voice),
    }


def _awards(awards: Iterable[poker.Award]) -> list[Award]:
    return [
        {
            "seat": seat,
            "share": share,
            "amount": amount,
            "odd_chip": odd_chip,
            "odd_chip_card": _text(card) if card else None,
        }
        for seat, share, amount, odd_chip, card in awards
    ]


def _hands(hands: Iterable[poker.Reading]) -> list[SeatHands]:
    return [
        {
            "seat": seat,
            "high": {
                "category": _CATEGORIES[high.strength >> CATEGORY_SHIFT],
                "name": high_name(high.strength),
                "cards": [*map(_text, high.cards)],
            }
            if high
            else None,
            "low": {"name": low_name(low.strength), "cards": [*map(_text, low.cards)]}
            if low
            else None,
        }
        for seat, _, high, low in hands
    ]
