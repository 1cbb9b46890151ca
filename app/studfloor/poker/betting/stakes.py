"""What a table plays for."""

from typing import Literal, NamedTuple

from ..chips import PlacedAmount, placed

Kill = Literal["third", "half", "full"]
BIG_BETS_TO_KILL = 5


class Stakes(NamedTuple):
    """Each structure says which of these it takes. An amount of 0 or None is not given."""

    small_bet: int = 0
    big_bet: int = 0
    bring_in: int = 0
    ante: int = 0
    structure: str = "fixed"
    min_bet: int | None = None  # the bring-in, unless given
    max_bet: int | tuple[int, ...] | None = None  # one amount, or one for each street
    kill: Kill | None = None
    kill_pot: int | None = None  # the least pot that kills

    def in_short(self) -> "Stakes":
        """The same stakes, with whatever only restates a default left out."""
        if not (self.min_bet or self.max_bet or self.kill_pot):
            return self
        most = self.max_bet
        return self._replace(
            min_bet=None if self.min_bet == self.bring_in else self.min_bet,
            max_bet=most[0] if isinstance(most, tuple) and len(set(most)) == 1 else most,
            kill_pot=None if self.kill_pot == BIG_BETS_TO_KILL * self.big_bet else self.kill_pot,
        )

    def wagered(self) -> list[PlacedAmount]:
        """The amounts that must be made in chips."""
        amounts: list[PlacedAmount] = [
            (("stakes", "small_bet"), self.small_bet, None),
            (("stakes", "big_bet"), self.big_bet, None),
            (("stakes", "bring_in"), self.bring_in, None),
            (("stakes", "ante"), self.ante, None),
            (("stakes", "min_bet"), self.min_bet or 0, None),
        ]
        return amounts + placed(("stakes", "max_bet"), self.max_bet)
