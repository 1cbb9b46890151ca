"""The `STUDFLOOR_*` environment variables, checked before anything is served."""

import difflib
import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from ..api.forms import FormError, Nested
from ..api.house import House
from ..api.house_file import load_house
from ..api.json_text import MalformedJsonError, parse_json
from ..api.problems import bad_fields
from ..api.rules import RulesForm
from ..poker.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS

PREFIX = "STUDFLOOR_"
_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?")
_KEY = re.compile(r"[!-~]+")


class SettingsError(Exception):
    """The message names each variable at fault, and never a key."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 2
    room: House = field(default_factory=House)
    allowed_origins: tuple[str, ...] = ()
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    open_access: bool = False


def _overrides(text: str) -> dict[str, Any]:
    try:
        sent = parse_json(text)
    except MalformedJsonError as error:
        raise ValidationError(f'{error} Write it as {{"max_raises": 4}}.') from None
    try:
        overrides: dict[str, Any] = Nested(RulesForm).read(sent)
    except FormError as error:
        raise ValidationError(str(bad_fields(error))) from None
    if overrides.keys() & {"rulebook", "revision"}:
        raise ValidationError(f"It takes options only. The rulebook goes in {PREFIX}RULEBOOK.")
    return overrides


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/") for origin in text.lower().replace(",", " ").split())
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise ValidationError(f"{origin!r} is not an origin such as https://floor.example.")
    return origins


def _keys(text: str) -> tuple[str, ...]:
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    keys = tuple(key for part in ",".join(lines).split(",") if (key := part.strip()))
    if not keys:
        raise ValidationError("It holds no key.")
    if not all(map(_KEY.fullmatch, keys)):
        raise ValidationError(
            "A key is ASCII without spaces. Put commas or line ends between keys."
        )
    return keys


def _keys_in_file(path: str) -> tuple[str, ...]:
    try:
        return _keys(Path(path).read_text("utf-8-sig", errors="replace"))
    except OSError as error:
        raise ValidationError(f"The file cannot be read: {error.strerror}.") from None


class _Environment(Schema):
    host = fields.String()
    port = fields.Integer(validate=validate.Range(0, 65535))
    workers = fields.Integer(validate=validate.Range(1, 256))
    rulebook = fields.String(validate=validate.OneOf(RULEBOOKS), load_default=DEFAULT_RULEBOOK)
    rule_overrides = fields.Function(deserialize=_overrides, load_default=dict)
    allowed_origins = fields.Function(deserialize=_origins)
    api_keys = fields.Function(deserialize=_keys, load_default=())
    api_keys_file = fields.Function(deserialize=_keys_in_file, load_default=())
    open_access = fields.Boolean()


def load_settings(environ: Mapping[str, str], **flags: object) -> Settings:
    """A command-line flag beats its variable. A blank variable is an unset one."""
    schema = _Environment(unknown=EXCLUDE)
    given: dict[str, object] = {
        name.removeprefix(PREFIX).lower(): value.strip()
        for name, value in environ.items()
        if name.startswith(PREFIX) and value.strip()
    }
    given |= {name: value for name, value in flags.items() if value is not None}
    # Only near misses are refused: orchestrators add variables with the same prefix.
    faults = {
        name: [f"There is no such setting. Did you mean {PREFIX}{meant.upper()}?"]
        for name in given.keys() - schema.fields.keys()
        for meant in difflib.get_close_matches(name, schema.fields, n=1, cutoff=0.75)
    }
    try:
        loaded = schema.load(given)
    except ValidationError as error:
        faults |= error.messages_dict
    if faults:
        lines = [f"{PREFIX}{name.upper()}: {' '.join(why)}" for name, why in sorted(faults.items())]
        raise SettingsError("\n".join(lines))

    del loaded["rulebook"], loaded["rule_overrides"]
    loaded["room"] = load_house(environ)
    loaded["api_keys"] += loaded.pop("api_keys_file")
    settings = Settings(**loaded)
    if not (settings.api_keys or settings.open_access or _is_loopback(settings.host)):
        raise SettingsError(
            f"Without API keys studfloor serves loopback only, not {settings.host}. Set "
            f"{PREFIX}API_KEYS or {PREFIX}API_KEYS_FILE, or {PREFIX}OPEN_ACCESS=true to admit all."
        )
    return settings


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
