"""Using the computer's other cores. Nothing here is about the game, so a reader can skip it."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def side_by_side(
    work: Callable[[Job], Iterator[Result]], jobs: Sequence[Job], steps: int = 1
) -> Generator[Result, None, None]:
    """The first result of each job in order, then the second of each, for so many `steps`."""
    # With only one process for each core, a third job on two cores would run alone at the end.
    count = min(len(jobs), 2 * (os.cpu_count() or 1))
    with ExitStack() as processes:
        shares = [_in_turn(work, jobs[::count], steps)]
        for first in range(1, count):
            shares.append(processes.enter_context(_elsewhere(work, jobs[first::count], steps)))
        for _ in range(steps):
            for _, share in zip(jobs, cycle(shares)):
                yield next(share)


def _in_turn(
    work: Callable[[Job], Iterator[Result]], jobs: Sequence[Job], steps: int
) -> Iterator[Result]:
    running = [work(job) for job in jobs]
    for _ in range(steps):
        for job in running:
            yield next(job)


@contextmanager
def _elsewhere(
    work: Callable[[Job], Iterator[Result]], jobs: Sequence[Job], steps: int
) -> Iterator[Iterator[Result]]:
    """The same as `_in_turn`, in another process."""
    context = multiprocessing.get_context("spawn")  # It is the only way that every system has.
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    # It inherits this, so Ctrl+C gives no traceback even while Python is still starting there.
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, on_ctrl_c)
    theirs.close()
    try:
        ours.send((work, jobs, steps))  # This can be slow, so Ctrl+C must work again by now.
        yield iter(ours.recv, None)
    except (EOFError, ConnectionError):
        raise ChildProcessError("A process that did part of the work was stopped.") from None
    finally:
        process.terminate()
        process.join()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl+C, the first process stops this one.
    with suppress(EOFError, ConnectionError):  # The first process has gone.
        for result in _in_turn(*pipe.recv()):
            pipe.send(result)
