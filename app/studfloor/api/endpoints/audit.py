"""POST /v1/audit"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Self, TypedDict

from msgspec.structs import replace

from ... import poker
from ...explain import Voice, explain, summaries
from ...explain.betting import infraction
from ...explain.forms import RequestFault
from ...explain.histories import Disagrees
from ...histories.amounts import coarser_chips
from ...histories.history import History
from ...histories.readers import PHH
from ...poker.audit.findings import Mistake
from ...poker.audit.verdict import Verdict
from ...poker.faults import Fault
from ...poker.procedures.irregularities import Fact
from ..as_read import LineAtFault, about_the_record, hand_request, lines_at_fault, pushes
from ..deadline import Deadline, DeadlineRuling, FoundForm, rule_on_deadline
from ..endpoint import Endpoint
from ..fields import Amount, Percent, SeatNumber
from ..forms import Form, Nested, Rows
from ..house import House
from ..problems import field_error, invalid
from ..question import Question, QuestionForm
from ..records import HandRecord, as_played, as_raked, rake_allowance, room_money
from ..rules import AskedRules
from ..ruling import Ruling, envelope
from ..ruling_id import audit_id
from ..stakes import rake_schedule
from ..turns import ForbiddenAction, forbidden_action
from .hand import HandForm, HandRequest
from .showdown import ShowdownAnswer, ShowdownForm, ShowdownRequest, settlement_answer

_MOST_PUSHES = 100
_SOURCES = ("showdown", "hand", "history", "phh")
FOR_A_RECORD = ("chip", "split_unit", "rake_schedule")  # a showdown or hand holds its own


class AuditRequest(Question, frozen=True):
    showdown: ShowdownRequest | None = None
    hand: HandRequest | None = None
    history: History | None = None
    phh: History | None = None
    chip: int | None = None
    split_unit: int | None = None
    rake_schedule: Sequence[poker.DropRow] | None = None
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
            rake_schedule=self.rake_schedule or (),
        )

    def prepared(self, house: House) -> Self:
        if (self.showdown, self.hand, self.history, self.phh).count(None) != len(_SOURCES) - 1:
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
        return self

    def _with_record(self, record: History, house: House) -> Self:
        """With what the record says, and then the room, wherever the request is silent."""
        if self.game not in (None, record.game):
            fault = RequestFault.RECORD_OF_OTHER_GAME
            raise invalid([field_error(("game",), fault, recorded=record.game, game=self.game)])
        room = room_money(record, house.table(self.profile).settings)
        return replace(
            self,
            game=record.game,
            display=self.display
            or room.display
            or (record.display if any(record.display) else None),
            reference={**record.reference, **self.reference},
            chip=self.chip or room.chip,
            split_unit=self.split_unit or room.split_unit,
            rake_schedule=room.rake_schedule if self.rake_schedule is None else self.rake_schedule,
        )

    def recorded_rules(self) -> AskedRules:
        return record.rules if (record := self.record()) else {}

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
        Nested(PushForm, required=True),
        "What was pushed; a seat may appear more than once. Required with `showdown`. Without it, "
        "a hand's actions are checked, and the payout that a history records.",
        range(_MOST_PUSHES + 1),
    )
    max_rake_percent = Percent(
        "Where no rake is on record or scheduled, up to this much of the pot may be missing."
    )
    found = Nested(FoundForm)


class Difference(TypedDict):
    seat: int
    due: int
    paid: int


class FaultyAction(ForbiddenAction):
    """`index` counts from 0 in the actions as sent, or in `hand` for a history. `line` is in a
    site's text."""

    line: int | None


class Pushed(TypedDict):
    seat: int
    amount: int


Transfer = TypedDict("Transfer", {"from": int | None, "to": int | None, "amount": int})
Transfer.__doc__ = "A null party is the house."


class AuditAnswer(Ruling):
    """`correct` needs no fault and a right push, and is null where no fault was found but the
    push could not be checked. `due` is the right settlement, where the hand reached one, and
    `paid` what each seat got, apart from an uncalled bet. A history's amounts are scaled by
    10 ** `decimals`; `hand` is what was read of it, as a request to /v1/hand; `lines` are those
    at fault in a site's text."""

    correct: bool | None
    verdict: Verdict
    push_checked: bool
    differences: list[Difference]
    transfers: list[Transfer]
    faults: list[FaultyAction]
    likely_cause: Mistake | None
    deadline: Deadline | None
    due: ShowdownAnswer | None
    paid: list[Pushed]
    decimals: int
    hand: dict[str, Any] | None
    lines: list[LineAtFault]


class Judged(NamedTuple):
    """The findings alone, for bulk work that words only what it prints."""

    request: AuditRequest
    voice: Voice
    audit: poker.Audit
    hand: poker.Hand | None
    rules: poker.Rules  # as they bear on this hand
    late: DeadlineRuling | None


def audit(request: AuditRequest, voice: Voice) -> AuditAnswer:
    return answer(judge(request, voice))


