"""The machine and its files."""

import fcntl
import math
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from loopcheck.processes.posix import linux


def describe_machine() -> str:
    system = os.uname()
    return f"{system.sysname} {system.release} {system.machine}"


def open_output_file() -> int:
    """A file without a name. One in memory is safe from a full disk."""
    if (descriptor := linux.open_memory_file()) is None:
        descriptor, name = tempfile.mkstemp()
        Path(name).unlink()
    fcntl.fcntl(descriptor, fcntl.F_SETFL, os.O_APPEND)
    return descriptor


def free_space(folder: Path) -> tuple[float, float]:
    """In bytes, and in files."""
    disk = os.statvfs(folder)
    # Some file systems report no limit as a total of zero.
    return (
        disk.f_bavail * disk.f_frsize if disk.f_blocks else math.inf,
        disk.f_favail if disk.f_files else math.inf,
    )


def replace_file(new: Path, old: Path) -> None:
    new.replace(old)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other runs from changing a file. It is replaced, so the lock is on its folder."""
    folder = os.open(path.resolve().parent, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems cannot lock.
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)
