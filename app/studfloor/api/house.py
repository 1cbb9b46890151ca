"""The room's own settings, and how a request's combine with them.

First to last, these win: the request, the command's flags, a hand record's own rules, the profile,
and the room's defaults.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from typing import Any, NamedTuple

from ..explain.house import HouseFault
from ..poker import Rules, Stakes, rules_for
from ..poker.betting.structures import STRUCTURES, stakes_faults
from ..poker.faults import Cause
from ..poker.games import DEFAULT_GAME
from ..poker.rulebooks import DEFAULT_RULEBOOK
from .fields import as_key
from .forms import Form, Nested, Reader
from .problems import field_error, invalid
from .rules import AskedRules
from .stakes import StakesForm

Settings = Mapping[str, Any]  # JSON, under the names that a request uses

MONEY = ("stakes", "chip", "split_unit", "rake_schedule")
SETTINGS = ("game", "rules", *MONEY, "display")
_DEFAULT_STRUCTURE = Stakes().structure
_read_stakes = Nested(StakesForm).read


class Table(NamedTuple):
    """All that the house says about one table."""

    settings: Settings
    rule_layers: tuple[AskedRules, ...]  # weakest first, and without the flags
    has_limits: bool  # false where its stakes are only what tables share, such as an ante


@dataclass(frozen=True)
class House:
    """`load_house` makes one that has been checked. Each profile holds only what it adds."""

    defaults: Settings = field(default_factory=dict)
    profiles: Mapping[str, Settings] = field(default_factory=dict)
    flags: Settings = field(default_factory=dict)

    def set_aside(self) -> "House":
        return House(flags={name: v for name, v in self.flags.items() if name != "profile"})

    def table(self, profile: str | None = None) -> Table:
        """Raises `ProblemError` for a profile that the house does not have."""
        name = profile or self.flags.get("profile")
        if table := self._tables.get(as_key(name) if name else None):
            return table
        fault = HouseFault.UNKNOWN_PROFILE if self.profiles else HouseFault.NO_PROFILES
        raise invalid([field_error(("profile",), fault, profiles=[*self.profiles])])

    def rules(
        self,
        game: str | None = None,
        asked: AskedRules | None = None,
        profile: str | None = None,
        recorded: AskedRules | None = None,
    ) -> Rules:
        table = self.table(profile)
        game = game or table.settings["game"]
        if not (asked or recorded):
            return rules_for(game, **table.settings["rules"])
        stronger = (recorded or {}, self.flags.get("rules", {}), asked or {})
        chosen = merged_rules([*table.rule_layers, *stronger])
        chosen.pop("revision", None)
        if (meant := chosen.pop("game", game)) != game:
            fault = HouseFault.RULES_OF_OTHER_GAME
            raise invalid([field_error(("rules", "game"), fault, rules_game=meant, game=game)])
        return rules_for(game, **chosen)

    def fill(self, body: object, form: type[Form]) -> object:
        """The request with the house's settings wherever it is silent and the form takes them.

        Whatever is malformed is left as it came, for the form to refuse.
        """
        if type(body) is not dict:
            return body
        house = self.set_aside() if body.get("house") is False else self
        profile = body.get("profile")
        table = house.table(profile if type(profile) is str else None)
        if not (house.defaults or house.profiles or house.flags):
            return body
        if not (inner_forms := tables_within(form)):
            return _filled(body, form, table, ("display", *MONEY))
        inner = {
            key: _filled(body[key], inner_form, table, MONEY)
            for key, inner_form in inner_forms.items()
            if type(body.get(key)) is dict
        }
        # A hand record counts in its own units, so the room's amounts would be misread in it.
        return _filled(body | inner, form, table, ("display",)) if inner else body

    @cached_property
    def _tables(self) -> dict[str | None, Table]:
        named: dict[str | None, Table] = {
            as_key(name): self._table(own) for name, own in self.profiles.items()
        }
        return {None: self._table({}), **named}

    def _table(self, profile: Settings) -> Table:
        settings = merged([{"game": DEFAULT_GAME}, self.defaults, profile, self.flags])
        return Table(
            {name: settings[name] for name in SETTINGS if name in settings},
            (self.defaults.get("rules", {}), profile.get("rules", {})),
            _has_limits(settings.get("stakes", {})),
        )


def merged(layers: Sequence[Settings]) -> dict[str, Any]:
    """Weakest first."""
    settings = {name: value for layer in layers for name, value in layer.items()}
    settings["rules"] = merged_rules([layer.get("rules", {}) for layer in layers])
    if stakes := [layer["stakes"] for layer in layers if "stakes" in layer]:
        settings["stakes"] = reduce(_merged_stakes, stakes)
    return settings


def merged_rules(layers: Sequence[AskedRules]) -> dict[str, Any]:
    """Overrides belong to the book that they were written for, and apply only under it."""
    rulebook = DEFAULT_RULEBOOK
    by_book: dict[str, dict[str, Any]] = {}
    for layer in layers:
        rulebook = layer.get("rulebook", rulebook)
        by_book.setdefault(rulebook, {"rulebook": rulebook}).update(layer)
    return by_book[rulebook]


def _has_limits(stakes: Settings) -> bool:
    faults = stakes_faults(_read_stakes(dict(stakes)))
    return all(fault.cause is not Cause.STAKE_MISSING for fault in faults)


def _merged_stakes(weaker: Settings, stronger: Settings) -> Settings:
    """Stakes that name no structure keep the weaker's, unless they give the default's limits."""
    given = {
        key: value for key, value in stronger.items() if value is not None or key not in weaker
    }
    theirs = weaker.get("structure", _DEFAULT_STRUCTURE)
    limits = any(given.get(key) is not None for key in STRUCTURES[_DEFAULT_STRUCTURE].needs)
    structure = given.get("structure") or (_DEFAULT_STRUCTURE if limits else theirs)
    same = type(structure) is str and as_key(structure) == theirs
    return {**weaker, **given} if same else stronger


def must_be_sent(name: str, field: Reader[Any]) -> bool:
    """A required setting may come from the house instead."""
    return field.required and name not in SETTINGS


@cache
def tables_within(form: type[Form]) -> dict[str, type[Form]]:
    """The fields that hold a whole showdown or hand, as an audit's do."""
    return {
        key: reader.form
        for key, reader in form.readers.items()
        if isinstance(reader, Nested) and reader.form.readers.keys() & MONEY
    }


def _filled(
    sent: dict[str, Any], form: type[Form], table: Table, names: Sequence[str]
) -> dict[str, Any]:
    filled = dict(sent)
    for name in names:
        if name not in table.settings or name not in form.readers:
            continue
        ours, theirs = table.settings[name], sent.get(name)
        if name != "stakes":
            filled[name] = ours if theirs is None else theirs
        elif type(theirs) is dict:
            filled[name] = _merged_stakes(ours, theirs)
        elif theirs is None and (table.has_limits or form.readers[name].required):
            filled[name] = ours
    return filled
