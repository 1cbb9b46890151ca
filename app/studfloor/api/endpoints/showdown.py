"""POST /v1/showdown"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from ... import poker
from ...explain import Voice, explain
from ...poker.cards.card import CARD_TEXT
from ...poker.findings import Share
from ...poker.table import LAST_SEAT, MOST_PLAYERS
from ..endpoint import Endpoint
from ..fields import Amount, CardList, Flag, SeatNumber
from ..forms import Form, Nested, Rows
from ..question import Question, QuestionForm
from ..ruling import Ruling, envelope
from ..ruling_id import ruling_id
from ..shown_hands import SeatHands, shown_hands
from ..table_forms import (
    Payable,
    SeatForm,
    Seating,
    Seats,
    folded,
)


class ShowdownRequest(Question, frozen=True):
    seats: Seating[poker.ShowdownSeat]
    pot: int | None = None
    pots: Sequence[poker.Pot] | None = None
    chip: int = 1
    rake: int = 0
    community: poker.Card | None = None

    def names(self) -> Mapping[int, str]:
        return self.seats.names

    def showdown(self) -> poker.Showdown:
        return poker.Showdown(
            self.seats.rows,
            pot=self.pot,
            pots=self.pots,
            chip=self.chip,
            rake=self.rake,
            community=self.community,
        )


class ShowdownSeatForm(SeatForm):
    cards = CardList("Seven known cards with any community card, if the hand has a rival.")
    contributed = Amount("All that the seat put in, with its ante.")
    folded = folded()
    mucked = Flag("Reached the showdown and gave up, or is dead.")
    ruled_live = Flag("The floor admits this hand of six cards.")


class PotForm(Form):
    value = poker.Pot
    amount = Amount("Before rake.", required=True)
    eligible = Rows(
        SeatNumber(), "Folded and mucked seats are ignored.", range(1, LAST_SEAT + 1), required=True
    )


class ShowdownForm(Payable):
    """Give the money in exactly one way: `pot`, `pots`, or `contributed` on every seat."""

    value = ShowdownRequest
    seats = Seats(ShowdownSeatForm, poker.ShowdownSeat)
    pot = Amount("One pot, for all live seats.")
    pots = Rows(
        Nested(PotForm, required=True), "As they lie, main pot first.", range(MOST_PLAYERS + 1)
    )


class ShowdownRequestForm(QuestionForm, ShowdownForm):
    __doc__ = ShowdownForm.__doc__


class SeatAmount(TypedDict):
    seat: int
    amount: int


class Award(TypedDict):
    """`odd_chip_card` is the card that won the odd chip in a tie."""

    seat: int
    share: Share
    amount: int
    odd_chip: bool
    odd_chip_card: str | None


class Pot(TypedDict):
    amount: int
    eligible: list[int]


class PaidPot(Pot):
    """`amount` is before rake. High awards come first, each side in seat order."""

    rake: int
    awards: list[Award]


class ShowdownAnswer(Ruling):
    """Payouts, refunds and rake add up to the money put in. `pots` is main pot first, and the
    dealer pushes them last first. `hands` holds those that had to be shown."""

    payouts: list[SeatAmount]
    refunds: list[SeatAmount]
    rake: int
    pots: list[PaidPot]
    hands: list[SeatHands]


def showdown(request: ShowdownRequest, voice: Voice) -> ShowdownAnswer:
    table = request.showdown()
    return settlement_answer(request, voice, table, poker.settle(table, voice.rules))


def settlement_answer(
    request: Question, voice: Voice, showdown: poker.Showdown, settlement: poker.Settlement
) -> ShowdownAnswer:
    pots: list[PaidPot] = [
        {"amount": amount, "rake": rake, "eligible": list(eligible), "awards": _awards(awards)}
        for amount, rake, eligible, awards in settlement.pots
    ]
    seats = [
        (seat.seat, poker.hold(seat.cards), seat.contributed, seat.folded, seat.mucked)
        for seat in showdown.seats
    ]
    money = [(pot.amount, pot.rake, pot.eligible) for pot in settlement.pots]
    its_id = ruling_id(
        voice.rules, "showdown", sorted(seats), money, showdown.chip, showdown.community
    )
    return {
        "payouts": [{"seat": seat, "amount": amount} for seat, amount in settlement.payouts],
        "refunds": [{"seat": seat, "amount": amount} for seat, amount in settlement.refunds],
        "rake": settlement.rake,
        "pots": pots,
        "hands": shown_hands(settlement.hands),
        **envelope(request, voice, explain(settlement.findings, voice), its_id),
    }


def _awards(awards: Iterable[poker.Award]) -> list[Award]:
    return [
        {
            "seat": seat,
            "share": share,
            "amount": amount,
            "odd_chip": odd_chip,
            "odd_chip_card": CARD_TEXT[card] if card else None,
        }
        for seat, share, amount, odd_chip, card in awards
    ]


ENDPOINT = Endpoint(
    "Who is paid what",
    ShowdownRequestForm,
    showdown,
    example={
        "pot": 27,
        "seats": [
            {"seat": 1, "cards": "Ks Kd Kh 9c 9d Js Qs"},
            {"seat": 4, "cards": "As 2d 3h 4c 7s Jd Qd"},
            {"seat": 6, "cards": "Ac 2h 3s 4d 7h Jh Qh"},
        ],
    },
)
