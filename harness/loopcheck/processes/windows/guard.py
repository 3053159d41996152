"""Removing the scratch root of a harness that was killed. Its jobs end its subjects.

The guard waits for the end of a pipe that only the harness holds.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from loopcheck import layout

_PROGRAM = f"import sys; sys.stdin.read(); from {__name__} import sweep; sweep(sys.argv[1])"
_DYING_S = 10


def start_guard(root: Path) -> subprocess.Popen[bytes]:
    """Kill the guard before ending in good order."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, root],
        cwd=root.anchor,
        env={**os.environ, "PYTHONPATH": str(layout.PACKAGE.parent)},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )


def sweep(root: str) -> None:
    from loopcheck.files import remove_tree

    # A subject that is still dying holds its folder.
    deadline = time.monotonic() + _DYING_S
    while Path(root).exists() and time.monotonic() < deadline:
        remove_tree(Path(root))
        time.sleep(0.05)
