"""What every ruling carries: its reasons, the rules as applied, and its id."""

from functools import lru_cache
from hashlib import blake2b
from typing import cast

import msgspec

from ..explain import Sentence, Voice
from ..poker import Rules
from ..poker.rulebooks import OPTIONS, REVISION
from .answers import AppliedRules, Ruling

_encode = msgspec.json.Encoder(enc_hook=int).encode  # a card is an int


def envelope(question: tuple[object, ...], explanation: list[Sentence], voice: Voice) -> Ruling:
    """`question` must not depend on spelling, names, or the order of seats."""
    applied, fingerprint = _as_applied(voice.rules)
    return {
        "explanation": explanation,
        "names": [{"seat": seat, "name": name} for seat, name in sorted(voice.names.items())],
        "game": voice.rules.game.name,
        "rules": applied,
        "ruling_id": blake2b(fingerprint + _encode(question), digest_size=10).hexdigest(),
    }


@lru_cache(maxsize=256)
def _as_applied(rules: Rules) -> tuple[AppliedRules, bytes]:
    applied = {name: getattr(rules, name) for name in ("rulebook", *OPTIONS)}
    applied["revision"] = REVISION
    return cast("AppliedRules", applied), _encode([rules.game.name, applied])
