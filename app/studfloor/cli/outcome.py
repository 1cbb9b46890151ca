"""What became of one hand, or of a file that gave none."""

from typing import Literal, NamedTuple

from ..api.endpoints.audit.judging import Judged
from ..histories.history import HandText

Verdict = Literal["right", "faulty", "unchecked", "skipped", "unreadable"]


class Outcome(NamedTuple):
    file: str
    hand: str | None  # its number or header, in a file of many
    verdict: Verdict | Literal["left_out"]
    why: str | None = None  # where there is no ruling
    judged: Judged | None = None
    text: HandText | None = None
    game: str | None = None  # of a hand with no ruling, where it is known
