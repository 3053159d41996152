"""A subject's process, in a process group of its own."""

import os
import select
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from loopcheck.processes.posix import linux
from loopcheck.processes.posix.orphans import end_strays, reap_orphans

END_REQUESTS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
SCRATCH_VARIABLES = ("TMPDIR",)


class Child:
    def __init__(
        self,
        command: Sequence[str],
        cwd: Path,
        scratch: Path,
        env: Mapping[str, str],
        outputs: tuple[int, int],
    ) -> None:
        self._scratch = scratch
        self._process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=outputs[0],
            stderr=outputs[1],
            # Besides giving it a process group, this keeps it from the caller's terminal.
            start_new_session=True,
        )
        self.pid = self._process.pid
        self._descriptor = linux.open_process(self.pid)

    def ends_within(self, milliseconds: int) -> bool:
        if self._descriptor is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(milliseconds / 1000)
            return self._process.returncode is not None
        waker = select.poll()
        waker.register(self._descriptor, select.POLLIN)
        return bool(waker.poll(milliseconds))

    def end(self) -> int:
        """Ends it and all that it started. Returns its exit status, or the negated signal."""
        if self._descriptor is not None:
            os.close(self._descriptor)
        # A group's id is not given out again while it has a member.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        status = self._process.wait()
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-self.pid, 0)
        end_strays(self._scratch)
        reap_orphans()
        return status


def with_line_feeds(output: bytes) -> bytes:
    return output
