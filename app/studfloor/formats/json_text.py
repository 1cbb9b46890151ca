"""Strict JSON: a repeated key or a NaN is refused, and no number passes through a float."""

import json
from decimal import Decimal
from typing import Any


class MalformedJsonError(ValueError):
    """The message says what is wrong, and where."""


def parse_json(data: bytes | str) -> Any:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        if isinstance(data, bytes):
            data = data.decode(json.detect_encoding(data))
        return _DECODER.decode(data)
    except MalformedJsonError:
        raise
    except json.JSONDecodeError as error:
        cause = f"{error.msg}, at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not {error.encoding.upper()} text"
    except RecursionError:
        cause = "it is nested too deeply"
    except (ValueError, ArithmeticError):
        cause = "a number has too many digits"
    raise MalformedJsonError(f"The JSON cannot be read: {cause}.")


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


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise MalformedJsonError(f"The key {quoted(key)} appears twice in one object.")
            seen.add(key)
    return fields


def _constant(name: str) -> None:
    raise MalformedJsonError(f"{name} is not a JSON number.")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=Decimal, parse_constant=_constant
)
