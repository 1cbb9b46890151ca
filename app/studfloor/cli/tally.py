"""Counting outcomes, and the exit status that they come to."""

from collections import Counter
from typing import NamedTuple, get_args

from ..explain import Display
from ..poker import Rules
from ..poker.audit.findings import RakeAllowed
from .outcome import Outcome, Verdict

TROUBLE = 2
_WORST_FIRST = {"unreadable": TROUBLE, "faulty": 1, "unchecked": 3, "right": 0}


class Account(NamedTuple):
    """Amounts in different units, such as cents and tournament chips, are never added up."""

    by: str  # "all", or a label of the hand's reference
    name: str
    unit: Display


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.rules: Counter[tuple[str | None, Rules]] = Counter()  # by the record's source
        self.owed: Counter[Account] = Counter()
        self.hands_owing: Counter[Account] = Counter()

    def count(self, outcome: Outcome) -> None:
        self.counts[outcome.verdict] += 1
        if not outcome.judged:
            return
        request, voice, audit, *_ = outcome.judged
        record = request.record()
        self.rules[record.site if record else None, voice.rules] += 1
        if audit.verdict == "right" and audit.due and audit.due.rake:
            self.counts["raked"] += any(isinstance(f, RakeAllowed) for f in audit.findings)
        if owed := sum([transfer.amount for transfer in audit.transfers]):
            names = {**request.reference, "all": ""}
            for by in names.keys() & {"all", "table", "dealer"}:
                account = Account(by, names[by], voice.display or Display())
                self.owed[account] += owed
                self.hands_owing[account] += 1

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.rules.update(other.rules)
        self.owed.update(other.owed)
        self.hands_owing.update(other.hands_owing)

    def hands(self) -> int:
        return sum([self.counts[verdict] for verdict in get_args(Verdict)])

    def stud_hands(self) -> int:
        return self.hands() - self.counts["skipped"]

    def exit_status(self) -> int:
        return next((code for worst, code in _WORST_FIRST.items() if self.counts[worst]), TROUBLE)
