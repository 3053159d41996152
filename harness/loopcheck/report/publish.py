"""Putting a site in its folder without harming an earlier site or anyone's other files."""

import json
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from loopcheck.errors import LoopcheckError
from loopcheck.files import read_json

MANIFEST = ".loopcheck-site.json"
_FORMAT = 1


def publish(files: Mapping[str, str | bytes], folder: Path) -> None:
    """Nothing is replaced until everything is written. Only a report's own files ever go."""
    if folder.exists() and not folder.is_dir():
        raise LoopcheckError(f"cannot write the site to {folder}: it is not a folder")
    earlier = _earlier_files(folder)
    for name in files:
        if name not in earlier and (folder / name).exists():
            raise LoopcheckError(f"{folder / name} is not from a report: choose another folder")
    # The manifest goes first and names the old files too, in case a kill comes among the renames.
    contents = {MANIFEST: _manifest(earlier | set(files)), **files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".loopcheck-", dir=folder) as staging:
            staged = [Path(staging, str(number)) for number in range(len(contents) + 1)]
            for path, content in zip(
                staged, [*contents.values(), _manifest(set(files))], strict=True
            ):
                path.write_bytes(content.encode() if isinstance(content, str) else content)
            for parent in {(folder / name).parent for name in files}:
                parent.mkdir(parents=True, exist_ok=True)
            for path, name in zip(staged, contents, strict=False):
                path.replace(folder / name)
            for name in earlier - set(files):
                _remove(folder, name)
            staged[-1].replace(folder / MANIFEST)
    except OSError as error:
        raise LoopcheckError(f"cannot write the site to {folder}: {error.strerror}") from None


def _manifest(names: set[str]) -> str:
    return json.dumps({"format": _FORMAT, "kind": "site", "files": sorted(names)})


def _earlier_files(folder: Path) -> set[str]:
    if not (folder / MANIFEST).exists():
        return set()
    names = read_json(folder / MANIFEST, _FORMAT).get("files")
    if not isinstance(names, list) or not all(map(_is_inside, names)):
        raise LoopcheckError(f"{folder / MANIFEST} is damaged: remove the site and build it again")
    return set(names)


def _is_inside(name: object) -> bool:
    # Windows has every way out of a folder that POSIX has, and more.
    path = PureWindowsPath(name) if isinstance(name, str) else None
    return path is not None and not path.anchor and ".." not in path.parts


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
