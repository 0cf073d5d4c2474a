"""The one thread that talks to an explorer's server, so that buttons work while a request runs."""

import contextlib
import queue
import threading
from collections.abc import Callable

from archlab.errors import ArchlabError, Interrupted

IDLE_SECONDS = 1


class Worker:
    def __init__(self, between_jobs: Callable[[], None]) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._between_jobs = between_jobs
        self._cancelled = self._stopping = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def cancel(self) -> None:
        self._cancelled = True

    def raise_if_cancelled(self, *_: object) -> None:
        """A job that waits calls this often."""
        if self._cancelled or self._stopping:
            raise Interrupted("Cancelled.")

    def stop(self) -> None:
        self._stopping = True
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while not self._stopping:
            with contextlib.suppress(queue.Empty, ArchlabError):
                if job := self._jobs.get(timeout=IDLE_SECONDS):
                    job()
            self._cancelled = False
            self._between_jobs()
