"""Reading users' files, and replacing files so that no failure damages the old ones."""

import json
import os
import shutil
import stat
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from loopcheck.errors import LoopcheckError, NewerFormatError
from loopcheck.processes import system

MIB = 1 << 20
_SCRIPT_SIZE_LIMIT = 16 * MIB
STORED_FILE_LIMIT = 256 * MIB


def read_text(path: Path, limit: int = STORED_FILE_LIMIT, errors: str = "strict") -> str:
    """The text with any BOM removed and LF line ends."""
    try:
        with path.open(encoding="utf-8-sig", errors=errors) as file:
            found = os.fstat(file.fileno())
            is_regular = stat.S_ISREG(found.st_mode)
            text = "" if found.st_size > limit else file.read(-1 if is_regular else limit + 1)
    except OSError as error:
        raise LoopcheckError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise LoopcheckError(f"{path} is not UTF-8 text: {error}") from None
    if max(found.st_size, len(text)) > limit:
        raise LoopcheckError(f"{path} is larger than the limit of {limit // MIB} MiB")
    return text


def read_script(path: Path) -> str:
    """A user's script, which a runtime is going to read again. Node takes any bytes in one."""
    if path.exists() and not path.is_file():
        raise LoopcheckError(f"{path} is not a regular file; save the script and give its path")
    return read_text(path, _SCRIPT_SIZE_LIMIT, errors="replace")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, read_text(path))


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise LoopcheckError(f"{path} is not valid TOML: {error}") from None


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    """One of our JSON files, whose `format` this release must know."""
    document = read_json_object(path)
    check_format(path, document.get("format"), newest_format)
    return document


def read_json_object(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise LoopcheckError(f"{path} is truncated or is not JSON: {error}") from None
    if not isinstance(document, dict):
        raise LoopcheckError(f"{path} is not a loopcheck file: it is not a JSON object")
    return document


def check_format(path: Path, found: object, newest: int) -> None:
    if found is None:
        raise LoopcheckError(f"{path} is not a loopcheck file: it has no format number")
    if not isinstance(found, int) or found < 1:
        raise LoopcheckError(f"{path}: its format is {found!r:.40}, not a whole number from 1")
    if found > newest:
        raise NewerFormatError(
            f"{path} has format {found}, and this loopcheck reads up to format {newest}: upgrade it"
        )


def parse_document[Model](
    path: Path, document: dict[str, Any], kind: str, model: type[Model]
) -> Model:
    """Checks that a file is what `loopcheck KIND` writes."""
    from pydantic import TypeAdapter, ValidationError

    if document.get("kind") != kind:
        raise LoopcheckError(f"{path} is not the result of `loopcheck {kind}`")
    try:
        return TypeAdapter(model).validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise LoopcheckError(f"{path} is damaged: {place}: {first['msg']}") from None


def _is_stream(path: Path) -> bool:
    """Whether the path is a device or a pipe, which is never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _own_output(path: Path) -> int | None:
    """Our standard output or error, if the path leads there. It may be a log that holds more."""
    for descriptor in (1, 2):
        with suppress(OSError):
            # Windows gives no number to a pipe or a device.
            if (found := path.stat()).st_ino and os.path.samestat(found, os.fstat(descriptor)):
                return descriptor
    return None


def _sibling(path: Path) -> Path:
    return path.with_name(f".loopcheck-{os.urandom(6).hex()}.tmp")


def check_writable(path: Path) -> None:
    """Refuses an output path before the work that would fill it."""
    if _own_output(path):
        return
    if path.is_dir():
        raise LoopcheckError(f"cannot write {path}: it is a folder")
    if path.exists() and not os.access(path, os.W_OK):
        raise LoopcheckError(f"cannot write {path}: Permission denied")
    if _is_stream(path):
        return
    try:
        trial = _sibling(path.resolve())
        trial.touch()
        trial.unlink()
    except OSError as error:
        missing = isinstance(error, FileNotFoundError) and not path.parent.exists()
        cause = f"there is no folder {path.parent}" if missing else error.strerror
        raise LoopcheckError(f"cannot write {path}: {cause}") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leaves either the old file or the whole new one, even after a kill or on a full disk."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if descriptor := _own_output(path):
            with os.fdopen(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif _is_stream(path):
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise LoopcheckError(f"cannot write {path}: {error.strerror}") from None


def write_table(path: Path, head: dict[str, Any], cases: Mapping[str, Any]) -> None:
    """A JSON object with `cases` by id, one on each line, so that changes read and merge well."""
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(cases[key])}" for key in sorted(cases))
    write_atomically(path, f'{json.dumps(head).removesuffix("}")}, "cases": {{\n{rows}\n}}}}\n')


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _sibling(path)
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            temporary.chmod(path.stat().st_mode)
        system.replace_file(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def remove_tree(root: Path) -> None:
    """Removes what can be removed, even if its owner may not enter or change it."""
    shutil.rmtree(root, ignore_errors=True)
    paths = [root]
    while paths:
        with suppress(OSError):
            found = (path := paths.pop()).lstat()
            is_folder = stat.S_ISDIR(found.st_mode) and not path.is_junction()
            # What a link leads to is not ours to change.
            if is_folder or (stat.S_ISREG(found.st_mode) and found.st_nlink == 1):
                path.chmod(stat.S_IRWXU)
            if is_folder:
                paths += path.iterdir()
    shutil.rmtree(root, ignore_errors=True)
