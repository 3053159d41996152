"""The machine and its files."""

import hashlib
import math
import os
import shutil
import sys
import tempfile
import time
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from loopcheck.processes.windows.kernel import mutex

_REPLACE_ATTEMPTS = 40


def describe_machine() -> str:
    version = ".".join(map(str, sys.getwindowsversion()[:3]))
    return f"Windows {version} {os.environ.get('PROCESSOR_ARCHITECTURE', '')}".rstrip()


def open_output_file() -> int:
    """A file that goes when its last handle is closed."""
    with tempfile.TemporaryFile(buffering=0) as file:
        return os.dup(file.fileno())


def free_space(folder: Path) -> tuple[float, float]:
    """In bytes, and in files."""
    return shutil.disk_usage(folder).free, math.inf


def replace_file(new: Path, old: Path) -> None:
    """An open file cannot be replaced, and another run or a virus scanner may be reading it."""
    for _ in range(_REPLACE_ATTEMPTS):
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(0.05)
    new.replace(old)


def locked(path: Path) -> AbstractContextManager[None]:
    """Keeps other runs from changing a file."""
    digest = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()
    return mutex(f"loopcheck-{digest}")
