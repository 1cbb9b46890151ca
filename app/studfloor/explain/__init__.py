"""Findings into sentences that a floor person can read aloud. Only this package knows English."""

from collections.abc import Iterable

from ..poker.findings import Finding
from . import (
    betting,  # noqa: F401 - each registers its wordings
    deck,  # noqa: F401 - each registers its wordings
    disputes,  # noqa: F401 - each registers its wordings
    order,  # noqa: F401 - each registers its wordings
    pots,  # noqa: F401 - each registers its wordings
)
from .faults import fault_in_words
from .sources import sources_under
from .voice import WORDINGS, Display, OnPolicy, Sentence, Voice, capitalised

__all__ = ["Display", "Sentence", "Voice", "explain", "fault_in_words"]


def explain(findings: Iterable[Finding], voice: Voice) -> list[Sentence]:
    sources = sources_under(voice.rules)
    sentences: list[Sentence] = []
    for finding in findings:
        text = WORDINGS[type(finding)](finding, voice)
        rule = finding.rule
        source, policy = sources[rule]
        if type(text) is OnPolicy:
            policy, source = True, source if policy else f"{source}; policy"
        elif policy:
            text += " This rests on policy, where the rulebook is silent."
        sentences.append(
            {"rule": rule, "text": capitalised(text), "source": source, "policy": policy}
        )
    return sentences
