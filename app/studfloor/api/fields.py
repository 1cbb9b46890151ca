"""Strict marshmallow fields. Each reads its value and describes it for OpenAPI."""

from collections.abc import Callable, Collection
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from marshmallow import Schema, ValidationError, fields

from ..explain.messages import quoted, shown
from ..explain.voice import STREET_NAMES, listed
from ..poker.cards.card import Card, Cards
from ..poker.cards.notation import NotACardError, parse_cards
from ..poker.chips import MOST_MONEY
from ..poker.table import LAST_SEAT, SEVENTH, STREETS

T = TypeVar("T")

_MOST_TYPED_CARDS = 200  # characters


class Form(Schema):
    """A JSON object. `value` makes what the rules take from the fields that were sent."""

    value: ClassVar[Callable[..., Any] | None] = None


class Reader(fields.Field[T]):
    """An optional field accepts null as absent, unless `keeps_null`."""

    keeps_null = False

    def __init__(self, about: str | None, required: bool = False, **json_schema: Any) -> None:
        described = {"description": about} if about else {}
        super().__init__(required=required, allow_none=not required, metadata=described)
        self.json_schema = json_schema

    def read(self, value: Any) -> T:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> T:
        return self.read(value)


class Whole(Reader[int]):
    hint = ""

    def __init__(self, about: str, span: range, required: bool = False) -> None:
        super().__init__(about, required, type="integer", minimum=span[0], maximum=span[-1])
        self.least, self.most = span[0], span[-1]

    def read(self, value: Any) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        hint = ""
        if type(value) is Decimal and self.least <= value <= self.most:
            if value == value.to_integral_value():
                return int(value)
            hint = self.hint
        span = f"from {self.least} to {self.most}"
        raise ValidationError(f"must be a whole number {span}, not {shown(value)}.{hint}")


class WholeOrNull(Whole):
    keeps_null = True

    def read(self, value: Any) -> Any:
        return None if value is None else super().read(value)


class Amount(Whole):
    hint = " Send amounts in the smallest unit, such as cents."

    def __init__(self, about: str, required: bool = False, least: int = 0) -> None:
        super().__init__(about, range(least, MOST_MONEY + 1), required)


class SeatNumber(Whole):
    def __init__(
        self, about: str = "The number painted on the table.", required: bool = True
    ) -> None:
        super().__init__(about, range(1, LAST_SEAT + 1), required)


class Flag(Reader[bool]):
    def __init__(self, about: str) -> None:
        super().__init__(about, type="boolean")

    def read(self, value: Any) -> bool:
        if value is True or value is False:
            return value
        raise ValidationError(f"must be true or false, not {shown(value)}.")


class Text(Reader[str]):
    def __init__(self, about: str, longest: int) -> None:
        super().__init__(about, type="string", maxLength=longest)
        self.longest = longest

    def read(self, value: Any) -> str:
        if type(value) is not str or len(value) > self.longest:
            raise ValidationError(
                f"must be text of up to {self.longest} characters, not {shown(value)}."
            )
        try:
            value.encode()
        except UnicodeEncodeError:
            raise ValidationError("holds half of a Unicode surrogate pair.") from None
        return value.strip()


class Word(Reader[Any]):
    """One of a few words, in any case, and with a space or hyphen for an underscore."""

    def __init__(self, about: str, words: Collection[Any], required: bool = False) -> None:
        super().__init__(about, required, type="string", enum=[str(word) for word in words])
        self.words = {str(word): word for word in words}

    def read(self, value: Any) -> Any:
        if type(value) is str:
            word = self.words.get(value) or self.words.get(_as_key(value))
            if word:
                return word
        raise ValidationError(f"must be {listed(list(self.words), 'or')}, not {shown(value)}.")


