"""The room's own settings, and how a request's combine with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from msgspec.structs import replace

from ...explain.house import HouseFault
from ...poker import Rules, Stakes, rules_for
from ...poker.betting.structures import STRUCTURES
from ...poker.games import DEFAULT_GAME
from ...poker.rulebooks import DEFAULT_RULEBOOK
from ..forms.fields import as_key
from ..forms.settings import SETTINGS, Settings
from ..forms.stakes import AskedStakes
from ..problems import field_error, invalid

Asked = TypeVar("Asked", bound=Settings)

SILENT = Settings()
_USUAL_STRUCTURE = Stakes().structure


@dataclass(frozen=True)
class House:
    """`load_house` makes one that has been checked. Each profile holds only what it adds."""

    defaults: Settings = SILENT
    profiles: Mapping[str, Settings] = field(default_factory=dict)
    flags: Settings = SILENT
    profile: str | None = None  # the table that the command's flags name
    file: tuple[str, str] | None = None  # its path, and the SHA-256 of what was read

    def set_aside(self) -> "House":
        return House(flags=self.flags)

    def filled(self, asked: Asked, profile: str | None, recorded: Settings = SILENT) -> Asked:
        """What was asked, with the house's settings wherever it is silent.

        Raises `ProblemError` for a profile that the house does not have.
        """
        name = profile or self.profile
        table = self._by_key.get(as_key(name)) if name else SILENT
        if table is None:
            fault = HouseFault.UNKNOWN_PROFILE if self.profiles else HouseFault.NO_PROFILES
            raise invalid([field_error(("profile",), fault, profiles=[*self.profiles])])
        return merged((self.defaults, table, recorded, self.flags), asked)

    def table(self, profile: str | None = None) -> Settings:
        return self.filled(SILENT, profile)

    def rules(self, settings: Settings | None = None) -> Rules:
        """Of settings that this house has filled, or else of its defaults."""
        settings = settings or self.table()
        game, chosen = settings.game or DEFAULT_GAME, dict(settings.rules)
        chosen.pop("revision", None)
        if (meant := chosen.pop("game", game)) != game:
            fault = HouseFault.RULES_OF_OTHER_GAME
            raise invalid([field_error(("rules", "game"), fault, rules_game=meant, game=game)])
        return rules_for(game, **chosen)

    @cached_property
    def _by_key(self) -> dict[str, Settings]:
        return {as_key(name): table for name, table in self.profiles.items()}


def merged(weaker: Sequence[Settings], strongest: Asked) -> Asked:
    """The one place where settings meet. `weaker` is weakest first.

    Rules and stakes merge key by key, and the rest is replaced whole. Options apply only under the
    book that they were written for.
    """
    chosen: dict[str, Any] = {"game": DEFAULT_GAME}
    rulebook = DEFAULT_RULEBOOK
    by_book: dict[str, dict[str, Any]] = {}
    layers: list[Settings] = [*weaker, strongest]
    for layer in layers:
        if layer is SILENT:
            continue
        stakes = chosen.get("stakes")
        for name in SETTINGS:
            if (value := getattr(layer, name)) is not None:
                chosen[name] = value
        if stakes and layer.stakes is not None:
            chosen["stakes"] = _merged_stakes(stakes, layer.stakes)
        if layer.rules:
            rulebook = layer.rules.get("rulebook", rulebook)
            by_book.setdefault(rulebook, {}).update(layer.rules)
    chosen["rules"] = {"rulebook": rulebook, **by_book.get(rulebook, {})}
    return replace(strongest, **chosen)


def _merged_stakes(weaker: AskedStakes, stronger: AskedStakes) -> AskedStakes:
    """Stakes that name no structure keep the weaker's, unless they give the usual one's limits."""
    theirs = weaker.get("structure", _USUAL_STRUCTURE)
    limits = stronger.keys() & STRUCTURES[_USUAL_STRUCTURE].needs
    structure = stronger.get("structure", _USUAL_STRUCTURE if limits else theirs)
    return {**weaker, **stronger} if structure == theirs else stronger
