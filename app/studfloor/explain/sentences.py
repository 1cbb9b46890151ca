"""How each kind of finding becomes a sentence with its rule, its source and its seats."""

from collections.abc import Callable, Iterable
from typing import Any, TypedDict, TypeVar

from ..poker.findings import Finding
from .sources import sources_under
from .voice import Voice, capitalised

_ON_POLICY = " This rests on policy."


class Sentence(TypedDict):
    """A step of the reasoning. `policy` is true where it rests on a point that the book omits.
    `seats` are those that it is about."""

    rule: str
    text: str
    source: str
    policy: bool
    seats: list[int]


class OnPolicy(str):
    """Words that themselves name a point of policy."""


_Kind = TypeVar("_Kind")
_Wording = Callable[[_Kind, Voice], str]
_About = Callable[[Any], list[int]]
WORDINGS: dict[type, tuple[_Wording[Any], _About | None]] = {}


def its_seats(finding: Any) -> list[int]:
    return [*finding.seats]


def its_seat(finding: Any) -> list[int]:
    return [finding.seat] if finding.seat else []


def words_for(
    kind: type[_Kind], about: _About | None = None
) -> Callable[[_Wording[_Kind]], _Wording[_Kind]]:
    """Register how one kind of finding is said, and which seats it is about."""

    def register(wording: _Wording[_Kind]) -> _Wording[_Kind]:
        WORDINGS[kind] = wording, about
        return wording

    return register


def explain(findings: Iterable[Finding], voice: Voice) -> list[Sentence]:
    if not voice.explains:
        return []
    sources = sources_under(voice.rules, voice.structure, voice.own_drop)
    sentences: list[Sentence] = []
    for finding in findings:
        wording, about = WORDINGS[type(finding)]
        text, rule = wording(finding, voice), finding.rule
        cited = sources[rule]
        source, policy = cited.text, cited.policy
        if type(text) is OnPolicy:
            policy, source = True, source if policy else f"{source}; policy"
        elif policy:
            text += _ON_POLICY
        sentences.append(
            {
                "rule": rule,
                "text": text[0].upper() + text[1:],
                "source": source,
                "policy": policy,
                "seats": about(finding) if about else [],
            }
        )
    return sentences


def said(finding: Finding, voice: Voice) -> str:
    """The bare sentence, for use within a summary or a refusal."""
    return capitalised(WORDINGS[type(finding)][0](finding, voice))
