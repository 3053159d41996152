"""Builds the Tokio adapter, which is in Rust and no part of the default build."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import CannotStartError
from loopcheck.subjects.targets import Target, loop_target

_CRATES = Path("/usr/share/cargo/registry")


@contextmanager
def built(target: Target) -> Iterator[Target]:
    if layout.INSTALLED:
        raise CannotStartError("tokio is built from source, so it runs only from a checkout")
    if shutil.which("cargo") is None or not any(_CRATES.glob("tokio-1.*")):
        raise CannotStartError(
            "the Tokio adapter needs Rust 1.64 or later, and Debian's package of Tokio:\n"
            "  sudo apt-get install --no-install-recommends librust-tokio-dev"
        )
    folder = layout.ROOT / "build" / "tokio"
    command = ["cargo", "build", "--release", "--offline", "--quiet", "--target-dir", str(folder)]
    if subprocess.call(command, cwd=layout.ROOT / "impl" / "adapters" / "tokio") != 0:
        raise CannotStartError("the Tokio adapter's build failed")
    loop = loop_target(target.name, str(folder / "release" / "libtokio_adapter.so"))
    yield replace(target, loop=loop.loop, command=loop.command, native_command=loop.native_command)
