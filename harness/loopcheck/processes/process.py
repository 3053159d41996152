"""Running one process that may be broken in any way: it is bounded in time and in output."""

import fcntl
import os
import select
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from loopcheck.errors import CannotStartError
from loopcheck.files import MIB
from loopcheck.processes import linux
from loopcheck.processes.children import end_strays, guarded, reap_orphans
from loopcheck.processes.parallel import raise_if_cancelled
from loopcheck.processes.scratch import base_environment, make_scratch, remove_scratch

DEFAULT_TIMEOUT_S = 10.0
OUTPUT_LIMIT = MIB
PLACEHOLDER = "{}"
_LOOK_EVERY_MS = 20

type Ending = Literal["exit", "timeout", "flood"]


@dataclass(frozen=True, slots=True)
class Script:
    """A program's text, which is written into the scratch folder under `name`."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    status: int  # The exit status, or the negated number of the fatal signal.
    stdout: bytes
    stderr: bytes
    seconds: float
    scratch: Path  # Gone, unless it was to be kept.


def run_process(
    command: Sequence[str],
    script: Script | Path | None = None,
    *,
    env: Mapping[str, str] | None = None,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    output_limit: int = OUTPUT_LIMIT,
    keep: bool = False,
) -> Outcome:
    """Runs `command` in a fresh scratch folder with no input and its output sent to files.

    "{}" in the command or in `env` stands for the script's path; a Path is run where it is. When
    this returns or raises, the process and all that it started have ended. Any thread may call it.
    """
    raise_if_cancelled()
    scratch = make_scratch(lasting=keep)
    copy = None
    stdout, stderr = _output_file(), _output_file()
    try:
        if isinstance(script, Script):
            copy = scratch / script.name
            copy.write_bytes(script.text.encode())
            script = copy
        env = env or {}
        if script is not None:
            path = str(script.absolute())
            command = _filled_in(command, path)
            env = {name: path if value == PLACEHOLDER else value for name, value in env.items()}
        started = time.monotonic()
        child = _spawn(command, str(scratch), env, stdout, stderr)
        try:
            with guarded(child.pid, slot=stdout):
                ending = _watch(child.pid, (stdout, stderr), started + timeout_s, output_limit)
            seconds = time.monotonic() - started
        finally:
            _end_group(child)
            end_strays(str(scratch))
            reap_orphans()
        printed, complained = _read(stdout, output_limit), _read(stderr, output_limit)
        return Outcome(ending, child.returncode, printed, complained, seconds, scratch)
    finally:
        os.close(stdout)
        os.close(stderr)
        if not keep:
            remove_scratch(scratch, copy)


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    with suppress(ValueError):
        return f"signal {signal.Signals(-status).name}"
    return f"signal {-status}"


def decode(output: bytes) -> str:
    return output.decode(errors="backslashreplace")


def _filled_in(command: Sequence[str], path: str) -> list[str]:
    # Where the placeholder stands alone, braces inside other words are the user's own code.
    if PLACEHOLDER in command:
        return [path if word == PLACEHOLDER else word for word in command]
    return [word.replace(PLACEHOLDER, path) for word in command]


def _output_file() -> int:
    # Node writes to a file synchronously, and a file in memory is safe from a full disk.
    if (descriptor := linux.open_memory_file()) is None:
        descriptor, name = tempfile.mkstemp()
        Path(name).unlink()
    fcntl.fcntl(descriptor, fcntl.F_SETFL, os.O_APPEND)
    return descriptor


def _read(descriptor: int, limit: int) -> bytes:
    return os.pread(descriptor, min(os.fstat(descriptor).st_size, limit), 0)


def _spawn(
    command: Sequence[str], scratch: str, env: Mapping[str, str], stdout: int, stderr: int
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            cwd=scratch,
            env={**base_environment(), "TMPDIR": scratch, **env},
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            # Besides giving it a process group, this keeps it from the caller's terminal.
            start_new_session=True,
        )
    except OSError as error:
        raise CannotStartError(f"cannot start {command[0]}: {error.strerror}") from None


def _watch(pid: int, outputs: Sequence[int], deadline: float, output_limit: int) -> Ending:
    """Waits for the process without reaping it, so that its group's id stays ours."""
    waker = select.poll()
    if (handle := linux.open_process(pid)) is not None:
        waker.register(handle, select.POLLIN)
    pause_ms = 1 if handle is None else _LOOK_EVERY_MS
    try:
        while True:
            ended = waker.poll(pause_ms) or os.waitid(
                os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT
            )
            if sum(os.fstat(output).st_size for output in outputs) > output_limit:
                return "flood"
            if ended:
                return "exit"
            if time.monotonic() > deadline:
                return "timeout"
            raise_if_cancelled()
    finally:
        if handle is not None:
            os.close(handle)


def _end_group(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-child.pid, 0)
