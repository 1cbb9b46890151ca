"""The id that slips and links carry."""

from functools import lru_cache
from hashlib import blake2b

import msgspec

from ..poker import Rules
from .rules import applied_rules

_encode = msgspec.json.Encoder(enc_hook=int).encode  # a card is an int


def ruling_id(rules: Rules, *question: object) -> str:
    """`question` must not depend on spelling, names, or the order of seats."""
    return blake2b(_fingerprint(rules) + _encode(question), digest_size=10).hexdigest()


@lru_cache(maxsize=256)
def _fingerprint(rules: Rules) -> bytes:
    applied = {name: value for name, value in applied_rules(rules).items() if name != "game"}
    return _encode([rules.game.name, applied])
