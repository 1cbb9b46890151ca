"""Checking a room's settings with the forms and the rules that requests go through."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..explain.forms import FieldFault, field_fault_in_words
from ..explain.house import HouseFileFault
from .echo import as_understood
from .endpoints import ENDPOINTS
from .fields import WholeOrNull
from .forms import BadField, FormError, Path
from .house import MONEY, SETTINGS, House, Settings
from .problems import ProblemError
from .rules import RulesForm

READERS = {
    name: reader for name in SETTINGS if (reader := ENDPOINTS["hand"].form.readers.get(name))
}
_NULLABLE = {name for name, option in RulesForm.readers.items() if isinstance(option, WholeOrNull)}


class Flaw(NamedTuple):
    why: str
    place: Path = ()
    missing: bool = False  # a part of the stakes, which a profile or a request may yet give

    def within(self, *place: str) -> "Flaw":
        return self._replace(place=(*place, *self.place))


def read_settings(sent: Mapping[str, Any], also: Sequence[str] = ()) -> tuple[Settings, list[Flaw]]:
    """One layer of settings, as understood. Its stakes may be only a part of the whole."""
    settings: dict[str, Any] = {}
    bad: list[BadField] = []
    for name, value in sent.items():
        if name not in READERS:
            known = {"fields": [*READERS, *also]}
            bad.append(BadField(FieldFault.UNKNOWN_FIELD, value, known, (name,)))
        elif value is not None:
            value = _with_nulls(value) if name == "rules" else value
            if own := _bad_fields(name, value):
                bad += own
            else:
                settings[name] = as_understood(READERS[name], value)
    flaws = [Flaw(_in_words(field), field.path) for field in bad]
    for key in sorted(settings.get("rules", {}).keys() & {"game", "revision"}):
        flaws.append(Flaw(HouseFileFault.NOT_AN_OPTION.say(), ("rules", key)))
    return settings, flaws


def trial_flaws(house: House, profile: str | None) -> list[Flaw]:
    """What the rules would refuse in this table's settings, whatever the hand."""
    settings = house.table(profile).settings
    unit, stakes = settings.get("chip", 1), settings.get("stakes", {})
    hands = [{"seat": 1, "cards": "2c 3c 4c 5c 6c 7c 8c"}, {"seat": 2, "folded": True}]
    trials: dict[str, dict[str, object]] = {"showdown": {"pot": unit, "seats": hands}}
    if stakes:
        trials["hand"] = {"seats": [{"seat": seat, "starting_stack": unit} for seat in (1, 2)]}
        trials["bet-limit"] = {"street": 3}
    flaws: dict[Path, Flaw] = {}
    for name, body in trials.items():
        try:
            ENDPOINTS[name].ask({**body, "profile": profile}, house)
        except ProblemError as refusal:
            for error in refusal.problem["errors"]:
                steps = error["pointer"].split("/")[1:]
                place = tuple(int(step) if step.isdecimal() else step for step in steps)
                missing = len(place) == 2 and place[0] == "stakes" and place[1] not in stakes
                # Only a whole hand needs a bring-in, and its request may give one.
                if place and place[0] in MONEY and not (missing and name == "hand"):
                    flaws.setdefault(place, Flaw(error["detail"], place, missing))
    return list(flaws.values())


def _with_nulls(rules: object) -> object:
    """TOML has no null, so a limit is lifted with "none"."""
    if not isinstance(rules, dict):
        return rules
    return {
        name: None if name in _NULLABLE and str(value).lower() in ("none", "null") else value
        for name, value in rules.items()
    }


def _bad_fields(name: str, value: object) -> list[BadField]:
    try:
        READERS[name].read(value)
    except FormError as error:
        partial = name == "stakes"
        return [
            bad.within(name)
            for bad in error.bad_fields
            if not (partial and bad.fault is FieldFault.REQUIRED)
        ]
    return []


def _in_words(bad: BadField) -> str:
    if bad.path[-1] in _NULLABLE and bad.fault is FieldFault.NOT_A_WHOLE_NUMBER:
        return HouseFileFault.NOT_A_NUMBER_OR_NONE.say(**bad.facts)
    return field_fault_in_words(bad.fault, bad.path, bad.sent, bad.facts)
