"""Findings into sentences that a floor person can read aloud. Only this package knows English."""

from collections.abc import Iterable

from ..poker.findings import Finding
from . import betting, deck, disputes, order, pots  # noqa: F401 - each registers its wordings
from .citations import POLICY, sources_under
from .faults import fault_in_words
from .voice import WORDINGS, Display, OnPolicy, Sentence, Voice, capitalised

__all__ = ["Display", "Sentence", "Voice", "explain", "fault_in_words"]


def explain(findings: Iterable[Finding], voice: Voice) -> list[Sentence]:
    sources = sources_under(voice.rules)
    sentences: list[Sentence] = []
    for finding in findings:
        text = WORDINGS[type(finding)](finding, voice)
        rule = finding.rule
        source = sources[rule]
        policy = source.startswith(POLICY)
        if type(text) is OnPolicy:
            policy, source = True, source if policy else f"{source}; policy"
        elif policy:
            text += " This rests on policy, where the rulebook is silent."
        sentences.append(
            {"rule": rule, "text": capitalised(text), "source": source, "policy": policy}
        )
    return sentences
