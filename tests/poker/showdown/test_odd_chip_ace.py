import pytest

from studfloor.poker import Showdown, ShowdownSeat, rules_for, settle
from tests.support import cards

# Seat 1 has the better ace, and seat 2 the better seven.
LOWS = ("As 2d 3h 4c 7c Jd Qd", "Ac 2h 3s 4d 7s Jh Qh")


@pytest.mark.parametrize(("ace", "taker"), [("high", (1, "As")), ("low", (2, "7s"))])
def test_a_high_ace_takes_the_odd_chip_among_lows_from_a_better_seven(ace, taker):
    rules = rules_for("razz", "wsop_live", odd_chip_low_ace=ace)
    seats = [ShowdownSeat(seat, cards(hand)) for seat, hand in enumerate(LOWS, 1)]
    awards = settle(Showdown(seats, 3), rules).pots[0].awards
    assert [(a.seat, repr(a.odd_chip_card)) for a in awards if a.odd_chip] == [taker]
