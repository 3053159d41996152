"""Running one process that may be broken in any way: it is bounded in time and in output."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from loopcheck.errors import CannotStartError
from loopcheck.files import MIB, remove_tree
from loopcheck.processes import linux
from loopcheck.processes.children import end_strays, reap_orphans
from loopcheck.processes.invocation import Invocation
from loopcheck.processes.output import Output, OutputFile, OutputPipe
from loopcheck.processes.parallel import raise_if_cancelled
from loopcheck.processes.scratch import Script as Script
from loopcheck.processes.scratch import base_environment, has_room, scratch_folder

DEFAULT_TIMEOUT_S = 10.0
OUTPUT_LIMIT = MIB
PLACEHOLDER = "{}"
_LOOK_EVERY_MS = 20

type Ending = Literal["exit", "timeout", "flood"]


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    status: int  # The exit status, or the negated number of the fatal signal.
    stdout: bytes
    stderr: bytes
    seconds: float
    scratch: Path  # Gone, unless it was to be kept.
    had_room: bool = True  # If not, a full disk may be why it failed.


def run_process(
    command: Sequence[str],
    script: Script | Path | None = None,
    *,
    env: Mapping[str, str] | None = None,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    output_limit: int = OUTPUT_LIMIT,
    keep: bool = False,
    invocation: Invocation | None = None,
) -> Outcome:
    """Runs `command` in a fresh scratch folder with no input and its output sent to files.

    "{}" in the command or in `env` stands for the script's path; a Path is run where it is. When
    this returns or raises, the process and all that it started have ended. Any thread may call it.
    """
    given = invocation or Invocation()

    def attempt(stdout: Output, stderr: Output) -> Outcome:
        raise_if_cancelled()
        with scratch_folder(script, given, lasting=keep) as (scratch, path):
            words, variables = _filled_in(command, env or {}, path)
            started = time.monotonic()
            words, cwd = [*words, *given.arguments], given.cwd or scratch
            child = _spawn(words, cwd, scratch, variables, stdout, stderr)
            try:
                ending = _watch(child.pid, (stdout, stderr), started + timeout_s, output_limit)
                seconds = time.monotonic() - started
            finally:
                _end_group(child)
                end_strays(str(scratch))
                reap_orphans()
            printed, complained = stdout.read(output_limit), stderr.read(output_limit)
            return Outcome(
                ending, child.returncode, printed, complained, seconds, scratch, has_room(scratch)
            )

    for kind in (OutputFile, OutputPipe):
        with closing(kind()) as stdout, closing(OutputFile()) as stderr:
            outcome = attempt(stdout, stderr)
            if stdout.is_whole():
                break
            remove_tree(outcome.scratch)
    return outcome


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    with suppress(ValueError):
        return f"signal {signal.Signals(-status).name}"
    return f"signal {-status}"


def decode(output: bytes) -> str:
    return output.decode(errors="backslashreplace")


def _filled_in(
    command: Sequence[str], env: Mapping[str, str], script: Path | None
) -> tuple[Sequence[str], Mapping[str, str]]:
    if script is None:
        return command, env
    path = str(script.absolute())
    env = {name: path if value == PLACEHOLDER else value for name, value in env.items()}
    # Where the placeholder stands alone, braces inside other words are the user's own code.
    if PLACEHOLDER in command:
        return [path if word == PLACEHOLDER else word for word in command], env
    return [word.replace(PLACEHOLDER, path) for word in command], env


def _spawn(
    command: Sequence[str],
    cwd: Path,
    scratch: Path,
    env: Mapping[str, str],
    stdout: Output,
    stderr: Output,
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            cwd=cwd,
            env={**base_environment(), "TMPDIR": str(scratch), **env},
            stdin=subprocess.DEVNULL,
            stdout=stdout.writer,
            stderr=stderr.writer,
            # Besides giving it a process group, this keeps it from the caller's terminal.
            start_new_session=True,
        )
    except OSError as error:
        raise CannotStartError(f"cannot start {command[0]}: {error.strerror}") from None


def _watch(pid: int, outputs: Sequence[Output], deadline: float, output_limit: int) -> Ending:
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
            if sum(output.size() for output in outputs) > output_limit:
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
