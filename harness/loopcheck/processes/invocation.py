"""The working folder and the arguments of a user's own script."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from loopcheck.errors import LoopcheckError
from loopcheck.files import MIB

_INPUT_BYTES_LIMIT = 64 * MIB
_INPUT_FILES_LIMIT = 1000
_QUOTED = re.compile(r"""(?=["'`]([^"'`\n]{1,255})["'`])""")
_MODULE = re.compile(r"""\b(?:require|import|from)\s*\(?\s*["'][^"'\n]*["']""")


@dataclass(frozen=True, slots=True)
class Invocation:
    cwd: Path | None = None  # None for a fresh scratch folder.
    arguments: Sequence[str] = ()
    inputs: Sequence[tuple[Path, Path]] = ()  # Each file's origin, and its place in that folder.

    def copy_inputs(self, scratch: Path) -> None:
        for origin, place in self.inputs:
            (scratch / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(origin, scratch / place)


def invocation_for(
    script: Path, source: str, cwd: Path | None, arguments: Sequence[str] | None
) -> Invocation:
    """Without `cwd`, each run gets its own copy of the files that the script or its arguments name.

    A script that is run many times then finds its input, and cannot harm the user's files.
    """
    arguments = arguments or ()
    if cwd is not None:
        return Invocation(cwd.absolute(), arguments)
    inputs: dict[Path, Path] = {}
    size = 0
    values = [word.rpartition("=")[2] for word in arguments]
    for place in map(Path, {*_QUOTED.findall(_MODULE.sub("", source)), *values}):
        if not place.parts or place.anchor or ".." in place.parts:
            continue
        root = next((each for each in (Path.cwd(), script.parent) if _exists(each / place)), None)
        if root is None:
            continue
        found = root / place
        for origin in filter(Path.is_file, found.rglob("*") if found.is_dir() else [found]):
            inputs[origin.relative_to(root)] = origin
            size += origin.stat().st_size
            if size > _INPUT_BYTES_LIMIT or len(inputs) > _INPUT_FILES_LIMIT:
                raise LoopcheckError(
                    f"the script names {place}, which is too large to copy for each run; "
                    "choose a working folder with --cwd DIR"
                )
    return Invocation(None, arguments, [(origin, place) for place, origin in inputs.items()])


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # Any text may come here, such as one too long for a name.
        return False
