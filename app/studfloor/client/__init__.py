"""A typed client. The service keeps nothing, so every call is safe to repeat, and is retried."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar, Unpack

import msgspec
import requests
import tenacity

from ..api import answers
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

    def bring_in(self, **request: Unpack[inputs.BringInRequest]) -> answers.BringInAnswer:
        return self._ask("/v1/bring-in", answers.BringInAnswer, request)

    def first_actor(self, **request: Unpack[inputs.FirstActorRequest]) -> answers.FirstActorAnswer:
        return self._ask("/v1/first-actor", answers.FirstActorAnswer, request)

    def bet_limit(self, **request: Unpack[inputs.BetLimitRequest]) -> answers.BetLimitAnswer:
        return self._ask("/v1/bet-limit", answers.BetLimitAnswer, request)

    def best_hands(self, **request: Unpack[inputs.BestHandsRequest]) -> answers.BestHandsAnswer:
        return self._ask("/v1/best-hands", answers.BestHandsAnswer, request)

    def showdown(self, **request: Unpack[inputs.ShowdownRequest]) -> answers.ShowdownAnswer:
        return self._ask("/v1/showdown", answers.ShowdownAnswer, request)

    def hand(self, **request: Unpack[inputs.HandRequest]) -> answers.HandAnswer:
        return self._ask("/v1/hand", answers.HandAnswer, request)

    def audit(self, **request: Unpack[inputs.AuditRequest]) -> answers.AuditAnswer:
        return self._ask("/v1/audit", answers.AuditAnswer, request)

    def last_card(self, **request: Unpack[inputs.LastCardRequest]) -> answers.LastCardAnswer:
        return self._ask("/v1/last-card", answers.LastCardAnswer, request)

    def irregularity(
        self, **request: Unpack[inputs.IrregularityRequest]
    ) -> answers.IrregularityAnswer:
        return self._ask("/v1/irregularity", answers.IrregularityAnswer, request)

    def rulebooks(self) -> answers.RulebooksAnswer:
        return self._ask("/v1/rulebooks", answers.RulebooksAnswer)

    def irregularities(self) -> answers.IrregularitiesAnswer:
        return self._ask("/v1/irregularities", answers.IrregularitiesAnswer)

    def health(self) -> answers.HealthAnswer:
        return self._ask("/healthz", answers.HealthAnswer)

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
            problem = msgspec.json.decode(response.content, type=answers.Problem)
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
