"""A typed client. The service keeps nothing, so every call is safe to repeat, and is retried."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain, starmap
from typing import Any, Self, TypeVar, Unpack

from ..api.batch import BatchAnswer, BatchItemAnswer
from ..api.endpoints.audit.answer import AuditAnswer
from ..api.endpoints.best_hands import BestHandsAnswer
from ..api.endpoints.bet_limit import BetLimitAnswer
from ..api.endpoints.bring_in import BringInAnswer
from ..api.endpoints.first_actor import FirstActorAnswer
from ..api.endpoints.hand import HandAnswer
from ..api.endpoints.health import HealthAnswer
from ..api.endpoints.irregularities import IrregularitiesAnswer
from ..api.endpoints.irregularity import IrregularityAnswer
from ..api.endpoints.last_card import LastCardAnswer
from ..api.endpoints.profiles import ProfilesAnswer
from ..api.endpoints.rulebooks import RulebooksAnswer
from ..api.endpoints.showdown import ShowdownAnswer
from ..api.json_text import MOST_REQUEST_BYTES
from ..api.problems import Problem, too_large
from ..api.ruling import Ruling
from . import bodies, inputs
from .connection import Connection
from .errors import NotSentError, ProblemError, StudfloorError, UnreachableError

__all__ = ["Client", "NotSentError", "ProblemError", "StudfloorError", "UnreachableError"]

_Answer = TypeVar("_Answer")
_BATCH_TIMEOUT = 30  # seconds; a batch may have to wait for a place


class Client:
    """Reuses its connection. Give each thread its own.

    `timeout` is in seconds, for each attempt. `verify` may be the path of the room's certificate.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        api_key: str | None = None,
        *,
        timeout: float = 5,
        retries: int = 4,
        verify: bool | str = True,
    ) -> None:
        self._connection = Connection(url, api_key, retries, verify)
        self._timeout = timeout

    def bring_in(self, **request: Unpack[inputs.BringInRequest]) -> BringInAnswer:
        return self._ask("/v1/bring-in", BringInAnswer, request)

    def first_actor(self, **request: Unpack[inputs.FirstActorRequest]) -> FirstActorAnswer:
        return self._ask("/v1/first-actor", FirstActorAnswer, request)

    def bet_limit(self, **request: Unpack[inputs.BetLimitRequest]) -> BetLimitAnswer:
        return self._ask("/v1/bet-limit", BetLimitAnswer, request)

    def best_hands(self, **request: Unpack[inputs.BestHandsRequest]) -> BestHandsAnswer:
        return self._ask("/v1/best-hands", BestHandsAnswer, request)

    def showdown(self, **request: Unpack[inputs.ShowdownRequest]) -> ShowdownAnswer:
        return self._ask("/v1/showdown", ShowdownAnswer, request)

    def hand(self, **request: Unpack[inputs.HandRequest]) -> HandAnswer:
        return self._ask("/v1/hand", HandAnswer, request)

    def audit(self, **request: Unpack[inputs.AuditRequest]) -> AuditAnswer:
        return self._ask("/v1/audit", AuditAnswer, request)

    def last_card(self, **request: Unpack[inputs.LastCardRequest]) -> LastCardAnswer:
        return self._ask("/v1/last-card", LastCardAnswer, request)

    def irregularity(self, **request: Unpack[inputs.IrregularityRequest]) -> IrregularityAnswer:
        return self._ask("/v1/irregularity", IrregularityAnswer, request)

    def batch(self, requests: Iterable[inputs.BatchItem]) -> list[BatchItemAnswer]:
        """Any number of requests, in as many calls as that takes. A refusal is an answer here."""
        items = [bodies.encode(item, f"/requests/{n}") for n, item in enumerate(requests)]
        fitting = [item for item in items if len(item) <= bodies.ROOM_IN_BATCH]
        answers = chain.from_iterable(starmap(self._ask_batch, bodies.batches(fitting)))
        refused = too_large(MOST_REQUEST_BYTES).problem
        return [
            next(answers)
            if len(item) <= bodies.ROOM_IN_BATCH
            else {"status": refused["status"], "answer": refused}
            for item in items
        ]

    def profiles(self) -> ProfilesAnswer:
        return self._ask("/v1/profiles", ProfilesAnswer)

    def rulebooks(self) -> RulebooksAnswer:
        return self._ask("/v1/rulebooks", RulebooksAnswer)

    def irregularities(self) -> IrregularitiesAnswer:
        return self._ask("/v1/irregularities", IrregularitiesAnswer)

    def health(self) -> HealthAnswer:
        return self._ask("/healthz", HealthAnswer)

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ask(
        self, path: str, kind: type[_Answer], body: Mapping[str, object] | None = None
    ) -> _Answer:
        data = None if body is None else bodies.encode(body)
        answer: _Answer = self._connection.ask(path, data, self._timeout, partial(_is_a, kind))
        return answer

    def _ask_batch(self, body: bytes, count: int) -> list[BatchItemAnswer]:
        timeout = max(self._timeout, _BATCH_TIMEOUT)
        batch: BatchAnswer = self._connection.ask(
            "/v1/batch", body, timeout, partial(_answers_all, count)
        )
        return batch["answers"]


def _is_a(kind: Any, answer: dict[str, Any]) -> bool:
    return bool(answer.keys() >= kind.__required_keys__)


def _answers_all(count: int, batch: dict[str, Any]) -> bool:
    answers = batch.get("answers")
    return type(answers) is list and len(answers) == count and all(map(_is_an_answer, answers))


def _is_an_answer(item: object) -> bool:
    match item:
        case {"status": int(status), "answer": dict(answer)}:
            return _is_a(Ruling if status == 200 else Problem, answer)
    return False
