"""What a player may do, and what one tried, as answers and refusals both give it."""

from typing import NotRequired, TypedDict

from ..explain import Voice, explain
from ..explain.betting import move_in_words
from ..explain.forms import RequestFault
from ..explain.voice import capitalised
from ..poker import IllegalActionError
from ..poker.betting.actions import Turn


class LegalAction(TypedDict):
    """`to` is the seat's whole wager on this street after the action."""

    action: str
    to: NotRequired[int]


class ForbiddenAction(TypedDict):
    """`index` counts from 0 in the actions as they were sent."""

    index: int
    seat: int
    rule: str
    source: str
    detail: str
    to_act: int | None
    legal: list[LegalAction]


def legal_actions(turn: Turn | None) -> list[LegalAction]:
    return [
        {"action": move.value} if to is None else {"action": move.value, "to": to}
        for move, to in (turn.legal if turn else ())
    ]


def forbidden_action(error: IllegalActionError, index: int, voice: Voice) -> ForbiddenAction:
    action, turn = error.action, error.turn
    reasons = explain([error.reason, turn] if turn else [error.reason], voice)
    detail = RequestFault.ILLEGAL_ACTION.say(
        seat=capitalised(voice.seat(action.seat)),
        move=move_in_words(action, voice),
        why=" ".join([reason["text"] for reason in reasons]),
    )
    return {
        "index": index,
        "seat": action.seat,
        "rule": reasons[0]["rule"],
        "source": reasons[0]["source"],
        "detail": detail,
        "to_act": turn.seat if turn else None,
        "legal": legal_actions(turn),
    }
