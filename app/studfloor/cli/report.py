"""Printing an audit as it goes, so that nothing piles up in memory."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import get_args

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from ..explain.voice import counted
from .verdicts import Result, Verdict

_PROGRESS_EVERY = 10_000  # hands, where standard error is no terminal


def report(verdicts: Iterable[Verdict], as_json: bool) -> int:
    """Print the hands that are faulty or unreadable, then a summary. Returns the exit status."""
    counts = dict.fromkeys(("hands", *get_args(Result), "without_payout", "raked"), 0)
    separator = ""
    if as_json:
        print('{"findings": [')
    for verdict in _with_progress(verdicts):
        _count(verdict, counts)
        if verdict.result in ("faulty", "unreadable"):
            print(separator + json.dumps(verdict._asdict()) if as_json else _in_words(verdict))
            separator = ","
    print(f'], "summary": {json.dumps(counts)}}}' if as_json else _summary(counts))
    if not counts["hands"]:
        print("No .phh, .phhs or .json hands were found.", file=sys.stderr)
    return 2 if counts["unreadable"] or not counts["hands"] else int(counts["faulty"] > 0)


def _count(verdict: Verdict, counts: dict[str, int]) -> None:
    counts["hands"] += 1
    counts[verdict.result] += 1
    if verdict.result == "right" and (audit := verdict.audit) and audit["due"]:
        counts["without_payout"] += not audit["push_checked"]
        counts["raked"] += audit["due"]["rake"] > 0


def _with_progress(verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        SpinnerColumn(),
        TextColumn("{task.completed:,} hands"),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not console.is_terminal,
    ) as progress:
        task = progress.add_task("", total=None)
        for done, verdict in enumerate(verdicts, 1):
            if console.is_terminal:
                progress.update(task, completed=done)
            elif done % _PROGRESS_EVERY == 0:
                print(f"{done:,} hands so far", file=sys.stderr)
            yield verdict


def _in_words(verdict: Verdict) -> str:
    lines = [f"{verdict.file}{f' [{verdict.hand}]' * bool(verdict.hand)}: {verdict.result}"]
    if not verdict.audit:
        lines.append(f"  {verdict.error}")
    elif faults := verdict.audit["faults"]:
        lines += [f"  actions[{f['index']}]: {f['detail']} ({f['rule']})" for f in faults]
    else:
        lines += [f"  {sentence['text']}" for sentence in verdict.audit["explanation"]]
    # Names and paths are other people's text: they must not steer the terminal.
    text = "\n".join("".join(c if c.isprintable() else ascii(c)[1:-1] for c in s) for s in lines)
    return text.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)


def _summary(counts: dict[str, int]) -> str:
    shown = [r for r in get_args(Result) if counts[r] or r in ("right", "faulty")]
    lines = [f"{counted(counts['hands'], 'hand')}: {', '.join(f'{counts[r]} {r}' for r in shown)}."]
    notes = {
        "raked": "Right after allowing for a rake",
        "without_payout": "Right in their actions, with no payout on record",
        "unfinished": "Legal as far as they go, but unfinished",
        "skipped": "Skipped as hands of other games",
    }
    return "\n".join(
        lines + [f"{note}: {counts[key]}." for key, note in notes.items() if counts[key]]
    )
