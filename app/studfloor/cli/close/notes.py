"""What the close remarks on. None is a verdict: players rebuy, and tables skip numbers."""

from typing import NamedTuple

from .units import Denomination, Unit


class Where(NamedTuple):
    file: str
    hand: str | None  # its place in the file

    def __str__(self) -> str:
        return self.file if self.hand is None else f"{self.file} [{self.hand}]"


class Duplicate(NamedTuple):
    table: str | None
    hand: str | None
    copy: Where
    first: Where


class ReusedNumber(NamedTuple):
    """Two hands of one number and other play. Both are counted."""

    site: str | None
    table: str | None
    hand: str
    later: Where
    first: Where


class ShortDrop(NamedTuple):
    table: str | None
    hand: str | None
    dealer: str | None
    where: Where
    due: int
    taken: int
    written: Denomination


class Gap(NamedTuple):
    table: str
    after: str
    before: str
    missing: int


class StackChange(NamedTuple):
    """From the end of the table's last hand to the start of `hand`."""

    table: str
    hand: str
    seat: int
    name: str | None
    amount: int
    unit: Unit


class SameBytes(NamedTuple):
    """A copied file. Where its hands have no numbers, they are counted twice."""

    file: str
    first: str
