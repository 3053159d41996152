"""Putting a build of libuv under a program, and making sure that the program uses it."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import CannotStartError
from loopcheck.files import MIB
from loopcheck.processes.preload import preload_name
from loopcheck.processes.process import decode, run_process

# What glibc's loader prints under LD_DEBUG=bindings.
_BINDING = re.compile(rb"binding file (.+) \[\d+\] to (.+) \[\d+\]: normal symbol `uv_run'")
_LOADER_ERROR = re.compile(rb"(?m)^(?!\s*\d+:).+")


def preloading(library: Path) -> dict[str, str]:
    """The variables that load it ahead of a program's own libraries."""
    if not library.is_file():
        raise CannotStartError(f"{library} is not a file; give a shared library, as libuv.so.1")
    return {"LD_PRELOAD": preload_name(library.resolve())}


def check_loaded(library: Path, user: str, command: Sequence[str], env: Mapping[str, str]) -> None:
    """Refuses unless the dynamic loader binds the command's `uv_run` to that library."""
    tracing = {**env, "LD_DEBUG": "bindings", "LD_BIND_NOW": "1"}
    outcome = run_process(command, env=tracing, timeout_s=60, output_limit=64 * MIB)
    bindings = [map(os.fsdecode, pair) for pair in _BINDING.findall(outcome.stderr)]
    # The library itself may go on to another, as a layer over libuv does.
    providers = {Path(to) for source, to in bindings if source != env.get("LD_PRELOAD")}
    complaint = _LOADER_ERROR.search(outcome.stderr)
    if complaint and (outcome.status != 0 or b"cannot be preloaded" in complaint[0]):
        raise CannotStartError(f"{user} cannot use {library}: {decode(complaint[0])}")
    if not providers:
        raise CannotStartError(f"{user} does not link libuv dynamically, so cannot use {library}")
    if others := [path for path in providers if not path.samefile(library)]:
        raise CannotStartError(
            f"{library} is not a libuv: {user} still takes uv_run from {others[0]}"
        )


def overlooked_libuv() -> Path | None:
    """A libuv on LD_LIBRARY_PATH, which loses to the path that is built into the adapter."""
    folders = filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep))
    found = next((path for each in folders if (path := Path(each, "libuv.so.1")).exists()), None)
    if found is None or "LD_PRELOAD" in os.environ:
        return None
    command = [str(layout.program("loopjs")), "--loop", "libuv", "--describe"]
    try:
        check_loaded(found, "", command, {})
    except CannotStartError:
        return found
    return None
