"""Making sure that no descendant outlives a command, even one that left its process group."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from loopcheck.processes import linux

# Linux hands orphans to the main thread.
_CHILDREN = Path(f"/proc/self/task/{os.getpid()}/children")

_adopting = threading.Event()


@contextmanager
def supervised() -> Iterator[None]:
    """Treats a request to end as Ctrl-C, adopts orphans, and ends all children on the way out."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    # If the caller ignores this signal, the system discards the exit statuses of our children.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # A shell that replaced itself with this program may have left children that are not ours.
    inherited = set(_children())
    linux.adopt_orphans()
    _adopting.set()
    try:
        yield
    finally:
        while remaining := set(_children()) - inherited:
            inherited |= {pid for pid in remaining if not _end(pid)}


@contextmanager
def interruptions_deferred() -> Iterator[None]:
    """Holds back Ctrl-C and requests to end until the block is over."""
    earlier = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def end_strays(scratch: str) -> None:
    """Ends the orphans of the process that ran in `scratch`."""
    spared: set[int] = set()
    while strays := [pid for pid in _children() if pid not in spared and _ran_in(pid, scratch)]:
        spared.update(pid for pid in strays if not _end(pid))


def reap_orphans() -> None:
    """Lets go of the orphans that have ended by themselves.

    Only the main thread does so, since it alone knows that it is not waiting for one of them.
    """
    if _adopting.is_set() and threading.current_thread() is threading.main_thread():
        for pid in _children():
            with suppress(ChildProcessError):
                os.waitpid(pid, os.WNOHANG)


def _children() -> list[int]:
    try:
        return [int(pid) for pid in _CHILDREN.read_bytes().split()]
    except OSError:
        return []


def _ran_in(pid: int, scratch: str) -> bool:
    process = Path(f"/proc/{pid}")
    try:
        return (
            str((process / "cwd").readlink()) == scratch
            or os.fsencode(f"TMPDIR={scratch}\0") in (process / "environ").read_bytes()
        )
    except OSError:
        return False


def _end(pid: int) -> bool:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return False
    with suppress(ChildProcessError):
        os.waitpid(pid, 0)
    return True
