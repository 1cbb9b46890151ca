"""The requests for the five rulings."""

from ..poker import Board, Holding, Pot, ShowdownSeat
from ..poker.table import LAST_SEAT, MOST_PLAYERS
from .fields import Amount, CardList, Flag, Form, Record, Rows, SeatNumber, Street
from .table_forms import (
    Payable,
    Question,
    SeatForm,
    Seats,
    StakesForm,
    all_in,
    button,
    community,
    folded,
)


class DoorCardForm(SeatForm):
    up = CardList("The door card.", required=True)
    all_in = all_in()


class BoardForm(SeatForm):
    up = CardList("The upcards. A folded seat may leave them out.")
    all_in = all_in()
    folded = folded()


class HoldingForm(SeatForm):
    cards = CardList("5 to 7 cards, counting any community card.", required=True)


class ShowdownSeatForm(SeatForm):
    cards = CardList("Seven known cards with any community card, if the hand has a rival.")
    contributed = Amount("All that the seat put in, with its ante.")
    folded = folded()
    mucked = Flag("Reached the showdown and gave up, or is dead.")
    ruled_live = Flag("The floor admits this hand of six cards.")


class PotForm(Form):
    value = Pot
    amount = Amount("Before rake.", required=True)
    eligible = Rows(
        SeatNumber(), "Folded and mucked seats are ignored.", range(1, LAST_SEAT + 1), required=True
    )


class BringInRequest(Question):
    seats = Seats(DoorCardForm, Board)
    stakes = Record(StakesForm)


class FirstActorRequest(Question):
    seats = Seats(BoardForm, Board)
    street = Street("Unless given, it follows from the cards.")
    button = button()
    community = community()


class BetLimitRequest(Question):
    street = Street("The street being bet.", required=True)
    stakes = Record(StakesForm, required=True)
    seats = Seats(BoardForm, Board, least=0)


class BestHandsRequest(Question):
    seats = Seats(HoldingForm, Holding, least=1)
    community = community()


class ShowdownForm(Payable):
    """Give the money in exactly one way: `pot`, `pots`, or `contributed` on every seat."""

    seats = Seats(ShowdownSeatForm, ShowdownSeat)
    pot = Amount("One pot, for all live seats.")
    pots = Rows(
        Record(PotForm, required=True), "As they lie, main pot first.", range(MOST_PLAYERS + 1)
    )


class ShowdownRequest(Question, ShowdownForm):
    __doc__ = ShowdownForm.__doc__
