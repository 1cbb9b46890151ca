"""Strict JSON: a repeated key or a NaN is refused, and no number passes through a float."""

import json
from decimal import Decimal
from typing import Any

from ..explain.messages import quoted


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
