"""Findings into sentences that a floor person can read aloud. Only this package knows English."""

# Each of these registers the wordings of its findings.
from . import betting, deck, disputes, hands, kills, order, pots, sizes, stood  # noqa: F401
from .faults import fault_in_words
from .sentences import Sentence, explain
from .voice import Display, Voice

__all__ = ["Display", "Sentence", "Voice", "explain", "fault_in_words"]
