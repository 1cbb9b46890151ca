"""Answers about a street: who opens it, and for how much."""

from collections.abc import Sequence
from typing import Any

from .. import poker
from ..explain import Voice, explain
from ..poker.betting.limits import opening_amounts
from .answers import BetLimitAnswer, BringInAnswer, FirstActorAnswer, OpeningAmounts
from .envelope import envelope


def bring_in(request: dict[str, Any], voice: Voice) -> BringInAnswer:
    boards, stakes = request["seats"], request.get("stakes")
    opening = poker.bring_in(boards, voice.rules)
    findings = opening.findings
    amounts: OpeningAmounts | None = None
    if stakes:
        allowed = opening_amounts(stakes)
        if opening.order:
            findings += (allowed,)
            amounts = {"bring_in": allowed.bring_in or None, "complete": allowed.small_bet}
    return {
        "seat": opening.seat,
        "card": repr(opening.door_card),
        "card_seat": opening.leader,
        "forced": opening.forced,
        "amounts": amounts,
        **envelope(("bring-in", _understood(boards), stakes), explain(findings, voice), voice),
    }


def first_actor(request: dict[str, Any], voice: Voice) -> FirstActorAnswer:
    boards, button, community = request["seats"], request.get("button"), request.get("community")
    opening = poker.first_actor(
        boards, voice.rules, street=request.get("street"), button=button, community=community
    )
    question = ("first-actor", _understood(boards), opening.street, button, community)
    return {
        "street": opening.street,
        "seat": opening.seat,
        "board_seat": opening.leader,
        "order": list(opening.order),
        **envelope(question, explain(opening.findings, voice), voice),
    }


def bet_limit(request: dict[str, Any], voice: Voice) -> BetLimitAnswer:
    street, stakes, boards = request["street"], request["stakes"], request.get("seats", ())
    limit = poker.bet_limit(street, stakes, voice.rules, boards)
    question = ("bet-limit", street, stakes, _understood(boards))
    return {
        "street": street,
        "limit": limit.limit,
        "sizes": list(limit.sizes),
        "max_raises": voice.rules.max_raises,
        **envelope(question, explain(limit.findings, voice), voice),
    }


def _understood(boards: Sequence[poker.Board]) -> list[tuple[object, ...]]:
    return sorted([(seat, poker.hold(up), all_in, folded) for seat, up, all_in, folded in boards])
