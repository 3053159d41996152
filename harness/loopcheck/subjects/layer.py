"""Programs on refloop by way of the libuv layer: the `node+BACKEND` targets."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import CannotStartError
from loopcheck.processes.preload import preload_name
from loopcheck.processes.process import decode, run_process
from loopcheck.subjects.targets import Target, target_entries

_PREFIX = "node+"
_LIBRARY_LINE = re.compile(r"(?m)^\t(?:\S+ => )?(/.*) \(0x[0-9a-f]+\)$")
_MISSING_LINE = re.compile(r"(?m)^\t(\S+) => not found$")
_SANITIZER = re.compile(r"lib[at]san\.so")


def backends() -> list[str]:
    return [name.removeprefix(_PREFIX) for name in target_entries() if name.startswith(_PREFIX)]


def layer_library(backend: str) -> Path:
    """The build of the layer that has this backend."""
    emulated = target_entries()[_PREFIX + backend].evidence == "emulated"
    path = layout.build() / "lib" / f"librefloop-uv{'-emulated' if emulated else ''}.so"
    if not path.is_file():
        raise CannotStartError(f"the libuv layer is not built: there is no {path}")
    return path


def layer_environment(backend: str) -> dict[str, str]:
    """The variables that put a program on the layer."""
    library = layer_library(backend).resolve()
    # A build with a sanitizer starts only if the sanitizer's library comes first.
    sanitizers = [path for path in shared_libraries(library) if _SANITIZER.match(path.name)]
    preload = ":".join(map(preload_name, [*sanitizers, library]))
    return {"LD_PRELOAD": preload, "REFLOOP_BACKEND": backend}


def shared_libraries(program: Path) -> list[Path]:
    """What the dynamic loader would load with it, which is nothing for a static program."""
    listing = os.fsdecode(
        subprocess.run(
            ["ldd", program],
            env={**os.environ, "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        ).stdout
    )
    if missing := _MISSING_LINE.search(listing):
        raise CannotStartError(f"{program} needs {missing[1]}, which was not found")
    return [Path(path) for path in _LIBRARY_LINE.findall(listing)]


def linked_libuv(program: Path) -> Path:
    """The shared libuv that the program links, without which a preload would do nothing."""
    for path in shared_libraries(program.resolve()):
        if re.match(r"libuv(-\w+)?\.so", path.name):
            return path
    raise CannotStartError(
        f"{program} does not link libuv dynamically, so it cannot run on refloop. Official builds "
        "of Node link libuv statically; conda-forge's and most distributions' do not."
    )


@contextmanager
def node_on_backend(target: Target) -> Iterator[Target]:
    """Puts Node on the backend that the target is named for, and has the layer confirm it."""
    backend, node = target.name.removeprefix(_PREFIX), target.command[0]
    env = {**target.env, **layer_environment(backend)}
    outcome = run_process([node, "-e", "0"], env={**env, "REFLOOP_VERBOSE": "1"}, timeout_s=60)
    said = decode(outcome.stderr[-2000:]).strip()
    if outcome.status != 0:
        raise CannotStartError(f"cannot use {target.name}: {said or f'{node} failed'}")
    if f"refloop-uv: a loop runs on {backend}," not in said:
        linked_libuv(Path(node))
        raise CannotStartError(f"cannot use {target.name}: {node} made no loop on {backend}")
    yield replace(target, env=env)
