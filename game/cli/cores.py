"""Using the computer's other cores. Nothing here is about the game, so a reader can skip it."""

import gc
import io
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stderr
from itertools import chain
from operator import call
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

Job = Callable[[], Any]

# More gain little. They also do harm under a CPU quota, which the count of cores does not show.
_MOST_WORKERS = 8
_jobs: list[Job] = []  # in a worker


@contextmanager
def side_by_side(jobs: Sequence[Job]) -> Iterator[Iterator[Any]]:
    """The jobs' results, in order. This process does the first job while the others start."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if cores == 1 or len(jobs) < 2:
        yield map(call, jobs)
        return
    # With only one worker for each core, a third job on two cores would run alone at the end.
    workers = min((cores or 1) + 1, _MOST_WORKERS)
    spawn = multiprocessing.get_context("spawn")  # It is the only way that every system has.
    # SIGTERM would end this process with no clean-up, and leave the folder behind.
    exit_on_sigterm = _handling(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with exit_on_sigterm, TemporaryDirectory() as folder:
        # Jobs share much, such as a level. From a file, each worker has to read it only once.
        file = Path(folder, "jobs")
        file.write_bytes(pickle.dumps(jobs))
        with ProcessPoolExecutor(workers, spawn, _start_worker, (file,)) as pool:
            try:
                # Workers inherit this, so Ctrl+C gives no traceback even while they are starting.
                with _handling(signal.SIGINT, signal.SIG_IGN):
                    futures = [pool.submit(_do, number) for number in range(1, len(jobs))]
                yield chain(map(call, jobs[:1]), (future.result() for future in futures))
            except BrokenExecutor:
                raise ChildProcessError("A process that shared the work was stopped.") from None
            finally:
                _stop_at_once(pool)


@contextmanager
def _handling(number: signal.Signals, handler: Any) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


def _stop_at_once(pool: ProcessPoolExecutor) -> None:
    """By itself, the pool would wait for every job to end."""
    # On Windows it may then write to a pipe that it has closed, and print a harmless traceback.
    with redirect_stderr(io.StringIO()):
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()


def _start_worker(file: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()  # A worker's life is short, and its jobs leave little to collect.
    _jobs.extend(pickle.loads(file.read_bytes()))


def _end_with_parent() -> None:
    """If the first process is killed, a worker would wait for its next job for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(number: int) -> object:
    return _jobs[number]()
