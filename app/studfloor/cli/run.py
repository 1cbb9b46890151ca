"""One audit from end to end: find, read, judge, count and print."""

import gc
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..explain.reports import RunFault
from .finding import find
from .judging import Options, judge
from .outcome import Outcome
from .printing import InJson, InWords, Printer
from .progress import progress, warn
from .reading import Entry, read
from .report import FORMATS, Format, row_of
from .tally import TROUBLE, Tally
from .workers import cores, in_order

_BATCH = 200  # hands, or fewer if they are long
_BATCH_CHARACTERS = 500_000
_INTERRUPTED = 130


class _Done(NamedTuple):
    """A batch, ready to write: wording is most of the work, so the workers do it."""

    tally: Tally
    findings: list[str]
    rows: str


def run(
    paths: Sequence[str], options: Options, report: Path | None, as_json: bool, workers: int | None
) -> int:
    """Returns the exit status, which is never a verdict's unless the audit reached its end."""
    if not sys.stdout:
        warn(RunFault.OUTPUT_CLOSED.say())
        return TROUBLE
    try:
        with _seldom_collecting():
            tally = _audit(paths, options, report, InJson() if as_json else InWords(), workers)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # as `head` leaves it, on purpose
            warn(RunFault.CANNOT_WRITE.say(cause=error.strerror))
        _give_up_output()
        return TROUBLE
    except BrokenExecutor:
        warn(RunFault.WORKER_LOST.say())
        return TROUBLE
    except KeyboardInterrupt:
        warn(RunFault.INTERRUPTED.say())
        return _INTERRUPTED
    if not tally.stud_hands():
        warn(RunFault.NOTHING_AUDITED.say())
    return tally.exit_status()


def _audit(
    paths: Sequence[str],
    options: Options,
    report: Path | None,
    printer: Printer,
    workers: int | None,
) -> Tally:
    tally, form = Tally(), FORMATS[report.suffix.lower()] if report else None
    batches = _batches(read(find(paths), report))
    results = in_order(partial(_work, options, printer, form), batches, workers or cores())
    with ExitStack() as stack:
        rows = None
        if report and form:
            rows = stack.enter_context(report.open("w", encoding=form.encoding, newline=""))
            rows.write(form.heading)
        stack.enter_context(closing(results))
        show_progress = stack.enter_context(progress())
        printer.begin()
        for done in results:
            tally.add(done.tally)
            printer.print(done.findings)
            if rows:
                rows.write(done.rows)
            show_progress(tally.hands())
    printer.end(tally)
    sys.stdout.flush()
    return tally


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A hand's objects die with it, so most of the garbage collector's passes find nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(20_000)
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        gc.set_threshold(*usual)


def _batches(entries: Iterable[Entry | Outcome]) -> Iterator[list[Entry | Outcome]]:
    batch, size = [], 0
    for entry in entries:
        batch.append(entry)
        size += len(entry.text.text) if entry.text else 0
        if len(batch) == _BATCH or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


def _work(
    options: Options, printer: Printer, form: Format | None, batch: list[Entry | Outcome]
) -> _Done:
    tally, findings, rows = Tally(), [], []
    for outcome in judge(batch, options):
        tally.count(outcome)
        if outcome.verdict not in ("right", "skipped"):
            findings.append(printer.finding(outcome))
        if form and outcome.verdict != "left_out":
            rows.append(row_of(outcome))
    return _Done(tally, findings, form.lines(rows) if form else "")


def _give_up_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = None  # or Python would try again at exit, and complain
