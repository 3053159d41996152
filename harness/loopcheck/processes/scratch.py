"""The fresh folder and the settled environment in which a subject runs."""

import atexit
import functools
import itertools
import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from loopcheck.errors import ScratchError
from loopcheck.files import MIB, remove_tree
from loopcheck.processes import system
from loopcheck.processes.invocation import Invocation

# The caller's settings that could change what a runtime prints or in which order.
_DROPPED_PREFIXES = ("NODE_", "UV_", "LC_", "GTEST_", "BUN_", "CLICOLOR", "LOOPCHECK_NOISE")
_DROPPED = {"FORCE_COLOR", "COLORTERM", "LANGUAGE", "DENO_V8_FLAGS", "DEBUG", "PWD", "TMP", "TEMP"}
_SETTLED = {"LANG": "C", "LC_ALL": "C", "TZ": "UTC", "TERM": "dumb", "NO_COLOR": "1"}

_NEEDED_BYTES = 32 * MIB
_NEEDED_FILES = 2000

_numbers = itertools.count(1)
_making_root = threading.Lock()
# Renaming an emptied folder takes microseconds. Removing it can wait milliseconds for the disk.
_emptied: list[Path] = []


@dataclass(frozen=True, slots=True)
class Script:
    """A program's text, which is written into the scratch folder under `name`."""

    name: str
    text: str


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
    if lasting:
        _root(False)  # For its guard.
    else:
        guard = system.start_guard(root)
        # These run last first.
        atexit.register(guard.communicate)
        atexit.register(guard.kill)
        atexit.register(remove_tree, root)
    # Runtimes look upwards for this file, and must not find a stranger's.
    (root / "package.json").write_text("{}\n")
    return root


def make_scratch(lasting: bool = False) -> Path:
    """A new empty folder. Unless it is lasting, it goes when loopcheck ends, at the latest."""
    with _blaming_the_disk():
        with _making_root:
            folder = _root(lasting) / str(next(_numbers))
        if lasting or not _reuse_as(folder):
            folder.mkdir()
    return folder


def _reuse_as(folder: Path) -> bool:
    try:
        _emptied.pop().rename(folder)
    except (IndexError, OSError):
        return False
    return True


@contextmanager
def scratch_folder(
    script: Script | Path | None, invocation: Invocation, lasting: bool
) -> Iterator[tuple[Path, Path | None]]:
    """Yields a new folder and the script's path. A Script is written into the folder."""
    folder = make_scratch(lasting)
    path = folder / script.name if isinstance(script, Script) else script
    mode = folder.lstat().st_mode
    try:
        with _blaming_the_disk():
            invocation.copy_inputs(folder)
            if isinstance(script, Script):
                (folder / script.name).write_bytes(script.text.encode())
        yield folder, path
    finally:
        if not lasting:
            _release(folder, mode, path if isinstance(script, Script) else None)


def _release(folder: Path, mode: int, script: Path | None) -> None:
    with suppress(OSError):
        if folder.lstat().st_mode == mode:
            if script:
                script.unlink()
            if not any(folder.iterdir()):
                _emptied.append(folder)
                return
    remove_tree(folder)


def has_room(folder: Path) -> bool:
    """Whether the disk could hold all that a case writes."""
    free_bytes, free_files = system.free_space(folder.parent)
    return free_bytes >= _NEEDED_BYTES and free_files >= _NEEDED_FILES


def scratch_error(cause: str) -> ScratchError:
    return ScratchError(
        f"cannot use the scratch folder in {tempfile.gettempdir()}: {cause}. "
        "Make room there, or name another with TMPDIR."
    )


@contextmanager
def _blaming_the_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise scratch_error(error.strerror or str(error)) from None
