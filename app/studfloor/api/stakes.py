"""The stakes, as a request gives them."""

from ..poker import Stakes
from .fields import Amount
from .forms import Form

EXAMPLE_STAKES = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20}


class StakesForm(Form):
    """A bring-in is needed for a whole hand, and may not exceed the small bet."""

    value = Stakes
    small_bet = Amount("The limit on third and fourth street.", required=True, least=1)
    big_bet = Amount("The limit from fifth street.", required=True, least=1)
    bring_in = Amount("The forced opening wager.")
    ante = Amount("From each player.")
