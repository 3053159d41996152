"""Making sure that no descendant outlives a command, even one that left its process group."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
# Linux hands orphans to the main thread.
_CHILDREN = Path(f"/proc/self/task/{os.getpid()}/children")


@contextmanager
def supervised() -> Iterator[None]:
    """Treats a request to end as Ctrl-C, adopts orphans, and ends all children on the way out."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    # A shell that replaced itself with this program may have left children that are not ours.
    inherited = set(_children())
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        while remaining := set(_children()) - inherited:
            inherited |= {pid for pid in remaining if not _end(pid)}


def end_strays(scratch: str) -> None:
    """Ends the orphans of the process that ran in `scratch`."""
    spared: set[int] = set()
    while strays := [pid for pid in _children() if pid not in spared and _ran_in(pid, scratch)]:
        spared.update(pid for pid in strays if not _end(pid))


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