def judge(request: AuditRequest, voice: Voice) -> Judged:
    record, hand, rules = request.record(), request.whole_hand(), voice.rules
    paid, allowed = request.paid, request.max_rake_percent
    try:
        if record and hand:
            rules = as_played(record, rules)
            unit_stated = record.chip_stated or request.chip or request.split_unit
            found = poker.audit_hand(
                hand,
                rules,
                paid,
                request.recorded(),
                max_rake_percent=rake_allowance(record, allowed),
                other_chips=() if unit_stated else coarser_chips(hand),
                odd_chip_rule_unknown=bool(record.site),
            )
            found = as_raked(record, found)
            found = found._replace(verdict="faulty") if record.misstatements else found
        elif hand:
            found = poker.audit_hand(hand, rules, paid, max_rake_percent=allowed)
        else:
            assert request.showdown
            showdown = request.showdown.showdown()
            found = poker.audit_showdown(showdown, paid or (), rules, max_rake_percent=allowed)
    except poker.RefusalError as refused:
        source = next(name for name in _SOURCES if getattr(request, name))
        raise poker.RefusalError(*[_within(source, fault) for fault in refused.faults]) from None
    return Judged(request, voice, found, hand, rules, rule_on_deadline(found, request.found, rules))


def answer(judged: Judged) -> AuditAnswer:
    request, voice, found, hand, rules, late = judged
    record, faults = request.record(), found.faults
    if request.phh:
        faults = tuple([f._replace(position=request.phh.positions[f.position]) for f in faults])
    lines = record.lines if record else ()
    forbidden: list[FaultyAction] = [
        {**forbidden_action(f, voice, happened=True), "line": lines[f.position] if lines else None}
        for f in faults
    ]
    explanation = [infraction(fault, voice, happened=True) for fault in faults]
    explanation += about_the_record(record, found, voice) if record else []
    explanation += explain(found.findings, voice) + (late.explanation if late else [])
    if due := found.due and settlement_answer(request, voice, found.due):
        explanation += due["explanation"]
    ruling: AuditAnswer = {
        "correct": found.correct,
        "verdict": found.verdict,
        "push_checked": found.push_checked,
        "differences": [{"seat": d.seat, "due": d.due, "paid": d.paid} for d in found.differences],
        "transfers": [
            {"from": t.payer, "to": t.payee, "amount": t.amount} for t in found.transfers
        ],
        "faults": forbidden,
        "likely_cause": found.likely_cause,
        "deadline": late.answer if late else None,
        "due": due,
        "paid": [{"seat": seat, "amount": amount} for seat, amount in pushes(found)],
        "decimals": record.display.decimals if record else 0,
        "hand": hand_request(hand, found, rules, voice) if hand and request.history else None,
        "lines": lines_at_fault(record, found, voice) if record else [],
        **envelope(
            request, voice, summary_of(judged), explanation, id_of(judged, due and due["ruling_id"])
        ),
    }
    if record:
        _echo_room_money(request, ruling)
    return ruling


def summary_of(judged: Judged) -> str:
    late = judged.late
    summary = summaries.of_audit(
        judged.audit, judged.voice, late.answer["summary"] if late else None
    )
    if (record := judged.request.record()) and record.misstatements:
        return f"{summary} {Disagrees.SUMMARY.say(line=record.misstatements[0].line)}"
    return summary


def id_of(judged: Judged, due_id: str | None = None) -> str:
    request, _, found, hand, rules, late = judged
    record = request.record()
    wrong = (
        [(m.message.code, m.seat, m.stated, m.real) for m in record.misstatements] if record else []
    )
    return audit_id(
        found,
        hand,
        request.paid,
        request.recorded(),
        rules,
        due_id,
        misstated=wrong,
        deadline=late and late.ruling_id,
    )


def _echo_room_money(request: AuditRequest, ruling: AuditAnswer) -> None:
    if request.chip:
        ruling["chip"] = request.chip
    if request.split_unit:
        ruling["split_unit"] = request.split_unit
    if request.rake_schedule:
        rows = [row._asdict().items() for row in request.rake_schedule]
        ruling["rake_schedule"] = [{name: v for name, v in row if v is not None} for row in rows]


def _within(source: str, fault: Fault) -> Fault:
    where = fault.where
    if where[0] != "paid":
        where = (source, *where) if source in ("showdown", "hand") else (source,)
    return Fault(fault.cause, where, **fault.facts)


ENDPOINT = Endpoint(
    "Whether a push was right, and who owes whom",
    AuditRequestForm,
    audit,
    example={
        "showdown": {
            "pot": 100,
            "seats": [
                {"seat": 1, "cards": "Ks Kd Kh 9c 9d Js Qs"},
                {"seat": 4, "cards": "As 2d 3h 4c 7s Jd Qd"},
            ],
        },
        "paid": [{"seat": 1, "amount": 100}],
    },
)
