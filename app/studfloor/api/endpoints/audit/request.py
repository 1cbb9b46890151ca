"""What is to be audited: a showdown, a hand or a history."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Self

from msgspec.structs import replace

from .... import poker
from ....explain.forms import RequestFault
from ....histories.amounts import in_decimals
from ....histories.history import History
from ....histories.readers import PHH
from ....poker.procedures.irregularities import Fact
from ...asking.question import Question, QuestionForm
from ...forms.fields import Amount, Flag, Percent, SeatNumber
from ...forms.form import Form, Nested, Row, Rows
from ...forms.settings import Settings
from ...forms.stakes import StakesForm, rake_schedule
from ...house import SILENT, House
from ...problems import field_error, invalid
from ..hand import HandForm, HandRequest
from ..showdown import ShowdownForm, ShowdownRequest
from ..statement import include_statement
from . import units
from .deadline import FoundForm
from .records import HandRecord
from .standard import UNSAID, Standard, converts_whole, has_amounts, standard_of

_MOST_PUSHES = 100
SOURCES = ("showdown", "hand", "history", "phh")
FOR_A_RECORD = ("chip", "split_unit", "rake_schedule")  # a showdown or hand holds its own


class AuditRequest(Question, frozen=True):
    """Whoever sends a request is the auditor, unless the request itself is a record on file."""

    showdown: ShowdownRequest | None = None
    hand: HandRequest | None = None
    history: History | None = None
    phh: History | None = None
    paid: Sequence[poker.SeatAmount] | None = None
    max_rake_percent: Fraction | int | None = None
    found: Mapping[str, Fact] | None = None
    include_story: bool = False
    include_statement: bool = False

    auditors_word: Settings | None = None  # beside the house's, where this request is on file
    # These are worked out under the house.
    standard: Standard | None = None  # None where the auditor gave the showdown or hand
    room_rules: poker.Rules | None = None  # where a site's own are not the room's

    def record(self) -> History | None:
        return self.history or self.phh

    def recorded(self) -> poker.Recorded:
        record = self.record()
        return record.recorded if record and self.paid is None else poker.Recorded()

    def under(self, house: House, *place: str) -> Self:
        if (self.showdown, self.hand, self.history, self.phh).count(None) != len(SOURCES) - 1:
            raise invalid([field_error((), RequestFault.AUDIT_WAYS)])
        if record := self.record():
            return self._with_record(record, house)
        errors = [
            field_error((name,), RequestFault.CHIP_MISPLACED, field=name)
            for name in FOR_A_RECORD
            if getattr(self, name)
        ]
        if self.showdown and self.paid is None:
            errors.append(field_error(("paid",), RequestFault.PAID_MISSING))
        if errors:
            raise invalid(errors)
        name, table = ("hand", self.hand) if self.hand else ("showdown", self.showdown)
        assert table
        filled = replace(table, profile=self.profile).under(house, name)
        changes: dict[str, Any] = {name: filled}
        if self.auditors_word is not None:
            room = house.table(self.profile)
            exchange = units.for_a_table(self.spoken_as(), room)
            standard = standard_of(room, exchange) if has_amounts(room) else UNSAID
            changes["standard"] = standard.said(self.auditors_word)
            if exchange.doubt:
                changes[name] = filled = replace(filled, **_money_of(table))
        return replace(house.filled(self, self.profile), **changes, **_money_of(filled))

    def _with_record(self, record: History, house: House) -> Self:
        if self.game not in (None, record.game):
            fault = RequestFault.RECORD_OF_OTHER_GAME
            raise invalid([field_error(("game",), fault, recorded=record.game, game=self.game)])
        # A site's rules are known of the site. Any other record only claims its own.
        rules = record.rules if record.site or not sets_rules(house) else {}
        filled = house.filled(self, self.profile, Settings(game=record.game, rules=rules))
        changes: dict[str, Any] = {
            "reference": {**record.reference, **self.reference},
            "played_at": self.played_at or record.played_at,
        }
        if record.site and self.found is not None:
            changes["room_rules"] = house.rules(
                house.filled(replace(self, game=record.game), self.profile)
            )
        return replace(filled, **changes, **self._in_one_unit(record, house))

    def _in_one_unit(self, record: History, house: House) -> dict[str, Any]:
        """The record and the room's amounts, in the record's unit where that can hold them."""
        room = house.table(self.profile) if sets_rules(house) else SILENT
        asked, word, standard = self, self.auditors_word, UNSAID
        display = {name: part for name, part in record.display._asdict().items() if part}
        if has_amounts(room) or room.display:
            exchange = units.for_a_history(record, room, house)
            if not exchange.doubt and not converts_whole(room, rate := exchange.rates[0]):
                if record.site:  # which counts in cents, where the house counts finer
                    exchange = units.Exchange((), "other_money")
                else:
                    record = in_decimals(record, (room.display or {})["decimals"])
                    asked, exchange = asked._times(rate.denominator), units.AT_PAR
                    word = word and replace(word, chip=word.chip and word.chip * rate.denominator)
            if room.display and not (exchange.doubt or record.display.symbol):
                at_par = exchange == units.AT_PAR
                display = room.display | ({} if at_par else {"decimals": record.display.decimals})
            standard = standard_of(room, exchange) if has_amounts(room) else UNSAID
        standard = standard.said(asked if word is None else word)
        money = _money_of(asked)
        if word is None:  # the answer repeats what was applied
            unit = standard.units[0] if standard.units and not standard.doubt else None
            money = {
                "chip": standard.chip,
                "split_unit": None if unit == standard.chip else unit,
                "rake_schedule": standard.schedule,
            }
        return {
            "history" if self.history else "phh": record,
            "paid": asked.paid,
            "display": self.display or display or None,
            "standard": standard,
            **money,
        }

    def _times(self, factor: int) -> Self:
        """With the amounts that stand beside a record in a smaller unit."""
        standard = standard_of(self, units.Exchange((Fraction(factor),)))
        return replace(
            self,
            paid=self.paid and [push._replace(amount=push.amount * factor) for push in self.paid],
            chip=standard.chip,
            split_unit=self.split_unit and self.split_unit * factor,
            rake_schedule=standard.schedule,
        )

    def structure(self) -> str:
        return self.hand.structure() if self.hand else "fixed"

    def names(self) -> Mapping[int, str]:
        if table := self.showdown or self.hand:
            return table.names()
        return record.names if (record := self.record()) else {}


def sets_rules(house: House) -> bool:
    """A house that says anything at all has a rulebook, if only the usual one."""
    return house.defaults != SILENT or house.flags != SILENT or bool(house.profiles)


def _money_of(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in FOR_A_RECORD}


class AuditedShowdownForm(ShowdownForm):
    __doc__ = ShowdownForm.__doc__
    stakes = Nested(StakesForm, "Only for the statement.")


class PushForm(Form):
    value = poker.SeatAmount
    seat = SeatNumber()
    amount = Amount("With or without the seat's uncalled bet.", required=True)


class AuditRequestForm(QuestionForm):
    """Give exactly one of `showdown`, `hand`, `history` and `phh`. Beside a history with decimals,
    amounts are in its hundredths."""

    value = AuditRequest
    showdown = Nested(AuditedShowdownForm)
    hand = Nested(HandForm)
    history = HandRecord("One hand as PokerStars, Full Tilt or Winning wrote it, or in PHH.")
    phh = HandRecord("One hand in PHH. A fault's `index` counts in its own `actions`.", PHH)
    chip = Amount("The smallest chip, for `history` and `phh` only.", least=1)
    split_unit = Amount("What pots are divided in, for `history` and `phh` only.", least=1)
    rake_schedule = rake_schedule()
    paid = Rows(
        Row(PushForm),
        "What was pushed; a seat may appear more than once. Required with `showdown`. Without it, "
        "a hand's actions are checked, and the payout that a history records.",
        range(_MOST_PUSHES + 1),
    )
    max_rake_percent = Percent(
        "The most of the pot that may be raked. Where no rake is on record or scheduled, so much "
        "may be missing."
    )
    found = Nested(FoundForm)
    include_story = Flag("Also tell a hand or a history street by street.")
    include_statement = include_statement()
