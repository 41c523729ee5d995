"""Shares jobs among the cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Self, TypeVar

_MOST_PROCESSES = 61  # The limit on Windows.

Job = TypeVar("Job")
Done = TypeVar("Done")


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES)


class Workers:
    """Use it in a `with`. With one process the jobs are done in this one."""

    def __init__(self, processes: int | None = None) -> None:
        self._pool = None
        if (processes := processes or available_cores()) > 1:
            # Forking is quickest, but is not safe in a program that has threads, as the studio does.
            context = multiprocessing.get_context("spawn" if threading.active_count() > 1 else None)
            self._pool = ProcessPoolExecutor(processes, context, _start_worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
        """In the order of the jobs, whichever finishes first."""
        return self._pool.map(work, jobs) if self._pool else map(work, jobs)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Ends this worker when its parent dies. Otherwise it would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
