"""Whole sentences with a stable name, for the layers that have no findings of their own."""

import json
from enum import Enum


class Message(Enum):
    """Each member is one whole sentence, with its facts in braces. Its name is its code."""

    @property
    def code(self) -> str:
        return self.name.lower()

    def say(self, **facts: object) -> str:
        sentence: str = self.value
        return sentence.format_map(facts)


def quoted(text: str) -> str:
    """A user's text, short and printable, for a message."""
    return json.dumps(text[:40] + "…" * (len(text) > 40), ensure_ascii=not text.isprintable())


def shown(value: object) -> str:
    """A value that was refused, as its sender would recognise it."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "such a list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "such a huge number"
    return "null" if value is None else str(value).lower()[:40]
