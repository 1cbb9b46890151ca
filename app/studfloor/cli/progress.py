"""Showing on standard error that a long audit is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..explain.reports import Said

_EVERY = 10_000  # hands, where standard error is no terminal


@contextmanager
def progress() -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count of hands so far."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield _InLines().show
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    # It is drawn on each update, since a thread that drew it could not be forked safely.
    with Progress(
        SpinnerColumn(),
        TextColumn("{task.description}"),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True, markup=False, highlight=False),
        auto_refresh=False,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda hands: bar.update(task, description=Said.SO_FAR.say(count=hands), refresh=True)


class _InLines:
    def __init__(self) -> None:
        self._shown = 0

    def show(self, hands: int) -> None:
        if (reached := hands - hands % _EVERY) > self._shown:
            self._shown = reached
            warn(Said.SO_FAR.say(count=reached))


def warn(text: str) -> None:
    """A closed standard error never stops an audit."""
    try:
        if sys.stderr:
            print(text, file=sys.stderr, flush=True)
    except OSError:
        sys.stderr = None
