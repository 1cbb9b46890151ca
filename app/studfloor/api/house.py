"""The room's own rules, and how a request's rules combine with them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..poker import Rules, rules_for
from ..poker.games import DEFAULT_GAME
from ..poker.rulebooks import DEFAULT_RULEBOOK


class House(NamedTuple):
    rulebook: str = DEFAULT_RULEBOOK
    overrides: Mapping[str, Any] = {}

    def rules(self, game: str | None, asked: Mapping[str, Any] | None) -> Rules:
        """A request that names a rulebook gets that book alone, and so one ruling on any server."""
        if not asked:
            return rules_for(game or DEFAULT_GAME, self.rulebook, **self.overrides)
        chosen = {} if "rulebook" in asked else {"rulebook": self.rulebook, **self.overrides}
        chosen.update(asked)
        chosen.pop("revision", None)
        return rules_for(game or DEFAULT_GAME, **chosen)
