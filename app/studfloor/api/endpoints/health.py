"""GET /healthz"""

from typing import Literal, TypedDict


class HealthAnswer(TypedDict):
    status: Literal["ok"]
    version: str
