"""A form and the value that it makes cannot drift apart."""

import typing
from collections import abc
from types import NoneType, UnionType

import pytest
from marshmallow import fields, validates_schema

from studfloor.api.endpoint import Endpoint
from studfloor.api.endpoints import ENDPOINTS
from studfloor.api.fields import Amount, Flag
from studfloor.api.forms import Form, Nested, Rows
from studfloor.api.question import Question, QuestionForm
from studfloor.api.table_forms import Seating, Seats
from studfloor.poker import SeatAmount


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"amount": fields.Integer()}, "no Reader"),
        ({"check": validates_schema(lambda *_, **__: None)}, "hook"),
        ({"value": SeatAmount, "seat": Amount("", True), "amuont": Amount("", True)}, "not fit"),
        ({"value": SeatAmount, "seat": Amount("", True), "amount": Amount("")}, "not fit"),
    ],
)
def test_a_form_that_would_be_misread_cannot_be_defined(body, words):
    with pytest.raises(TypeError, match=words):
        type(Form)("Odd", (Form,), body)


def test_an_endpoint_refuses_a_request_field_that_its_form_never_fills():
    class Request(Question, frozen=True):
        folded: bool = False
        mucked: bool = False

    class RequestForm(QuestionForm):
        value = Request
        folded = Flag("")

    def answer(request: Request, voice):
        return {}

    with pytest.raises(TypeError, match="does not fill all of Request"):
        Endpoint("", RequestForm, answer, {})


def classes(hint):
    if typing.get_origin(hint) in (UnionType, typing.Union):
        return {kind for part in typing.get_args(hint) for kind in classes(part)} - {NoneType}
    if typing.get_origin(hint) is typing.Literal:
        return set(map(type, typing.get_args(hint)))
    return {typing.get_origin(hint) or hint}


def made_by(reader):
    if isinstance(reader, Seats):
        return {Seating}
    if isinstance(reader, Rows):
        return {tuple}
    if isinstance(reader, Nested):
        value = reader.form.value or dict
        return {value} if isinstance(value, type) else classes(value.__annotations__["return"])
    return classes(typing.get_type_hints(reader.read)["return"]) - {typing.Any}


def mismatches(form, value):
    hints = typing.get_type_hints(value) if value else {}
    for name, reader in form.readers.items():
        if name in hints:
            wanted = tuple(classes(hints[name]))
            yield from [(form, name) for kind in made_by(reader) if not issubclass(kind, wanted)]
        inner = reader.row if isinstance(reader, Rows) else reader
        if isinstance(inner, Nested):
            yield from mismatches(inner.form, getattr(reader, "kind", inner.form.value))


@pytest.mark.parametrize("name", ENDPOINTS)
def test_each_field_reads_as_the_type_that_its_request_declares(name):
    form = ENDPOINTS[name].form
    assert list(mismatches(form, form.value)) == []


def test_a_field_of_another_type_would_be_noticed():
    class Request(Question, frozen=True):
        pots: abc.Sequence[int] = ()

    class RequestForm(Form):
        pots = Amount("")

    assert list(mismatches(RequestForm, Request)) == [(RequestForm, "pots")]
