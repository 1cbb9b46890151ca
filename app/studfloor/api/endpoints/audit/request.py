"""What is to be audited: a showdown, a hand or a history."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from .... import poker
from ....explain.forms import RequestFault
from ....histories.history import History
from ....histories.readers import PHH
from ....poker.procedures.irregularities import Fact
from ...asking.question import Question, QuestionForm
from ...forms.fields import Amount, Percent, SeatNumber
from ...forms.form import Form, Nested, Row, Rows
from ...forms.settings import Settings
from ...forms.stakes import rake_schedule
from ...house import House, merged
from ...problems import field_error, invalid
from ..hand import HandForm, HandRequest
from ..showdown import ShowdownForm, ShowdownRequest
from .deadline import FoundForm
from .records import HandRecord, room_money

_MOST_PUSHES = 100
SOURCES = ("showdown", "hand", "history", "phh")
FOR_A_RECORD = ("chip", "split_unit", "rake_schedule")  # a showdown or hand holds its own


class AuditRequest(Question, frozen=True):
    showdown: ShowdownRequest | None = None
    hand: HandRequest | None = None
    history: History | None = None
    phh: History | None = None
    paid: Sequence[poker.SeatAmount] | None = None
    max_rake_percent: Fraction | int = 0
    found: Mapping[str, Fact] | None = None

    def record(self) -> History | None:
        return self.history or self.phh

    def recorded(self) -> poker.Recorded:
        record = self.record()
        return record.recorded if record and self.paid is None else poker.Recorded()

    def whole_hand(self) -> poker.Hand | None:
        if not (record := self.record()):
            return self.hand.hand() if self.hand else None
        if not (self.chip or self.split_unit or self.rake_schedule) and self.paid is None:
            return record.hand
        return record.hand._replace(
            # The record's finest step says nothing about amounts that come from elsewhere.
            chip=self.chip or (record.hand.chip if record.chip_stated else 1),
            split_unit=self.split_unit or record.hand.split_unit,
            rake_schedule=self.drop(),
        )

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
        money = {key: getattr(filled, key) for key in FOR_A_RECORD}
        return replace(house.filled(self, self.profile), **{name: filled}, **money)

    def _with_record(self, record: History, house: House) -> Self:
        """With what the record says, and then the room, wherever the request is silent."""
        if self.game not in (None, record.game):
            fault = RequestFault.RECORD_OF_OTHER_GAME
            raise invalid([field_error(("game",), fault, recorded=record.game, game=self.game)])
        filled = house.filled(self, self.profile, Settings(game=record.game, rules=record.rules))
        # A record counts in its own units, so the room's amounts would be misread in it.
        own = merged([room_money(record, house.table(self.profile))], self)
        return replace(
            filled,
            reference={**record.reference, **self.reference},
            **{name: getattr(own, name) for name in (*FOR_A_RECORD, "display")},
        )

    def structure(self) -> str:
        return self.hand.structure() if self.hand else "fixed"

    def names(self) -> Mapping[int, str]:
        if table := self.showdown or self.hand:
            return table.names()
        return record.names if (record := self.record()) else {}


class PushForm(Form):
    value = poker.SeatAmount
    seat = SeatNumber()
    amount = Amount("With or without the seat's uncalled bet.", required=True)


class AuditRequestForm(QuestionForm):
    """Give exactly one of `showdown`, `hand`, `history` and `phh`. Beside a history with decimals,
    amounts are in its hundredths."""

    value = AuditRequest
    showdown = Nested(ShowdownForm)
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
        "Where no rake is on record or scheduled, up to this much of the pot may be missing."
    )
    found = Nested(FoundForm)
