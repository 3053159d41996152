"""Linux calls that conda-forge's Python leaves out. Elsewhere they do nothing."""

import ctypes
import os
import sys

_SYS_PIDFD_OPEN = 434
_PR_SET_CHILD_SUBREAPER = 36
_MFD_CLOEXEC = 1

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
    """Orphans go to the main thread. psutil would find them by reading about every process."""
    try:
        # pathlib would take longer than the reading, which happens twice for each case.
        with open(f"/proc/self/task/{os.getpid()}/children", "rb", 0) as file:  # noqa: PTH123
            return set(map(int, file.read().split()))
    except OSError:
        return set()


def adopt_orphans() -> None:
    if _LIBC:
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
