"""A typed client. The service keeps nothing, so every call is safe to repeat, and is retried."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar, Unpack

import msgspec
import requests
import tenacity

from ..api.endpoints.audit import AuditAnswer
from ..api.endpoints.best_hands import BestHandsAnswer
from ..api.endpoints.bet_limit import BetLimitAnswer
from ..api.endpoints.bring_in import BringInAnswer
from ..api.endpoints.first_actor import FirstActorAnswer
from ..api.endpoints.hand import HandAnswer
from ..api.endpoints.health import HealthAnswer
from ..api.endpoints.irregularities import IrregularitiesAnswer
from ..api.endpoints.irregularity import IrregularityAnswer
from ..api.endpoints.last_card import LastCardAnswer
from ..api.endpoints.rulebooks import RulebooksAnswer
from ..api.endpoints.showdown import ShowdownAnswer
from ..api.problems import Problem
from . import inputs
from .errors import ProblemError, StudfloorError, UnreachableError

__all__ = ["Client", "ProblemError", "StudfloorError", "UnreachableError"]

_Answer = TypeVar("_Answer")
_encode = msgspec.json.Encoder(decimal_format="number").encode
_PASSING = {408, 429, 502, 503, 504}
_BROKEN = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)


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
        self._url = url.rstrip("/")
        self._timeout = timeout
        self._headers = {"Content-Type": "application/json"}
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key.strip()}"
        self._session = requests.Session()
        # Proxy and certificate variables are read once: reading them for each call is slow.
        self._options = self._session.merge_environment_settings(self._url, {}, None, verify, None)
        # urllib3's own retries would miss an answer that is cut off after its headers.
        self._retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_may_pass),
            wait=tenacity.wait_exponential(0.1, max=2) + tenacity.wait_random(0, 0.1),
            stop=tenacity.stop_after_attempt(retries + 1),
            reraise=True,
        )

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

    def rulebooks(self) -> RulebooksAnswer:
        return self._ask("/v1/rulebooks", RulebooksAnswer)

    def irregularities(self) -> IrregularitiesAnswer:
        return self._ask("/v1/irregularities", IrregularitiesAnswer)

    def health(self) -> HealthAnswer:
        return self._ask("/healthz", HealthAnswer)

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ask(
        self, path: str, _kind: type[_Answer], body: Mapping[str, object] | None = None
    ) -> _Answer:
        method, data = ("GET", None) if body is None else ("POST", _encode(body))
        request = requests.Request(method, self._url + path, self._headers, data=data).prepare()
        answer: _Answer = self._retrying(self._send, request)
        return answer

    def _send(self, request: requests.PreparedRequest) -> Any:
        try:
            response = self._session.send(
                request, timeout=self._timeout, allow_redirects=False, **self._options
            )
        except _BROKEN as error:
            raise UnreachableError(f"{self._url} did not answer: {error}") from error
        try:
            if response.status_code == 200:
                return msgspec.json.decode(response.content)
            problem = msgspec.json.decode(response.content, type=Problem)
        except msgspec.DecodeError:
            status = f"{response.status_code} {response.reason}"
            raise UnreachableError(
                f"{self._url} answered {status}, not as studfloor does."
            ) from None
        raise ProblemError(problem)


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, ProblemError):
        return error.status in _PASSING
    return isinstance(error, UnreachableError)
