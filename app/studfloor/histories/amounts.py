"""PHH writes money as integers or decimals. A whole hand is scaled to one whole unit."""

import re
from collections.abc import Iterable
from decimal import Decimal

from ..explain.messages import quoted, shown
from ..poker.chips import MOST_MONEY

Money = int | Decimal

_NUMBER = re.compile(r"[0-9]{1,20}(\.[0-9]*)?|\.[0-9]+")
_FINEST = 6
_FLOAT_NOISE = Decimal("1e-9")  # programs that add floats write 0.30000000000000004


class PhhError(ValueError):
    """The message names what is wrong with the hand history."""


def money(value: object, field: str) -> Money:
    if type(value) is int and 0 <= value <= MOST_MONEY:
        return value
    if isinstance(value, Decimal) and value.is_finite() and -_FLOAT_NOISE < value <= MOST_MONEY:
        exact = value.quantize(_FLOAT_NOISE)
        if _places(exact) <= _FINEST:
            return exact
    raise PhhError(
        f"{field} must be a number from 0 to {MOST_MONEY} with at most {_FINEST} decimals, "
        f"not {shown(value)}."
    )


def typed_money(text: str) -> Money:
    if not _NUMBER.fullmatch(text):
        raise PhhError(f"{quoted(text)} is not an amount such as 25 or 0.25.")
    return money(Decimal(text) if "." in text else int(text), "the amount")


class Scale:
    """The unit is 1 for a hand of whole numbers, and otherwise a hundredth or finer."""

    def __init__(self, amounts: Iterable[Money]) -> None:
        places = max([_places(a) for a in amounts if isinstance(a, Decimal)], default=0)
        self.decimals = max(places, 2) if places else 0
        self.finest_step: int = 10 ** (self.decimals - places)
        self._factor: int = 10**self.decimals

    def __call__(self, amount: Money) -> int:
        return int(amount * self._factor)


def _places(amount: Decimal) -> int:
    return max(0, -int(amount.normalize().as_tuple().exponent))
