"""Naming a library for LD_PRELOAD, which splits at spaces and colons and has no quoting."""

import functools
import hashlib
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from loopcheck.errors import CannotStartError

_SEPARATOR = re.compile(r"[ :]")


@functools.cache
def preload_name(library: Path) -> str:
    """Its path, or one through a link that stays, since `exec`'s program outlives loopcheck."""
    if not _SEPARATOR.search(str(library)):
        return str(library)
    if _SEPARATOR.search(library.name):
        return str(_link_to(library))
    # Going through the folder keeps the library's $ORIGIN right.
    return str(_link_to(library.parent) / library.name)


def _link_to(path: Path) -> Path:
    # TMPDIR may have a space too.
    links = Path(f"/tmp/loopcheck-links-{os.getuid()}")
    links.mkdir(mode=0o755, exist_ok=True)
    info = links.lstat()
    if not stat.S_ISDIR(info.st_mode) or info.st_uid != os.getuid() or info.st_mode & 0o022:
        raise CannotStartError(f"{links} must be a folder that only you can write to")
    for earlier in links.iterdir():
        with suppress(OSError):
            if not earlier.exists():
                earlier.unlink()
    link = links / hashlib.sha256(bytes(path)).hexdigest()[:16]
    with suppress(FileExistsError):
        link.symlink_to(path)
    return link
