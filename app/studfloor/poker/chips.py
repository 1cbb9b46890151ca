"""Money is a whole number of the caller's smallest unit, and moves in whole chips."""

from collections.abc import Iterable
from typing import NamedTuple

from .faults import Cause, Fault

MOST_MONEY = 10**12

PlacedAmount = tuple[tuple[str | int, ...], int, int | None]  # path, amount, and seat if any


class SeatAmount(NamedTuple):
    seat: int
    amount: int


def chip_faults(amounts: Iterable[PlacedAmount], chip: int) -> list[Fault]:
    """The amounts that such chips cannot make."""
    if chip < 1:
        return [Fault(Cause.NOT_POSITIVE, ("chip",), field="chip")]
    return [
        Fault(Cause.SEAT_NOT_IN_CHIPS, where, amount=amount, chip=chip, seat=seat)
        if seat
        else Fault(Cause.NOT_IN_CHIPS, where, amount=amount, chip=chip)
        for where, amount, seat in amounts
        if not isinstance(amount, int) or amount < 0 or amount % chip
    ]
