"""The settings that an answer repeats, so that it can be run again without the house file."""

from enum import Enum
from typing import Any, TypedDict

from .forms import Form, Nested, Reader, Rows
from .house import MONEY, tables_within

_ECHOED = (*MONEY, "display")


class Echo(TypedDict, total=False):
    """Each is shaped as a request takes it."""

    stakes: Any
    chip: int
    split_unit: int
    rake_schedule: Any
    display: Any


def echo(body: Any, form: type[Form]) -> Any:
    """The `Echo` of a request that the form has read."""
    applied = {
        name: as_understood(form.readers[name], body[name])
        for name in _ECHOED
        if body.get(name) is not None
    }
    for key, inner_form in tables_within(form).items():
        if body.get(key):
            applied |= echo(body[key], inner_form)
    return applied


def as_understood(reader: Reader[Any], sent: Any) -> Any:
    """A well-formed value as plain JSON in its usual spelling: 100 for 100.0, and no nulls."""
    if type(sent) is int:
        return sent
    if isinstance(reader, Nested):
        readers = reader.form.readers
        return {
            key: as_understood(readers[key], value)
            for key, value in sent.items()
            if value is not None or readers[key].keeps_null
        }
    if isinstance(reader, Rows) and type(sent) is list:
        return [as_understood(reader.row, item) for item in sent]
    value = reader.read(sent)
    if isinstance(value, Enum):
        return value.value
    return list(value) if isinstance(value, tuple) else value
