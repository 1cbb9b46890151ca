"""Reading cards as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from .card import CARD_TEXT, Card, Cards

_BY_TEXT = {text: card for card, text in CARD_TEXT.items()}
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", _INVISIBLE)
_WORD = re.compile(r"(?:10|[2-9tjqka])\s*[cdhs]|\?\?|[^\s,;/|\[\]-]+", re.IGNORECASE)


class NotACardError(ValueError):
    """`args[0]` is the word that names no card."""


def parse_cards(typed: str | Sequence[str]) -> Cards:
    """Read "As Kd", "as,kd", "AsKd", "10♦" or a list of such. "??" is an unseen card."""
    words = typed.split() if isinstance(typed, str) else typed
    cards = []
    try:
        for word in words:
            if len(word) <= 2:
                cards.append(_BY_TEXT[word])
            else:  # unspaced, as hand histories write them
                for start in range(0, len(word), 2):
                    cards.append(_BY_TEXT[word[start : start + 2]])
        return tuple(cards)
    except KeyError:
        text = typed if isinstance(typed, str) else ",".join(typed)
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return tuple([_parse_card(word) for word in _WORD.findall(plain)])


def _parse_card(word: str) -> Card:
    card = _BY_TEXT.get("".join(word.split()).replace("10", "T").capitalize())
    if card is None:
        raise NotACardError(word)
    return card
