"""The fresh folder and the settled environment in which a subject runs."""

import atexit
import functools
import itertools
import os
import shutil
import tempfile
import threading
from pathlib import Path

# The caller's settings that could change what a runtime prints or in which order.
_DROPPED_PREFIXES = ("NODE_", "UV_", "LC_", "GTEST_", "BUN_", "CLICOLOR", "LOOPCHECK_NOISE")
_DROPPED = {"FORCE_COLOR", "COLORTERM", "LANGUAGE", "DENO_V8_FLAGS", "DEBUG", "PWD", "TMP", "TEMP"}
_SETTLED = {"LANG": "C", "LC_ALL": "C", "TZ": "UTC", "TERM": "dumb", "NO_COLOR": "1"}

_numbers = itertools.count(1)
_making_root = threading.Lock()


@functools.cache
def base_environment() -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in _DROPPED
        and not name.startswith(_DROPPED_PREFIXES)
        and not name.lower().endswith("_proxy")
    }
    return kept | _SETTLED


@functools.cache
def _root(lasting: bool) -> Path:
    root = Path(tempfile.mkdtemp(prefix="loopcheck-")).resolve()
    # Runtimes look upwards for this file, and must not find a stranger's.
    (root / "package.json").write_text("{}\n")
    if not lasting:
        atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root


def make_scratch(lasting: bool = False) -> Path:
    """A new empty folder. Unless it is lasting, it goes when loopcheck ends, at the latest."""
    with _making_root:
        folder = _root(lasting) / str(next(_numbers))
    folder.mkdir()
    return folder


def remove_scratch(folder: Path, script: Path | None) -> None:
    try:
        # Most cases leave nothing, and this is several times quicker than a walk.
        if script is not None:
            script.unlink()
        folder.rmdir()
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
