"""Running one process that may be broken in any way: it is bounded in time and in output."""

import math
import signal
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from loopcheck.errors import CannotStartError
from loopcheck.files import MIB, remove_tree
from loopcheck.processes import system
from loopcheck.processes.invocation import Invocation
from loopcheck.processes.output import Output, OutputFile, OutputPipe
from loopcheck.processes.parallel import raise_if_cancelled
from loopcheck.processes.scratch import Script as Script
from loopcheck.processes.scratch import base_environment, has_room, scratch_folder

DEFAULT_TIMEOUT_S = 10.0
OUTPUT_LIMIT = MIB
PLACEHOLDER = "{}"
_LOOK_EVERY_MS = 20
_LEAST_WINDOWS_EXCEPTION = 0x80000000

type Ending = Literal["exit", "timeout", "flood"]


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    status: int  # The exit status, or the negated number of the fatal signal or Windows exception.
    stdout: bytes
    stderr: bytes
    seconds: float
    scratch: Path  # No longer its own, unless it was to be kept.
    had_room: bool = True  # If not, a full disk may be why it failed.


def run_process(
    command: Sequence[str],
    script: Script | Path | None = None,
    *,
    env: Mapping[str, str] | None = None,
    timeout_s: float = DEFAULT_TIMEOUT_S,
    cpu_limit_s: float = math.inf,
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
                ending = _watch(child, (stdout, stderr), timeout_s, cpu_limit_s, output_limit)
                seconds = time.monotonic() - started
            finally:
                status = child.end()
            printed = system.with_line_feeds(stdout.read(output_limit))
            complained = system.with_line_feeds(stderr.read(output_limit))
            return Outcome(ending, status, printed, complained, seconds, scratch, has_room(scratch))

    for kind in (OutputFile, OutputPipe):
        with closing(kind()) as stdout, closing(OutputFile()) as stderr:
            outcome = attempt(stdout, stderr)
            if stdout.is_whole():
                break
            if keep:
                remove_tree(outcome.scratch)
    return outcome


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    if -status >= _LEAST_WINDOWS_EXCEPTION:
        return f"exception 0x{-status:X}"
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
) -> system.Child:
    env = {**base_environment(), **dict.fromkeys(system.SCRATCH_VARIABLES, str(scratch)), **env}
    try:
        return system.Child(command, cwd, scratch, env, (stdout.writer, stderr.writer))
    except OSError as error:
        raise CannotStartError(f"cannot start {command[0]}: {error.strerror}") from None


def _watch(
    child: system.Child,
    outputs: Sequence[Output],
    timeout_s: float,
    cpu_limit_s: float,
    output_limit: int,
) -> Ending:
    started = time.monotonic()
    while True:
        ended = child.ends_within(_LOOK_EVERY_MS)
        if sum(output.size() for output in outputs) > output_limit:
            return "flood"
        if ended:
            return "exit"
        waited_s = time.monotonic() - started
        if waited_s > timeout_s or (waited_s > cpu_limit_s and _cpu_s(child) > cpu_limit_s):
            return "timeout"
        raise_if_cancelled()


def _cpu_s(child: system.Child) -> float:
    import psutil  # Few processes last long enough to get here.

    with suppress(psutil.Error):
        times = psutil.Process(child.pid).cpu_times()
        return float(times.user + times.system)
    return 0