class Street(Whole):
    _NAMES: ClassVar[dict[str, int]] = {"river": SEVENTH} | {
        name: street
        for street, word in STREET_NAMES.items()
        for name in (word, f"{street}{word[-2:]}", str(street))
    }

    def __init__(self, about: str, required: bool = False) -> None:
        super().__init__(
            f'{about} 3 to 7, or such as "fifth", "5th" or "river".', STREETS, required
        )
        self.json_schema["type"] = ["integer", "string"]

    def read(self, value: Any) -> int:
        if type(value) is not str:
            return super().read(value)
        if street := self._NAMES.get(_as_key(value).removesuffix("_street")):
            return street
        raise ValidationError(f'must be 3 to 7, or a name such as "fifth", not {shown(value)}.')


class CardList(Reader[Cards]):
    def __init__(self, about: str, required: bool = False) -> None:
        super().__init__(about, required, type=["string", "array"], items={"type": "string"})

    def read(self, value: Any) -> Cards:
        try:
            text = "".join(value) if type(value) is list else value
            if type(text) is str and len(text) <= _MOST_TYPED_CARDS:
                return parse_cards(value)
        except NotACardError as error:
            raise ValidationError(
                f"holds {quoted(error.args[0])}, which is not a card. Write a rank and a suit, "
                'such as "As" or "10d", or "??" for a card nobody saw.'
            ) from None
        except TypeError:
            pass
        raise ValidationError(
            f'must be a few cards, as "As Kd" or ["As", "Kd"], not {shown(value)}.'
        )


class OneCard(CardList):
    def read(self, value: Any) -> Any:
        cards: tuple[Card, ...] = super().read(value)
        if len(cards) > 1 or not all(cards):
            raise ValidationError("must be one card, face up.")
        return cards[0] if cards else None


class Record(Reader[Any]):
    """A nested form. It visits only the keys that were sent, where `Schema.load` visits all."""

    def __init__(self, form: type[Form], about: str | None = None, required: bool = False) -> None:
        super().__init__(about, required)
        self.form = form

    @cached_property
    def _layout(self) -> tuple[dict[str, Callable[[Any], Any]], set[str], set[str]]:
        readers = {k: field for k, field in self.form().fields.items() if isinstance(field, Reader)}
        return (
            {key: field.read for key, field in readers.items()},
            {key for key, field in readers.items() if field.required},
            {key for key, field in readers.items() if not (field.required or field.keeps_null)},
        )

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            raise ValidationError(f"must be an object, not {shown(value)}.")
        readers, required, null_is_absent = self._layout
        loaded, errors = {}, {}
        for key, sent in value.items():
            if key not in readers:
                errors[key] = [f"is unknown. The fields here are {listed(list(readers))}."]
            elif sent is not None or key not in null_is_absent:
                try:
                    loaded[key] = readers[key](sent)
                except ValidationError as error:
                    errors[key] = error.messages  # type: ignore[assignment]
        if errors or not value.keys() >= required:
            missing = {key: ["is required."] for key in sorted(required - value.keys())}
            raise ValidationError(errors | missing)
        return self.form.value(**loaded) if self.form.value else loaded


class Rows(Reader[list[Any]]):
    """A list whose length is checked before its items, so that a huge one is refused at once."""

    def __init__(self, row: Reader[Any], about: str, span: range, required: bool = False) -> None:
        super().__init__(about, required, type="array", minItems=span[0], maxItems=span[-1])
        self.row = row
        self.span = span

    def read(self, value: Any) -> list[Any]:
        if type(value) is not list:
            raise ValidationError(f"must be a list, not {shown(value)}.")
        if len(value) not in self.span:
            raise ValidationError(
                f"must hold {self.span[0]} to {self.span[-1]} items, not {len(value)}."
            )
        read = self.row.read
        rows, errors = [], {}
        for index, item in enumerate(value):
            try:
                rows.append(read(item))
            except ValidationError as error:
                errors[index] = error.messages
        if errors:
            raise ValidationError(errors)
        return rows


def _as_key(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())
