"""Cleaning up after a harness that was killed: its subjects, their daemons and its scratch root.

A shell waits for the end of a pipe that only the harness holds, and then runs `sweep`.
"""

import os
import resource
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from loopcheck import layout
from loopcheck.processes.posix.orphans import folders_of, mark_unrelated

# Linux no longer applies this limit, but hands it down through setsid, a new environment and a
# change of folder. An unlikely value for it therefore marks every descendant.
_RLIMIT_LOCKS = 10
_LEAST_MARK = 1 << 40
_PROGRAM = f"import sys; from {__name__} import sweep; sweep(*sys.argv[1:])"


def start_guard(root: Path) -> subprocess.Popen[bytes]:
    """Kill the guard before ending in good order."""
    mark = _LEAST_MARK + int.from_bytes(os.urandom(5))
    python = [sys.executable, "-P", "-c", _PROGRAM, str(root), str(mark)]
    guard = subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _; exec "$@"', "guard", *python],
        cwd="/",
        env={**os.environ, "PYTHONPATH": str(layout.PACKAGE.parent)},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    mark_unrelated(guard.pid)
    if sys.platform == "linux":
        with suppress(ValueError):
            resource.setrlimit(_RLIMIT_LOCKS, (mark, resource.getrlimit(_RLIMIT_LOCKS)[1]))
    return guard


def sweep(folder: str, mark: str) -> None:
    import psutil

    from loopcheck.files import remove_tree

    root = Path(folder)

    def is_ours(process: psutil.Process) -> bool:
        with suppress(psutil.Error, OSError):
            if sys.platform == "linux" and process.rlimit(_RLIMIT_LOCKS)[0] == int(mark):
                return True
        return any(each.parent == root for each in folders_of(process.pid))

    killed: set[psutil.Process] = set()
    while found := [each for each in psutil.process_iter() if each not in killed and is_ours(each)]:
        for process in found:
            with suppress(psutil.Error):
                process.kill()
        killed.update(found)
    # One that is still dying could yet make a file.
    remove_tree(root)
    psutil.wait_procs(killed, timeout=1)
    remove_tree(root)
