"""What every ruling carries: its reasons, the rules as applied, and its id."""

from typing import TypedDict

from .. import __version__
from ..explain import Sentence, Voice
from .echo import Echo
from .question import Question
from .rules import AppliedRules, applied_rules


class SeatName(TypedDict):
    seat: int
    name: str


class Ruling(Echo):
    summary: str
    explanation: list[Sentence]
    names: list[SeatName]
    game: str
    rules: AppliedRules
    ruling_id: str
    reference: dict[str, str]
    version: str


def names_of(voice: Voice) -> list[SeatName]:
    return [{"seat": seat, "name": name} for seat, name in sorted(voice.names.items())]


def envelope(
    request: Question, voice: Voice, summary: str, explanation: list[Sentence], ruling_id: str
) -> Ruling:
    return {
        "summary": summary,
        "explanation": explanation,
        "names": names_of(voice),
        "game": voice.rules.game.name,
        "rules": applied_rules(voice.rules),
        "ruling_id": ruling_id,
        "reference": dict(request.reference),
        "version": __version__,
    }
