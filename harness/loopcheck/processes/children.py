"""Handling requests to end, so that no descendant outlives a command and no verdict is lost."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from loopcheck.processes import system


@contextmanager
def supervised() -> Iterator[None]:
    """Treats a request to end as Ctrl-C, and ends all children on the way out."""
    for request in system.END_REQUESTS:
        under_nohup = request.name == "SIGHUP" and signal.getsignal(request) is signal.SIG_IGN
        if not under_nohup:
            signal.signal(request, signal.default_int_handler)
    with system.adopting_orphans():
        yield


@contextmanager
def interruptions_deferred() -> Iterator[None]:
    """Holds back Ctrl-C and requests to end until the block is over. For the main thread."""
    held: list[int] = []
    handlers = {
        request: signal.signal(request, lambda number, _: held.append(number))
        for request in system.END_REQUESTS
    }
    try:
        yield
    finally:
        for request, handler in handlers.items():
            signal.signal(request, handler)
        for number in held:
            signal.raise_signal(number)
