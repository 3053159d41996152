"""A subject's process, in a job object of its own."""

import re
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from loopcheck.processes.windows.kernel import Job

END_REQUESTS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
SCRATCH_VARIABLES = ("TMPDIR", "TMP", "TEMP")

_CREATE_SUSPENDED = 4
# An exit code among these is an exception that nothing handled. The last is C++'s.
_EXCEPTIONS = (range(0x80000001, 0x80000005), range(0xC0000000, 0xC1000000), [0xE06D7363])
# Backslashes are a path's own. So is an apostrophe, unless a pair encloses the whole word.
_WORD = re.compile(r"""'([^']*)'(?!\S)|((?:"[^"]*"|[^\s"])+)|(")""")


class Child:
    def __init__(
        self,
        command: Sequence[str],
        cwd: Path,
        scratch: Path,
        env: Mapping[str, str],
        outputs: tuple[int, int],
    ) -> None:
        with ExitStack() as ending:
            job = Job()
            ending.callback(job.end)
            self._process = subprocess.Popen(
                command,
                cwd=cwd,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=outputs[0],
                stderr=outputs[1],
                # It must start nothing before it is in the job. With a hidden console of its own,
                # it does not get the Ctrl-C that is meant for us.
                creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
            )
            ending.callback(self._process.kill)
            self.pid = self._process.pid
            job.add(self.pid)
            psutil.Process(self.pid).resume()
            self._ending = ending.pop_all()

    def ends_within(self, milliseconds: int) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(milliseconds / 1000)
        return self._process.returncode is not None

    def end(self) -> int:
        """Ends it and all that it started. Returns its exit code, or the negated exception."""
        self._ending.close()
        code = self._process.wait()
        return -code if any(code in codes for codes in _EXCEPTIONS) else code


def split_command(text: str) -> list[str]:
    words = _WORD.findall(text)
    if any(stray for _, _, stray in words):
        raise ValueError("No closing quotation")
    return [whole or word.replace('"', "") for whole, word, _ in words]


def with_line_feeds(output: bytes) -> bytes:
    """A program that prints in text mode ends its lines with CRLF."""
    return output.replace(b"\r\n", b"\n")
