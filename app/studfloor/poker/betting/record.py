"""A hand as far as it has gone: the stakes, the seats with their cards, and the actions."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards.card import Card, Cards
from ..chips import PlacedAmount, chip_faults
from ..faults import Cause, Fault
from ..table import table_faults
from .actions import Action
from .limits import Stakes, stakes_faults

MOST_ACTIONS = 500


class HandSeat(NamedTuple):
    seat: int
    cards: Cards = ()  # in the order dealt; they may run ahead of the actions
    starting_stack: int = 0  # before the ante
    ante: int | None = None  # where it is not the table's


class Hand(NamedTuple):
    stakes: Stakes
    seats: Sequence[HandSeat]
    actions: Sequence[Action] = ()
    button: int | None = None
    chip: int = 1
    rake: int = 0
    community: Card | None = None
    extra_ante_is_dead: bool = True  # what a seat antes beyond the others buys no side pot

    def ante_of(self, seat: HandSeat) -> int:
        return self.stakes.ante if seat.ante is None else seat.ante


def hand_faults(hand: Hand) -> list[Fault]:
    """What makes a hand impossible before any action is looked at."""
    faults = table_faults([seat[:2] for seat in hand.seats], "cards", hand.community)
    faults += stakes_faults(hand.stakes)
    if not hand.stakes.bring_in:
        faults.append(Fault(Cause.NOT_POSITIVE, ("stakes", "bring_in"), field="bring-in"))
    amounts: list[PlacedAmount] = [(("rake",), hand.rake, None)]
    amounts += [
        (("stakes", name), n, None) for name, n in zip(Stakes._fields, hand.stakes, strict=True)
    ]
    for index, (seat, cards, stack, ante) in enumerate(hand.seats):
        where = ("seats", index, "starting_stack")
        amounts.append((where, stack, seat))
        if ante:
            amounts.append((("seats", index, "ante"), ante, seat))
        if not stack:
            faults.append(Fault(Cause.NOT_POSITIVE, where, field=f"stack of seat {seat}"))
        if (count := len(cards) + bool(hand.community)) > 7:
            where = ("seats", index, "cards")
            faults.append(Fault(Cause.TOO_MANY_CARDS, where, seat=seat, count=count))
    seated = {seat.seat for seat in hand.seats}
    faults += [
        Fault(Cause.NO_SUCH_SEAT, ("actions", index, "seat"), seat=action.seat)
        for index, action in enumerate(hand.actions)
        if action.seat not in seated
    ]
    return faults + chip_faults(amounts, hand.chip)
