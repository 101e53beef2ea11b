"""Work that is too slow for a frame, such as reading a map or looking for a route.

A screen lists it in its `jobs`. They run on another thread, one at a time. Each starts after a
frame is drawn, so a short one is over before the next. A job only reads what the game shares, and
hands over its result whole, with one assignment.
"""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

Job = Callable[[], object]
_TURN_SECONDS = (
    0.0002  # Python runs one thread at a time. Its own turns of 5 ms would stall frames.
)


class Worker:
    def __init__(self) -> None:
        sys.setswitchinterval(_TURN_SECONDS)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self.job: Future[object] | None = None  # until it is collected

    def start(self, job: Job) -> None:
        self.job = self._thread.submit(job)

    def collect(self) -> None:
        """If the job is done, make room for the next. Its error, if any, is raised here."""
        if self.job and self.job.done():
            self.job.result()
            self.job = None

    def stop(self) -> None:
        self._thread.shutdown()
