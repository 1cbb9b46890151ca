"""A hand as far as it has gone: the stakes, the seats with their cards, and the actions."""

from collections.abc import Sequence

from ..cards.card import Card, Cards
from ..chips import chip_faults, placed
from ..faults import Cause, Fault
from ..showdown.drop import DropRow
from ..showdown.rake import Rake, taken_amounts
from ..table import count_fault, table_faults
from ..value import Value
from .actions import Action, Move
from .kill import killer_faults
from .stakes import Stakes
from .structures import stakes_faults

MOST_ACTIONS = 500


class HandSeat(Value):
    seat: int
    cards: Cards = ()  # in the order dealt; they may run ahead of the actions
    starting_stack: int = 0  # before the ante
    ante: int | None = None  # where it is not the table's
    ruled_live: bool = False  # the floor admits a hand of six cards


class Hand(Value):
    stakes: Stakes
    seats: Sequence[HandSeat]
    actions: Sequence[Action] = ()
    button: int | None = None
    chip: int = 1
    rake: Rake | None = None  # what was taken; without it, the schedule applies
    community: Card | None = None
    extra_ante_is_dead: bool = True  # what a seat antes beyond the others buys no side pot
    short_ante_wins_all: bool = False  # every ante is dead money in the main pot
    killer: int | None = None
    split_unit: int | None = None  # the chip, unless given
    rake_schedule: Sequence[DropRow] = ()
    dead_money: int = 0  # nobody's chips, as when forfeited in the hand before
    leg_up: int | None = None  # the seat that won the last hand of a one-way kill game
    stub: int | None = None  # as the dealer counted it before seventh street
    short_bring_in_sets_call: bool = False  # as in PokerKit; the books call all of a bring-in
    stub_is_claimed: bool = False  # by a record under audit, which is believed only so far

    def ante_of(self, seat: HandSeat) -> int:
        return self.stakes.ante if seat.ante is None else seat.ante

    def is_ruled_dead(self, seat: int) -> bool:
        """At any point in its actions."""
        return any(action.seat == seat and action.move is Move.DEAD for action in self.actions)


def hand_faults(hand: Hand) -> list[Fault]:
    """What makes a hand impossible before any action is looked at."""
    faults = table_faults([(seat.seat, seat.cards) for seat in hand.seats], "cards", hand.community)
    faults += stakes_faults(hand.stakes)
    if not hand.stakes.bring_in and not hand.killer:
        faults.append(Fault(Cause.NOT_POSITIVE, ("stakes", "bring_in"), field="bring-in"))
    amounts = taken_amounts(hand.rake, hand.rake_schedule) + hand.stakes.wagered()
    amounts += placed(("dead_money",), hand.dead_money)
    shared, seated = bool(hand.community), set()
    for index, each in enumerate(hand.seats):
        seat, cards, stack, ante = each.seat, each.cards, each.starting_stack, each.ante
        seated.add(seat)
        where = ("seats", index, "starting_stack")
        amounts.append((where, stack, seat))
        if ante:
            amounts.append((("seats", index, "ante"), ante, seat))
        if not stack:
            faults.append(Fault(Cause.NO_CHIPS, where, seat=seat))
        if (count := len(cards) + shared) > 7 and not hand.is_ruled_dead(seat):
            where = ("seats", index, "cards")
            faults.append(count_fault(Cause.TOO_MANY_CARDS, where, seat, count, shared))
    faults += killer_faults(hand.killer, hand.stakes, seated)
    for index, action in enumerate(hand.actions):
        if action.seat not in seated:
            faults.append(Fault(Cause.NO_SUCH_SEAT, ("actions", index, "seat"), seat=action.seat))
    return faults + chip_faults(amounts, hand.chip, hand.split_unit)
