"""No limit: any size up to the whole stack."""

from . import findings as found
from .chosen_size import ChosenSize
from .structure import Limit, Spot


class NoLimit(ChosenSize):
    has_cap = False

    def limit(self, pot: int | None) -> Limit:
        findings = (found.LeastBet(self.first_bet), found.StackIsTheLimit())
        return Limit(self.first_bet, None, None, (), findings)

    def most(self, spot: Spot) -> found.WholeStack:
        return found.WholeStack(spot.seat, spot.all_in)
