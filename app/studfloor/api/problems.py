"""Refusals as RFC 9457 problems."""

from collections.abc import Iterator, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Any

from marshmallow import ValidationError

from ..explain import Voice, explain, fault_in_words
from ..explain.betting import move_in_words
from ..explain.messages import quoted
from ..explain.voice import capitalised
from ..poker import IllegalActionError, RefusalError
from ..poker.betting.actions import Turn
from ..poker.faults import Cause
from .answers import FieldError, ForbiddenAction, LegalAction, Problem

Path = tuple[str | int, ...]

_DUPLICATES = {Cause.CARD_TWICE, Cause.CARD_TWICE_IN_HAND, Cause.COMMUNITY_CARD_HELD}
_MOST_ERRORS = 200
_MOST_IN_DETAIL = 3


class ProblemError(Exception):
    def __init__(
        self, status: int, code: str, detail: str, errors: Sequence[FieldError] = ()
    ) -> None:
        super().__init__(detail)
        self.problem: Problem = {
            "type": "about:blank",
            "title": HTTPStatus(status).phrase,
            "status": status,
            "code": code,
            "detail": detail,
            "errors": list(errors),
        }


def invalid(faults: Sequence[tuple[Path, str]], code: str = "invalid_request") -> ProblemError:
    errors: list[FieldError] = [
        {"pointer": _pointer(path), "detail": text} for path, text in faults
    ]
    detail = " ".join(text for _, text in faults[:_MOST_IN_DETAIL])
    if len(faults) > _MOST_IN_DETAIL:
        detail += f" The list of errors has {len(faults) - _MOST_IN_DETAIL} more."
    return ProblemError(422, code, detail, errors)


def bad_fields(error: ValidationError, body: object) -> ProblemError:
    return invalid(list(islice(_field_faults(error.messages, (), body, None), _MOST_ERRORS)))


def refused(refusal: RefusalError, voice: Voice) -> ProblemError:
    causes = {fault.cause for fault in refusal.faults}
    duplicate = causes & _DUPLICATES and Cause.SEAT_TWICE not in causes
    faults = [(f.where, fault_in_words(f, voice)) for f in refusal.faults[:_MOST_ERRORS]]
    return invalid(faults, "duplicate_card" if duplicate else "invalid_request")


def illegal(error: IllegalActionError, voice: Voice) -> ProblemError:
    fault = forbidden_action(error, error.index, voice)
    refusal = invalid([(("actions", error.index), fault["detail"])], "illegal_action")
    refusal.problem = {**refusal.problem, **fault}
    return refusal


def forbidden_action(error: IllegalActionError, index: int, voice: Voice) -> ForbiddenAction:
    action, turn = error.action, error.turn
    reasons = explain([error.reason, turn] if turn else [error.reason], voice)
    attempt = capitalised(f"{voice.seat(action.seat)} cannot {move_in_words(action, voice)} here.")
    return {
        "index": index,
        "seat": action.seat,
        "rule": reasons[0]["rule"],
        "source": reasons[0]["source"],
        "detail": " ".join([attempt, *[reason["text"] for reason in reasons]]),
        "to_act": turn.seat if turn else None,
        "legal": legal_actions(turn),
    }


def legal_actions(turn: Turn | None) -> list[LegalAction]:
    return [
        {"action": move.value} if to is None else {"action": move.value, "to": to}
        for move, to in (turn.legal if turn else ())
    ]


def _field_faults(
    messages: Any, path: Path, sent: Any, seat: int | None
) -> Iterator[tuple[Path, str]]:
    """Flatten marshmallow's nested messages, naming the seat that each is about."""
    if isinstance(messages, dict):
        if isinstance(sent, dict) and type(sent.get("seat")) is int and "seat" not in messages:
            seat = sent["seat"]
        for key, inner in messages.items():
            part = sent.get(key) if isinstance(sent, dict) else sent[key]
            yield from _field_faults(inner, (*path, key), part, seat)
        return
    match path:
        case ():
            subject = "The request"
        case (*_, field, int(index)):
            subject = f'Item {index} of "{field}"'
        case _:
            subject = f"The field {quoted(str(path[-1]))}{f' of seat {seat}' * bool(seat)}"
    for message in messages:
        yield path, f"{subject} {message}"


def _pointer(path: Path) -> str:
    pointer = "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)
    return pointer.encode(errors="backslashreplace").decode()
