"""Running work on a few threads, and stopping it together with its processes."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

from loopcheck.processes import system

_LOOK_EVERY_S = 0.1

_worker = threading.local()


class Cancelled(BaseException):
    """Unwinds a worker whose results are no longer wanted."""


def raise_if_cancelled() -> None:
    stop: threading.Event | None = getattr(_worker, "stop", None)
    if stop is not None and stop.is_set():
        raise Cancelled


def default_jobs() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _next_of[Entry](queue: SimpleQueue[Entry]) -> Entry:
    while True:
        # On Windows, Ctrl-C does not end a wait.
        with suppress(Empty):
            return queue.get(timeout=_LOOK_EVERY_S)


@contextmanager
def in_parallel[Item, Result](
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Iterator[Iterator[Result]]:
    """Yields the results of `work`, as they finish. Its exceptions are raised among them.

    Leaving the block, early or by Ctrl-C, kills the processes that the workers are running.
    """
    pending = iter(items)
    taking = threading.Lock()
    stop = threading.Event()
    finished: SimpleQueue[tuple[Result] | BaseException | None] = SimpleQueue()

    def serve() -> None:
        _worker.stop = stop
        try:
            while not stop.is_set():
                with taking:
                    item = next(pending)
                finished.put((work(item),))
        except (StopIteration, Cancelled):
            pass
        except BaseException as error:
            finished.put(error)
        finished.put(None)

    def results() -> Iterator[Result]:
        try:
            for _ in workers:
                while (entry := _next_of(finished)) is not None:
                    if isinstance(entry, BaseException):
                        raise entry
                    yield entry[0]
                    system.reap_orphans()
        except KeyboardInterrupt:
            stop.set()
            # Work that was done by then is not lost.
            while not finished.empty():
                if isinstance(entry := finished.get(), tuple):
                    yield entry[0]
            raise

    workers = [threading.Thread(target=serve, daemon=True) for _ in range(jobs)]
    try:
        for worker in workers:
            worker.start()
        yield results()
    finally:
        stop.set()
        for worker in workers:
            if worker.is_alive():
                worker.join()
