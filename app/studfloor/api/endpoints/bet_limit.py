"""POST /v1/bet-limit"""

from collections.abc import Mapping

from ... import poker
from ...explain import Voice, explain, summaries
from ..endpoint import Endpoint
from ..fields import Amount, Street
from ..forms import Nested
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import boards, founding_stakes, street_id
from ..stakes import EXAMPLE_STAKES, StakesForm, killer
from ..table_forms import BoardForm, Seating, Seats

_NOBODY: Seating[poker.Board] = Seating((), {})


class BetLimitRequest(Question, frozen=True):
    street: int
    stakes: poker.Stakes
    seats: Seating[poker.Board] = _NOBODY
    killer: int | None = None
    chip: int = 1
    pot: int | None = None

    def structure(self) -> str:
        return self.stakes.structure

    def names(self) -> Mapping[int, str]:
        return self.seats.names


class BetLimitRequestForm(QuestionForm):
    value = BetLimitRequest
    street = Street("The street being bet.", required=True)
    stakes = Nested(StakesForm, required=True)
    seats = Seats(BoardForm, poker.Board, least=0)
    killer = killer()
    chip = Amount("A killed limit is rounded up to it; 1 unless given.", least=1)
    pot = Amount("Pot limit: all that is in the pot as the street begins.")


class BetLimitAnswer(Ruling):
    """The street's first bet is from `min_bet` to `max_bet`, and `limit` is the street's own. Both
    are null where they turn on a stack, or on a pot that was not given. In fixed limit `sizes` is
    every size allowed, and elsewhere it is empty. Heads-up may lift the cap."""

    street: int
    limit: int | None
    sizes: list[int]
    min_bet: int
    max_bet: int | None
    max_raises: int | None


def bet_limit(request: BetLimitRequest, voice: Voice) -> BetLimitAnswer:
    street, stakes, rows, killer = (
        request.street,
        request.stakes,
        request.seats.rows,
        request.killer,
    )
    limit = poker.bet_limit(
        street, stakes, voice.rules, rows, killer=killer, chip=request.chip, pot=request.pot
    )
    its_id = street_id(
        voice.rules,
        "bet-limit",
        street,
        founding_stakes(stakes),
        boards(rows),
        stakes=stakes,
        killer=killer,
        sizes=limit.sizes if killer else None,
        most=None if limit.sizes else limit.max_bet,
    )
    summary = summaries.of_limit(limit, street, voice)
    return {
        "street": street,
        "limit": limit.limit,
        "sizes": list(limit.sizes),
        "min_bet": limit.min_bet,
        "max_bet": limit.max_bet,
        "max_raises": limit.max_raises,
        **envelope(request, voice, summary, explain(limit.findings, voice), its_id),
    }


ENDPOINT = Endpoint(
    "The limit on a street",
    BetLimitRequestForm,
    bet_limit,
    example={"street": "fifth", "stakes": EXAMPLE_STAKES},
)
