"""Linux calls that conda-forge's Python leaves out. Elsewhere they do nothing."""

import ctypes
import os
import sys
from pathlib import Path

_SYS_PIDFD_OPEN = 434
_PR_SET_CHILD_SUBREAPER = 36
_MFD_CLOEXEC = 1

# Orphans go to the main thread. psutil would find them by reading about every process.
_CHILDREN = Path(f"/proc/self/task/{os.getpid()}/children")

# None of these blocks, so they need not let go of the interpreter.
_LIBC = ctypes.PyDLL(None) if sys.platform == "linux" else None


def open_process(pid: int) -> int | None:
    """A descriptor that becomes readable when the process ends."""
    descriptor: int = _LIBC.syscall(_SYS_PIDFD_OPEN, pid, 0) if _LIBC else -1
    return descriptor if descriptor >= 0 else None


def open_memory_file() -> int | None:
    descriptor: int = _LIBC.memfd_create(b"output", _MFD_CLOEXEC) if _LIBC else -1
    return descriptor if descriptor >= 0 else None


def children() -> set[int]:
    try:
        return {int(pid) for pid in _CHILDREN.read_bytes().split()} if _LIBC else set()
    except OSError:
        return set()


def adopt_orphans() -> None:
    if _LIBC:
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
