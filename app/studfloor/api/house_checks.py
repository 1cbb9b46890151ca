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
from .problems import FieldError, ProblemError
from .rules import RulesForm

_READERS = {name: ENDPOINTS["hand"].form.readers[name] for name in SETTINGS}
_NULLABLE = {name for name, option in RulesForm.readers.items() if isinstance(option, WholeOrNull)}


class Flaw(NamedTuple):
    why: str
    place: Path = ()

    def within(self, *place: str) -> "Flaw":
        return self._replace(place=(*place, *self.place))


def read_settings(sent: Mapping[str, Any], also: Sequence[str] = ()) -> tuple[Settings, list[Flaw]]:
    """One layer of settings, as understood. Its stakes may be only a part of the whole."""
    settings: dict[str, Any] = {}
    bad: list[BadField] = []
    for name, value in sent.items():
        if name not in _READERS:
            known = {"fields": [*_READERS, *also]}
            bad.append(BadField(FieldFault.UNKNOWN_FIELD, value, known, (name,)))
        elif value is not None:
            value = _with_nulls(value) if name == "rules" else value
            if own := _bad_fields(name, value):
                bad += own
            else:
                settings[name] = as_understood(_READERS[name], value)
    flaws = [Flaw(_in_words(field), field.path) for field in bad]
    for key in sorted(settings.get("rules", {}).keys() & {"game", "revision"}):
        flaws.append(Flaw(HouseFileFault.NOT_AN_OPTION.say(), ("rules", key)))
    return settings, flaws


def trial_flaws(house: House, profile: str | None) -> list[Flaw]:
    """What the rules would refuse in this table's settings, whatever the hand."""
    settings = house.table(profile).settings
    chip, stakes = settings.get("chip", 1), settings.get("stakes", {})
    trials = {
        "showdown": {"pot": chip, "seats": [{"seat": 1}, {"seat": 2, "folded": True}]},
        "hand": {"seats": [{"seat": seat, "starting_stack": chip} for seat in (1, 2)]},
    }
    # The defaults may hold only what the tables share, such as an ante. A limit needs its fellows.
    owns_stakes = "stakes" in house.profiles[profile] if profile else False
    must_be_whole = owns_stakes or any(key.endswith("_bet") for key in stakes)
    flaws: dict[Path, Flaw] = {}
    for name, body in trials.items():
        for error in _errors(name, {**body, "profile": profile}, house):
            steps = error["pointer"].split("/")[1:]
            place = tuple(int(step) if step.isdecimal() else step for step in steps)
            if error["code"] == "stake_missing":
                at_fault = must_be_whole
            elif place == ("stakes", "bring_in"):
                at_fault = "bring_in" in stakes  # only a whole hand needs one
            else:
                at_fault = bool(place) and place[0] in settings.keys() & MONEY
            if at_fault:
                flaws.setdefault(place, Flaw(error["detail"], place))
    return list(flaws.values())


def _errors(endpoint: str, body: object, house: House) -> list[FieldError]:
    try:
        ENDPOINTS[endpoint].ask(body, house)
    except ProblemError as refusal:
        return refusal.problem["errors"]
    return []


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
        _READERS[name].read(value)
    except FormError as error:
        return [bad.within(name) for bad in error.bad_fields]
    return []


def _in_words(bad: BadField) -> str:
    if bad.path[-1] in _NULLABLE and bad.fault is FieldFault.NOT_A_WHOLE_NUMBER:
        return HouseFileFault.NOT_A_NUMBER_OR_NONE.say(**bad.facts)
    return field_fault_in_words(bad.fault, bad.path, bad.sent, bad.facts)
