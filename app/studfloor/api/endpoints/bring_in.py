"""POST /v1/bring-in"""

from collections.abc import Mapping
from typing import TypedDict

from ... import poker
from ...explain import Voice, explain
from ...poker.betting.limits import opening_amounts
from ..endpoint import Endpoint
from ..fields import CardList
from ..forms import Nested
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import ruling_id
from ..stakes import EXAMPLE_STAKES, StakesForm
from ..table_forms import SeatForm, Seating, Seats, all_in, boards_as_understood


class BringInRequest(Question, frozen=True):
    seats: Seating[poker.Board]
    stakes: poker.Stakes | None = None

    def names(self) -> Mapping[int, str]:
        return self.seats.names


class DoorCardForm(SeatForm):
    up = CardList("The door card.", required=True)
    all_in = all_in()


class BringInRequestForm(QuestionForm):
    value = BringInRequest
    seats = Seats(DoorCardForm, poker.Board)
    stakes = Nested(StakesForm)


class OpeningAmounts(TypedDict):
    """`bring_in` is null where the stakes did not give it."""

    bring_in: int | None
    complete: int


class BringInAnswer(Ruling):
    """`seat` opens, or is null if nobody can bet. `card_seat` holds the deciding `card`."""

    seat: int | None
    card: str
    card_seat: int
    forced: bool
    amounts: OpeningAmounts | None


def bring_in(request: BringInRequest, voice: Voice) -> BringInAnswer:
    boards, stakes = request.seats.rows, request.stakes
    opening = poker.bring_in(boards, voice.rules)
    findings = opening.findings
    amounts: OpeningAmounts | None = None
    if stakes:
        allowed = opening_amounts(stakes)
        if opening.order:
            findings += (allowed,)
            amounts = {"bring_in": allowed.bring_in or None, "complete": allowed.small_bet}
    its_id = ruling_id(voice.rules, "bring-in", boards_as_understood(boards), stakes)
    return {
        "seat": opening.seat,
        "card": repr(opening.door_card),
        "card_seat": opening.leader,
        "forced": opening.forced,
        "amounts": amounts,
        **envelope(request, voice, explain(findings, voice), its_id),
    }


ENDPOINT = Endpoint(
    "Who brings in",
    BringInRequestForm,
    bring_in,
    example={
        "stakes": EXAMPLE_STAKES,
        "seats": [{"seat": 2, "up": "3d"}, {"seat": 5, "up": "3c"}, {"seat": 7, "up": "Kh"}],
    },
)
