"""A hand history within a request: reading it, and fitting the room's settings to its unit."""

from fractions import Fraction
from typing import Any

from .... import poker
from ....explain import Display
from ....explain.forms import FieldFault
from ....histories.history import Format, History, HistoryError
from ....histories.phh.option import option_taken
from ....histories.readers import read_one_hand
from ....poker.betting.record import hand_faults
from ...forms.form import Field, refusal
from ...forms.settings import Settings

_AMOUNTS_IN_A_ROW = ("take", "per", "cap", "min_pot")


class HandRecord(Field[History]):
    """Without a `reader`, the format comes from the content."""

    def __init__(self, about: str, reader: Format | None = None) -> None:
        super().__init__(about, type="string")
        self.reader = reader

    def read(self, value: Any) -> History:
        if type(value) is not str:
            raise refusal(FieldFault.NOT_A_HAND_RECORD, value)
        try:
            return read_one_hand(value, self.reader)
        except HistoryError as error:
            raise refusal(error.message, value, **error.facts) from None


def room_money(history: History, room: Settings) -> Settings:
    """The room's amounts in the record's unit. Those that cannot be the record's are left out."""
    hand, display = history.hand, room.spoken_as() or Display()
    its_stakes = room.played_for().small_bet == hand.stakes.small_bet
    rate = Fraction(10**history.display.decimals, 10**display.decimals)
    if its_stakes or history.in_smallest_unit:
        rate = Fraction(1)

    def converted(amount: int | None) -> int | None:
        return None if amount is None or amount * rate % 1 else int(amount * rate)

    chip = unit = None
    if not history.chip_stated:
        chip = converted(room.chip)
        if chip and hand_faults(hand._replace(chip=chip)):
            chip = None
        unit = converted(room.split_unit)
    rows: list[dict[str, Any]] = [
        {key: converted(value) if key in _AMOUNTS_IN_A_ROW else value for key, value in row.items()}
        for row in room.rake_schedule or ()
    ]
    whole = all(None not in row.values() for row in rows)
    shown = {name: part for name, part in history.display._asdict().items() if part} or None
    if room.display is not None and rate == 1 and not history.display.symbol:
        shown = room.display
    schedule = rows if rows and whole else None
    return Settings(chip=chip, split_unit=unit, rake_schedule=schedule, display=shown)


def as_played(history: History, rules: poker.Rules) -> poker.Rules:
    """PHH leaves out an option that was only checked, so such a hand was played as if without."""
    if (
        rules.bring_in_option
        and history.allows.checked_option
        and option_taken(history.hand.actions) is None
    ):
        return rules._replace(bring_in_option=False)
    return rules
