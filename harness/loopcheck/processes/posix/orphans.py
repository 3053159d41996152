"""Making sure that no descendant outlives a command, even one that left its process group.

Linux hands us the orphans. Elsewhere they go to init, and we look among all new processes.
"""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from loopcheck.processes.posix import linux

_adopting = threading.Event()
# Processes that are not a subject's, so that each is looked at only once.
_unrelated: set[int] = set()


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """Ends all children on the way out."""
    # If the caller ignores this signal, the system discards the exit statuses of our children.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # A shell that replaced itself with this program may have left children that are not ours.
    inherited = linux.children()
    linux.adopt_orphans()
    _adopting.set()
    try:
        yield
    finally:
        while remaining := linux.children() - inherited:
            inherited |= {pid for pid in remaining if not _end(pid)}


def mark_unrelated(pid: int) -> None:
    _unrelated.add(pid)


def end_strays(scratch: Path) -> None:
    """Ends the orphans of the process that ran in `scratch`."""
    seen: set[int] = set()
    while suspects := _suspects() - seen:
        seen |= suspects
        ended = False
        for pid in suspects:
            folders = folders_of(pid)
            if scratch in folders:
                ended |= _end(pid)
            elif sys.platform != "linux" and all(scratch.parent != at.parent for at in folders):
                mark_unrelated(pid)
        # Only the end of a stray can bring more of them to light.
        if not ended:
            return


def reap_orphans() -> None:
    """Lets go of the orphans that have ended by themselves.

    Only the main thread does so, since it alone knows that it is not waiting for one of them.
    """
    if _adopting.is_set() and threading.current_thread() is threading.main_thread():
        for pid in linux.children():
            with suppress(ChildProcessError):
                os.waitpid(pid, os.WNOHANG)


def folders_of(pid: int) -> list[Path]:
    """A process's working folder and its folder for temporary files, as far as we may know."""
    import psutil  # Most runs leave no orphan, and never get here.

    folders = []
    with suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        folders.append(Path(process.cwd()))
        folders.append(Path(process.environ().get("TMPDIR", "")))
    return folders


def _suspects() -> set[int]:
    if sys.platform == "linux":
        return linux.children() - _unrelated
    import psutil

    living = set(psutil.pids())
    _unrelated.intersection_update(living)
    return living - _unrelated


def _end(pid: int) -> bool:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return False
    with suppress(ChildProcessError):
        os.waitpid(pid, 0)
    return True
