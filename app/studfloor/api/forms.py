"""Forms: marshmallow schemas that read a JSON object straight into a typed value."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, TypeVar

from marshmallow import Schema, ValidationError, fields
from marshmallow.schema import SchemaMeta

from ..explain.forms import FieldFault
from ..explain.messages import Message

T = TypeVar("T")
Path = tuple[str | int, ...]

MOST_ERRORS = 200


class BadField(NamedTuple):
    fault: Message
    sent: object
    facts: Mapping[str, object]
    path: Path = ()

    def within(self, step: str | int) -> "BadField":
        return self._replace(path=(step, *self.path))


class FormError(ValidationError):
    def __init__(self, *bad_fields: BadField) -> None:
        super().__init__([bad.fault.code for bad in bad_fields])
        self.bad_fields = bad_fields


def refusal(fault: Message, sent: object = None, **facts: object) -> FormError:
    """What a reader raises. The forms around it add the path."""
    return FormError(BadField(fault, sent, facts))


class Reader(fields.Field[T]):
    """A strict field that also describes itself for OpenAPI.

    An optional one takes null as absent, unless it `keeps_null`.
    """

    keeps_null = False

    def __init__(self, about: str | None, required: bool = False, **json_schema: Any) -> None:
        described = {"description": about} if about else {}
        super().__init__(required=required, allow_none=not required, metadata=described)
        self.json_schema = json_schema

    def read(self, value: Any) -> T:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> T:
        return self.read(value)


class _CheckedWhenDefined(SchemaMeta):
    """Refuses a form that `Nested` would misread, or whose value has drifted from its fields."""

    readers: dict[str, Reader[Any]]
    value: Callable[..., Any] | None

    def __init__(cls, name: str, bases: tuple[type, ...], attrs: dict[str, Any]) -> None:  # noqa: N805
        super().__init__(name, bases, attrs)  # type: ignore[no-untyped-call]
        if any(cls.resolve_hooks().values()):
            raise TypeError(f"{name} has a marshmallow hook, which would never run.")
        declared = cls._declared_fields
        cls.readers = {key: field for key, field in declared.items() if isinstance(field, Reader)}
        if stock := declared.keys() - cls.readers.keys():
            raise TypeError(f"{name} has fields that are no Reader: {sorted(stock)}.")
        if cls.value:
            check_fit(cls, cls.value)


def check_fit(form: _CheckedWhenDefined, value: Callable[..., object], without: str = "") -> None:
    """Raises `TypeError` unless `value` takes every field, and needs only the required ones."""
    readers = {key: field for key, field in form.readers.items() if key != without}
    signature = inspect.signature(value)
    try:
        signature.bind(**readers)
        signature.bind(**{key: field for key, field in readers.items() if field.required})
    except TypeError as error:
        raise TypeError(f"{form.__name__} does not fit its value: {error}.") from None


class Form(Schema, metaclass=_CheckedWhenDefined):
    """A JSON object. `value` is called with the fields that were sent; without one it is a dict."""

    readers: ClassVar[dict[str, Reader[Any]]]
    value: ClassVar[Callable[..., Any] | None] = None


class Nested(Reader[Any]):
    """Reads a form. It visits only the keys that were sent, where `Schema.load` visits all."""

    def __init__(self, form: type[Form], about: str | None = None, required: bool = False) -> None:
        super().__init__(about, required)
        self.form = form
        readers = form.readers
        self._read = {key: field.read for key, field in readers.items()}
        self._required = {key for key, field in readers.items() if field.required}
        self._null_is_absent = {
            key for key, field in readers.items() if not (field.required or field.keeps_null)
        }

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            raise refusal(FieldFault.NOT_AN_OBJECT, value)
        read, loaded = self._read, {}
        bad: list[BadField] = []
        for key, sent in value.items():
            if key not in read:
                bad.append(BadField(FieldFault.UNKNOWN_FIELD, sent, {"fields": [*read]}, (key,)))
                if len(bad) >= MOST_ERRORS:
                    break
            elif sent is not None or key not in self._null_is_absent:
                try:
                    loaded[key] = read[key](sent)
                except FormError as error:
                    bad += [field.within(key) for field in error.bad_fields]
        if bad or not value.keys() >= self._required:
            missing = sorted(self._required - value.keys())
            bad += [BadField(FieldFault.REQUIRED, None, {}, (key,)) for key in missing]
            # A dealer knows a row by its seat, not by its place in the list.
            if "seat" in loaded:
                bad = [b._replace(facts={"seat": loaded["seat"], **b.facts}) for b in bad]
            raise FormError(*bad[:MOST_ERRORS])
        return self.form.value(**loaded) if self.form.value else loaded


class Rows(Reader[Any]):
    """A list whose length is checked before its items, so that a huge one is refused at once."""

    def __init__(self, row: Reader[Any], about: str, span: range, required: bool = False) -> None:
        super().__init__(about, required, type="array", minItems=span[0], maxItems=span[-1])
        self.row = row
        self.span = span

    def read(self, value: Any) -> Any:
        if type(value) is not list:
            raise refusal(FieldFault.NOT_A_LIST, value)
        if len(value) not in self.span:
            least, most = self.span[0], self.span[-1]
            raise refusal(FieldFault.ITEM_COUNT, least=least, most=most, count=len(value))
        try:
            return tuple(map(self.row.read, value))
        except FormError:
            raise FormError(*self._bad_fields(value)) from None

    def _bad_fields(self, items: list[object]) -> list[BadField]:
        bad: list[BadField] = []
        for index, item in enumerate(items):
            try:
                self.row.read(item)
            except FormError as error:
                bad += [field.within(index) for field in error.bad_fields]
            if len(bad) >= MOST_ERRORS:
                break
        return bad
