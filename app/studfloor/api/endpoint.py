"""The way from parsed JSON to an answer, which is the same for every endpoint."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from ..explain import Voice
from ..poker import IllegalActionError, RefusalError
from . import problems
from .echo import echo
from .forms import FormError, Nested
from .house import House
from .question import Question, QuestionForm
from .ruling import Ruling

Request = TypeVar("Request", bound=Question)
Answer = TypeVar("Answer", bound=Ruling, covariant=True)
Done = TypeVar("Done")


@dataclass(frozen=True)
class Endpoint(Generic[Request, Answer]):
    """The OpenAPI document shows `example` with its real answer."""

    summary: str
    form: type[QuestionForm]
    answer: Callable[[Request, Voice], Answer]
    example: Mapping[str, object]

    def __post_init__(self) -> None:
        request = self.answer.__annotations__["request"]
        if {*self.form.readers} != {*request.__struct_fields__} or self.form.value is not request:
            raise TypeError(f"{self.form.__name__} does not fill all of {request.__name__}.")

    @cached_property
    def _read(self) -> Callable[[object], Request]:
        return Nested(self.form).read

    def ask(self, body: object, house: House) -> Answer:
        """Answer parsed JSON, or raise `ProblemError`."""
        body = house.fill(body, self.form)
        answer = self.run(self._read_filled(body), house, self.answer)
        answer.update(echo(body, self.form))
        return answer

    def read(self, body: object, house: House) -> Request:
        return self._read_filled(house.fill(body, self.form))

    def _read_filled(self, body: object) -> Request:
        try:
            return self._read(body)
        except FormError as error:
            raise problems.bad_fields(error) from None

    def run(self, request: Request, house: House, work: Callable[[Request, Voice], Done]) -> Done:
        """Do `work` under the request's rules. Bulk work judges without making a whole answer."""
        if not request.house:
            house = house.set_aside()
        request = request.prepared(house)
        rules = house.rules(request.game, request.rules, request.profile, request.recorded_rules())
        voice = Voice(rules, request.names(), request.display, request.structure())
        try:
            return work(request, voice)
        except RefusalError as refusal:
            raise problems.refused(refusal, voice) from None
        except IllegalActionError as error:
            raise problems.illegal(error, voice) from None


class Catalogue(NamedTuple):
    """A listing, to be fetched with GET."""

    summary: str
    answer: Callable[[House], Mapping[str, object]]
