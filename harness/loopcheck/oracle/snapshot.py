"""A start-up snapshot, which halves the cost of the noisy runs.

Node's own builds start from a snapshot of its bootstrap. conda-forge's do not, so we make that
snapshot, from an empty script. A run without noise never uses it, and all others must agree with
that run.
"""

import threading
from dataclasses import replace

from loopcheck.oracle.profiles import ProfileInfo
from loopcheck.processes.process import Script
from loopcheck.processes.scratch import make_scratch
from loopcheck.subjects.targets import Target

# Older versions cannot build a snapshot.
_FIRST_MAJOR_VERSION = 18


class StartupSnapshot:
    def __init__(self, node: Target, version: ProfileInfo) -> None:
        usable = version.os == "linux" and version.major >= _FIRST_MAJOR_VERSION
        self._node = node
        self._flags: list[str] | None = None if usable else []
        self._building = threading.Lock()

    def flags(self) -> list[str]:
        """What makes Node start from the snapshot, which the first call builds."""
        with self._building:
            if self._flags is None:
                self._flags = self._build()
            return self._flags

    def _build(self) -> list[str]:
        snapshot = make_scratch() / "node.blob"
        flags = ["--snapshot-blob", str(snapshot)]
        *start, last = self._node.command
        builder = replace(self._node, command=(*start, *flags, "--build-snapshot", last))
        built = builder.run(Script("empty.js", "")).status == 0 and snapshot.exists()
        return flags if built else []
