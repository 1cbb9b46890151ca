"""Dividing one pot among the players eligible for it."""

from collections.abc import Mapping
from typing import NamedTuple

from .. import findings as found
from ..cards.best_five import Reading
from ..cards.card import Card
from ..rulebooks import Rules
from .odd_chips import odd_chip_takers
from .winners import Best, best_each_way


class Award(NamedTuple):
    seat: int
    share: found.Share
    amount: int
    odd_chip: bool = False
    odd_chip_card: Card | None = None  # the card that won the odd chip in a tie


class Divider:
    """Divides pots among one showdown's hands, and notes why in `findings`."""

    def __init__(self, hands: Mapping[int, Reading], chip: int, rules: Rules) -> None:
        self.hands = hands
        self.chip = chip
        self.rules = rules
        self.findings: list[found.Finding] = []

    def divide(self, amount: int, eligible: tuple[int, ...]) -> list[Award]:
        """High awards come first, each side in the order of `eligible`."""
        if len(eligible) == 1:
            self.findings.append(found.Uncontested(eligible[0], amount))
            return [Award(eligible[0], "uncontested", amount)]
        high, low = best_each_way([self.hands[seat] for seat in eligible])
        if not high.seats:
            return self._award(amount, low, "low")
        if not low.seats:
            if self.rules.game.plays_low:
                self.findings.append(found.NoLow())
            return self._award(amount, high, "high")
        if len(high.seats) > 1 and high.seats == low.seats:
            self.findings.append(found.TiedBothWays(low.seats, high.strength, low.strength, amount))
            if self.rules.both_ways_tie == "whole_pot":
                return self._share(amount, high.seats, "both")

        low_half = amount // (2 * self.chip) * self.chip
        high_half = amount - low_half
        self.findings.append(found.Halved(high_half, low_half))
        if high_half > low_half:
            self.findings.append(found.OddChipToHigh())
        highs = self._award(high_half, high, "high")
        if high_half > low_half and len(highs) == 1:
            highs = [Award(highs[0].seat, "high", high_half, True)]
        return highs + self._award(low_half, low, "low")

    def _award(self, amount: int, best: Best, share: found.Share) -> list[Award]:
        self.findings.append(
            found.BestHand(best.seats, share, best.strength, amount, "hand." + share)
        )
        return self._share(amount, best.seats, share)

    def _share(self, amount: int, seats: tuple[int, ...], share: found.Share) -> list[Award]:
        if len(seats) == 1:
            return [Award(seats[0], share, amount)]
        each, odd = divmod(amount // self.chip, len(seats))
        tied = [self.hands[seat] for seat in seats]
        takers = (
            odd_chip_takers(tied, odd, share == "low", self.rules, self.findings) if odd else {}
        )
        return [
            Award(
                seat, share, (each + (seat in takers)) * self.chip, seat in takers, takers.get(seat)
            )
            for seat in seats
        ]
