"""Every question that the service answers. Routes and OpenAPI are both made from these rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from marshmallow import ValidationError

from ..explain import Voice
from ..poker import IllegalActionError, RefusalError
from . import (
    audits,
    catalogues,
    hand_forms,
    hands,
    problems,
    procedures,
    ruling_forms,
    showdowns,
    streets,
)
from .answers import Ruling
from .fields import Form, Record
from .room import Room


@dataclass(frozen=True)
class Endpoint:
    summary: str
    form: type[Form]
    answer: Callable[[dict[str, Any], Voice], Ruling]
    prepare: Callable[[dict[str, Any]], None] | None = None

    @cached_property
    def _record(self) -> Record:
        return Record(self.form)

    def ask(self, body: object, room: Room) -> Ruling:
        """Answer parsed JSON, or raise `ProblemError`."""
        try:
            request = self._record.read(body)
        except ValidationError as error:
            raise problems.bad_fields(error, body) from None
        return self.rule(request, room)

    def rule(self, request: dict[str, Any], room: Room) -> Ruling:
        """Answer a request whose fields have been read."""
        if self.prepare:
            self.prepare(request)
        names = None
        if "seats" in request:
            request["seats"], names = request["seats"]
        rules = room.rules(request.pop("game", None), request.pop("rules", None))
        voice = Voice(rules, names, request.pop("display", None))
        try:
            return self.answer(request, voice)
        except RefusalError as refusal:
            raise problems.refused(refusal, voice) from None
        except IllegalActionError as error:
            raise problems.illegal(error, voice) from None


ENDPOINTS = {
    "bring-in": Endpoint("Who brings in", ruling_forms.BringInRequest, streets.bring_in),
    "first-actor": Endpoint(
        "Who acts first on a street", ruling_forms.FirstActorRequest, streets.first_actor
    ),
    "bet-limit": Endpoint("The limit on a street", ruling_forms.BetLimitRequest, streets.bet_limit),
    "best-hands": Endpoint(
        "The best high and low hands", ruling_forms.BestHandsRequest, showdowns.best_hands
    ),
    "showdown": Endpoint("Who is paid what", ruling_forms.ShowdownRequest, showdowns.showdown),
    "hand": Endpoint("Where a whole hand stands", hand_forms.HandRequest, hands.hand),
    "audit": Endpoint(
        "Whether a push was right, and who owes whom",
        hand_forms.AuditRequest,
        audits.audit,
        audits.prepare,
    ),
    "last-card": Endpoint(
        "How to deal seventh street from a short deck",
        hand_forms.LastCardRequest,
        procedures.last_card,
    ),
    "irregularity": Endpoint(
        "The remedy for an irregularity", hand_forms.IrregularityRequest, procedures.irregularity
    ),
}

CATALOGUES: dict[str, tuple[str, Callable[[Room], Mapping[str, object]]]] = {
    "rulebooks": ("The rulebooks, games, options and rules", catalogues.rulebooks),
    "irregularities": ("The irregularities, and the facts each needs", catalogues.irregularities),
}
