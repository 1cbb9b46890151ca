"""A history and the house's amounts in one unit: the record's own, where that can hold them."""

from fractions import Fraction
from typing import NamedTuple

from ....histories.amounts import in_decimals
from ....histories.history import History
from ...forms.settings import AskedDisplay, Settings
from ...house import House
from . import units
from .standard import UNSAID, Standard, converted, converts_whole, standard_of


class Fitted(NamedTuple):
    record: History
    standard: Standard
    display: AskedDisplay | None
    factor: int = 1  # by which the record's amounts grew, and so must any that stand beside it


def fitted(record: History, room: Settings, house: House, word: Settings, own: Settings) -> Fitted:
    """`word` is the auditor's, and `own` what a record on file says beside its history."""
    standard, factor = UNSAID, 1
    display = {name: part for name, part in record.display._asdict().items() if part}
    if room.display or room.chip or room.split_unit or room.rake_schedule is not None:
        exchange = units.for_a_history(record, room, house)
        if not exchange.doubt and not converts_whole(room, rate := exchange.rates[0]):
            if record.site:  # which counts in cents, where the house counts finer
                exchange = units.OTHER_MONEY
            else:
                exchange, factor = units.AT_PAR, rate.denominator
                record = in_decimals(record, (room.display or {})["decimals"])
                word, own = converted(word, Fraction(factor)), converted(own, Fraction(factor))
        if room.display and not (exchange.doubt or record.display.symbol):
            at_par = exchange == units.AT_PAR
            display = room.display | ({} if at_par else {"decimals": record.display.decimals})
        standard = standard_of(room, exchange)
    if own.chip or own.split_unit or own.rake_schedule:
        hand = record.with_chip(own.chip) if own.chip else record.hand
        hand = hand._replace(split_unit=own.split_unit or hand.split_unit, rake_schedule=own.drop())
        record = record._replace(hand=hand, chip_stated=record.chip_stated or bool(own.chip))
    return Fitted(record, standard.said(word), display or None, factor)
