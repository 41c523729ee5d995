"""Shows a long job's progress on standard error, and nothing for a short one."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_LINES = 3.0

# Told what is being done, how much of it is finished, and how much there is.
Progress = Callable[[str, int, int], None]


def quietly(task: str, done: int, total: int) -> None:
    """Progress that shows nothing."""


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """A bar on a terminal, which goes when the job ends. In a log, a line every few seconds."""
    if not sys.stderr.isatty():
        yield _Lines()
        return
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
    from rich.progress import Progress as Bar

    columns = TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn()
    # No refreshing thread and no redirected streams, because worker processes may be forked meanwhile.
    with Bar(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        job = bar.add_task("", total=None)
        yield lambda task, done, total: bar.update(
            job, description=task, completed=done, total=total, refresh=True
        )


class _Lines:
    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self, task: str, done: int, total: int) -> None:
        if time.monotonic() - self._last >= _SECONDS_BETWEEN_LINES:
            self._last = time.monotonic()
            print(f"{task}: {100 * done // total}%", file=sys.stderr, flush=True)
