"""`loopcheck exec`: the program takes this process's place, so nothing needs passing on."""

import os
import shutil
import signal
import stat
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.processes.process import decode, describe_status
from loopcheck.subjects.layer import backends, layer_environment, linked_libuv

# Linux reads so much of a script's first line, and follows so many such lines.
_SHEBANG_BYTES, _SHEBANG_DEPTH = 256, 5
_MAKE_A_LOOP = "import ctypes, sys; ctypes.CDLL(sys.argv[1]); ctypes.CDLL(None).uv_default_loop()"


def exec_on_refloop(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", show_default=False)],
    target: Annotated[
        str,
        typer.Option(
            metavar="BACKEND",
            envvar="REFLOOP_BACKEND",
            help="epoll, io_uring or poll; or kqueue or ports, which are emulated.",
        ),
    ] = "epoll",
) -> NoReturn:
    """Run a program that links libuv dynamically, such as Node, on refloop."""
    backend = target.removeprefix("node+")
    if backend not in backends():
        raise LoopcheckError(
            f"unknown backend '{target}'; the backends are {', '.join(backends())}"
        )
    layer = layer_environment(backend)
    program = _find(command[0])
    binary = _binary_behind(program)
    libuv = linked_libuv(binary)
    if _changes_identity(binary):
        raise CannotStartError(f"{binary} is set-user-ID or set-group-ID, so it takes no preload")

    env = _starting_environment()
    layer["LD_PRELOAD"] = ":".join(filter(None, [layer["LD_PRELOAD"], env.get("LD_PRELOAD")]))
    _try_layer(libuv, {**env, **layer}, command[0])
    # Python ignores these for itself.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execve(program, command, {**env, **layer})


def _find(name: str) -> Path:
    found = shutil.which(name)
    if found is None:
        cause = "it is not an executable file" if os.path.lexists(name) else "it was not found"
        raise CannotStartError(f"cannot start {name}: {cause}")
    return Path(found).absolute()


def _binary_behind(program: Path) -> Path:
    """The interpreter, if the program is a script, as npm is."""
    for _ in range(_SHEBANG_DEPTH):
        with program.open("rb") as file:
            line = file.readline(_SHEBANG_BYTES)
        words = os.fsdecode(line[2:]).split() if line.startswith(b"#!") else []
        if not words:
            break
        if Path(words[0]).name == "env":
            words = [word for word in words[1:] if word[0] != "-" and "=" not in word] or words
        program = _find(words[0])
    return program


def _changes_identity(binary: Path) -> bool:
    info = binary.stat()
    return bool(
        (info.st_mode & stat.S_ISUID and info.st_uid != os.getuid())
        or (info.st_mode & stat.S_ISGID and info.st_gid != os.getgid())
    )


def _starting_environment() -> dict[str, str]:
    """Without the locale that Python gives itself where there is none."""
    env = {name: value for name, value in os.environ.items() if name != "LC_CTYPE"}
    for entry in os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0"):
        if entry.startswith("LC_CTYPE="):
            env["LC_CTYPE"] = entry.partition("=")[2]
    return env


def _try_layer(libuv: Path, env: Mapping[str, str], name: str) -> None:
    """Lets the layer judge that libuv and the backend, before the program has done anything."""
    trial = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _MAKE_A_LOOP, libuv],
        env={**env, "REFLOOP_VERBOSE": "", "LSAN_OPTIONS": "detect_leaks=0"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if trial.returncode != 0:
        reason = decode(trial.stderr).strip().rpartition("\n")[2].removeprefix("refloop-uv: ")
        raise CannotStartError(
            f"cannot run {name} on refloop: {reason or describe_status(trial.returncode)}"
        )
