"""POST /v1/bet-limit"""

from collections.abc import Mapping

from ... import poker
from ...explain import Voice, explain
from ..endpoint import Endpoint
from ..fields import Street
from ..forms import Nested
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import ruling_id
from ..stakes import EXAMPLE_STAKES, StakesForm
from ..table_forms import BoardForm, Seating, Seats, boards_as_understood

_NOBODY: Seating[poker.Board] = Seating((), {})


class BetLimitRequest(Question, frozen=True):
    street: int
    stakes: poker.Stakes
    seats: Seating[poker.Board] = _NOBODY

    def names(self) -> Mapping[int, str]:
        return self.seats.names


class BetLimitRequestForm(QuestionForm):
    value = BetLimitRequest
    street = Street("The street being bet.", required=True)
    stakes = Nested(StakesForm, required=True)
    seats = Seats(BoardForm, poker.Board, least=0)


class BetLimitAnswer(Ruling):
    """`limit` is the street's own, and `sizes` every size allowed. Heads-up may lift the cap."""

    street: int
    limit: int
    sizes: list[int]
    max_raises: int | None


def bet_limit(request: BetLimitRequest, voice: Voice) -> BetLimitAnswer:
    street, stakes, boards = request.street, request.stakes, request.seats.rows
    limit = poker.bet_limit(street, stakes, voice.rules, boards)
    its_id = ruling_id(voice.rules, "bet-limit", street, stakes, boards_as_understood(boards))
    return {
        "street": street,
        "limit": limit.limit,
        "sizes": list(limit.sizes),
        "max_raises": voice.rules.max_raises,
        **envelope(request, voice, explain(limit.findings, voice), its_id),
    }


ENDPOINT = Endpoint(
    "The limit on a street",
    BetLimitRequestForm,
    bet_limit,
    example={"street": "fifth", "stakes": EXAMPLE_STAKES},
)
