"""The answer about a whole hand."""

from collections.abc import Sequence
from typing import Any

from .. import poker
from ..explain import Voice, explain
from ..histories.amounts import PhhError
from ..histories.phh.writer import write_phh
from .answers import HandAnswer
from .envelope import envelope
from .problems import invalid, legal_actions
from .showdowns import settlement_answer


def hand(request: dict[str, Any], voice: Voice) -> HandAnswer:
    include_phh = request.pop("include_phh", False)
    record = poker.Hand(**request)
    standing = poker.replay(record, voice.rules)
    explanation, result = explain(standing.findings, voice), None
    if standing.showdown and standing.settlement:
        result = settlement_answer(standing.showdown, standing.settlement, voice)
        explanation += result["explanation"]
    turn, needed = standing.turn, standing.needed
    try:
        phh = write_phh(record, standing, voice.rules, voice.names) if include_phh else None
    except PhhError as error:
        raise invalid([(("include_phh",), str(error))]) from None
    return {
        "status": standing.status,
        "street": standing.street,
        "to_act": turn.seat if turn else None,
        "legal": legal_actions(turn),
        "to_call": turn.to_call if turn else 0,
        "pots": [{"amount": pot.amount, "eligible": list(pot.eligible)} for pot in standing.pots],
        "seats": [
            {
                "seat": seat,
                "stack": stack,
                "wager": wager,
                "contributed": contributed,
                "folded": folded,
                "mucked": mucked,
                "all_in": all_in,
            }
            for seat, stack, wager, contributed, folded, mucked, all_in in standing.seats
        ],
        "needs": [{"seat": seat, "count": n} for seat, n in (needed.counts if needed else ())],
        "show_order": list(standing.show_order),
        "result": result,
        "phh": phh,
        **envelope(hand_as_understood(record, standing.played), explanation, voice),
    }


def hand_as_understood(hand: poker.Hand, played: Sequence[poker.Action]) -> tuple[object, ...]:
    seats = [
        (seat.seat, bytes(seat.cards), seat.starting_stack, hand.ante_of(seat))
        for seat in sorted(hand.seats)
    ]
    return (
        "hand",
        hand.stakes[:3],
        seats,
        played,
        hand.button,
        hand.chip,
        hand.rake,
        hand.community,
        hand.extra_ante_is_dead,
    )
