"""Printing an audit as it goes, in words or as JSON, so that nothing piles up in memory."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import Protocol

from ..api.endpoints.audit.answer import AuditAnswer, answer_of
from ..explain.reports import Said
from ..explain.text import escaped, plain_text
from . import summary
from .outcome import Outcome
from .tally import Tally


class Printer(Protocol):
    def finding(self, outcome: Outcome) -> str:
        """What to print for anything that is not right. A worker may call it."""

    def begin(self) -> None: ...

    def print(self, findings: list[str]) -> None: ...

    def end(self, tally: Tally) -> None: ...


class InWords:
    def finding(self, outcome: Outcome) -> str:
        file, hand, verdict, why, judged, *_ = outcome
        if verdict == "left_out":
            return _printable([Said.LEFT_OUT.say(file=file, why=why)])
        heading = Said.FINDING if hand is None else Said.FINDING_IN_MANY
        reasons = _reasons(outcome, answer_of(judged)) if judged else [why]
        first = heading.say(file=file, hand=hand, verdict=verdict)
        return _printable([first, *[f"  {reason}" for reason in reasons]])

    def begin(self) -> None:
        pass

    def print(self, findings: list[str]) -> None:
        if findings:
            encoding = sys.stdout.encoding or "utf-8"
            text = "\n".join(findings).encode(encoding, "backslashreplace").decode(encoding)
            print(text, flush=True)

    def end(self, tally: Tally) -> None:
        self.print([_printable(summary.in_words(tally))])


class InJson:
    def __init__(self) -> None:
        self._separator = ""

    def finding(self, outcome: Outcome) -> str:
        file, hand, verdict, why, judged, *_ = outcome
        audit, hand = answer_of(judged) if judged else None, hand and plain_text(hand)
        return json.dumps(
            {"file": file, "hand": hand, "result": verdict, "audit": audit, "error": why}
        )

    def begin(self) -> None:
        print('{"findings": [', flush=True)

    def print(self, findings: list[str]) -> None:
        if findings:
            print(self._separator + "\n,".join(findings), flush=True)
            self._separator = ","

    def end(self, tally: Tally) -> None:
        print(f'], "summary": {json.dumps(summary.as_json(tally))}}}')


def _reasons(outcome: Outcome, audit: AuditAnswer) -> Iterator[str]:
    """Each line or action at fault, then the rest of the explanation."""
    lines = outcome.text.text.split("\n") if outcome.text and audit["lines"] else []
    last = None
    for at in audit["lines"]:
        if at["line"] != last:
            last = at["line"]
            text = lines[last - outcome.text.first_line].strip()[:200] if outcome.text else ""
            yield Said.AT_LINE.say(line=last, text=text).rstrip()
        yield f"  {at['detail']}"
    if not audit["lines"]:
        yield from [Said.AT_ACTION.say(**fault) for fault in audit["faults"]]
    told = [at["detail"] for at in audit["lines"]] + [fault["detail"] for fault in audit["faults"]]
    # The settlement's own sentences matter only to a wrong push.
    settled = audit["due"]["explanation"] if audit["due"] and not audit["differences"] else []
    for sentence in audit["explanation"][: len(audit["explanation"]) - len(settled)]:
        if not any(detail in sentence["text"] for detail in told):
            yield sentence["text"]


def _printable(lines: Iterable[str]) -> str:
    """Paths and a record's lines are other people's text: they must not steer the terminal."""
    return "\n".join(map(escaped, lines))
