"""A hand history within a request: reading it, and fitting the room's settings to its unit."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from .. import poker
from ..explain import Display
from ..explain.forms import FieldFault
from ..explain.histories import Assumed
from ..histories.history import History, HistoryError
from ..histories.history import Reader as HistoryReader
from ..histories.phh.option import option_taken
from ..histories.readers import read_one_hand
from ..poker.audit.push import pots_of
from ..poker.betting.record import hand_faults
from ..poker.showdown.rake import main_pot_first
from .forms import Reader, refusal
from .house import Settings

_OLD_EXPORT_PERCENT = 10
_AMOUNTS_IN_A_ROW = ("take", "per", "cap", "min_pot")


class HandRecord(Reader[History]):
    """Without a `reader`, the format comes from the content."""

    def __init__(self, about: str, reader: HistoryReader | None = None) -> None:
        super().__init__(about, type="string")
        self.reader = reader

    def read(self, value: Any) -> History:
        if type(value) is not str:
            raise refusal(FieldFault.NOT_A_HAND_RECORD, value)
        try:
            return read_one_hand(value, self.reader)
        except HistoryError as error:
            raise refusal(error.message, value, **error.facts) from None


class RoomMoney(NamedTuple):
    chip: int | None = None
    split_unit: int | None = None
    rake_schedule: Sequence[poker.DropRow] = ()
    display: Display | None = None


def room_money(history: History, settings: Settings) -> RoomMoney:
    """The room's amounts in the record's unit. Those that cannot be the record's are left out."""
    if settings.keys() <= {"game", "rules"}:
        return RoomMoney()
    hand, display = history.hand, Display(**settings.get("display", {}))
    its_stakes = settings.get("stakes", {}).get("small_bet") == hand.stakes.small_bet
    rate = Fraction(10**history.display.decimals, 10**display.decimals)
    if its_stakes or history.in_smallest_unit:
        rate = Fraction(1)

    def converted(amount: int | None) -> int | None:
        return None if amount is None or amount * rate % 1 else int(amount * rate)

    chip = unit = None
    if not history.chip_stated:
        chip = converted(settings.get("chip"))
        if chip and hand_faults(hand._replace(chip=chip)):
            chip = None
        unit = converted(settings.get("split_unit"))
    rows: list[dict[str, Any]] = [
        {key: converted(value) if key in _AMOUNTS_IN_A_ROW else value for key, value in row.items()}
        for row in settings.get("rake_schedule", ())
    ]
    whole = all(None not in row.values() for row in rows)
    return RoomMoney(
        chip,
        unit,
        [poker.DropRow(**row) for row in rows if whole],
        display if "display" in settings and rate == 1 and not history.display.symbol else None,
    )


def as_played(history: History, rules: poker.Rules) -> poker.Rules:
    """PHH leaves out an option that was only checked, so such a hand was played as if without."""
    if rules.bring_in_option and not history.site and option_taken(history.hand.actions) is None:
        return rules._replace(bring_in_option=False)
    return rules


def rake_allowance(history: History, percent: Fraction | int) -> Fraction | int:
    return percent or (_OLD_EXPORT_PERCENT if Assumed.OLD_EXPORT_RAKE in history.assumed else 0)


def as_raked(history: History, audit: poker.Audit) -> poker.Audit:
    """0.1.0 took its exports' rake from the main pot first, so that reading comes first."""
    due = audit.due
    if Assumed.OLD_EXPORT_RAKE not in history.assumed or not (due and due.rake and due.pots[1:]):
        return audit
    rakes = main_pot_first(pots_of(due), due.rake)
    then = poker.settle(due.showdown._replace(rake=rakes), due.rules)
    return audit._replace(due=then) if then.payouts == due.payouts else audit
