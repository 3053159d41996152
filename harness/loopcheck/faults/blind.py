"""Blind sets: faults that were written without seeing the cases, and are then frozen."""

import re
from dataclasses import dataclass
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.faults.mutations import digest
from loopcheck.faults.results import Blind, Subject, read_campaign
from loopcheck.files import read_text

SUPPORT = layout.ROOT / "harness" / "faults"
SETS = SUPPORT / "blind"
_SUBJECTS: dict[str, Subject] = {".cpp": "loop", ".cjs": "node"}
_FAULT = re.compile(r"^((?://.*\n)*)(?:FAULT|fault)\(\s*['\"]?([\w-]+)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class BlindFault:
    name: str
    about: str
    file: Path

    @property
    def id(self) -> str:
        return f"{self.file.stem}/{self.name}"


@dataclass(frozen=True, slots=True)
class BlindSet:
    name: str
    subject: Subject
    digest: str
    files: list[Path]
    faults: list[BlindFault]
    first_try_path: Path

    def first_try(self) -> Blind | None:
        """The set's first result, finished or not. The set must not have changed since."""
        if not self.first_try_path.exists():
            return None
        first = read_campaign(self.first_try_path, Blind)
        if first.digest != self.digest:
            raise LoopcheckError(
                f"the set {self.name} has changed since its first try, in {self.first_try_path}: "
                "put new or changed faults in a new set"
            )
        return first


def load_set(name: str) -> BlindSet:
    """One of the project's sets, or a path to a folder, which then holds its own first try."""
    is_path = "/" in name
    folder = Path(name).resolve() if is_path else SETS / name
    if not folder.is_dir():
        known = ", ".join(sorted(each.name for each in SETS.glob("*/"))) or "none yet"
        raise LoopcheckError(f"there is no blind set '{name}'; the sets are: {known}")
    files = sorted(path for path in folder.iterdir() if path.suffix in _SUBJECTS)
    if len({path.suffix for path in files}) != 1:
        raise LoopcheckError(f"{folder} must hold either .cpp files or .cjs files")
    texts = {path: read_text(path) for path in files}
    faults: dict[str, BlindFault] = {}
    for path, text in texts.items():
        for comment, fault in _FAULT.findall(text):
            if not comment:
                raise LoopcheckError(f"{path}: {fault} needs a comment above it that describes it")
            if fault in faults:
                raise LoopcheckError(f"{folder} has two faults named {fault}")
            faults[fault] = BlindFault(fault, " ".join(comment.replace("//", "").split()), path)
    if not faults:
        raise LoopcheckError(f"there is no fault in {folder}")
    # Without white space, so that a formatter's new release does not unfreeze the set.
    content = "\n".join(path.name + "".join(text.split()) for path, text in texts.items())
    first_try = folder / "first-try.json" if is_path else layout.RESULTS / "blind" / f"{name}.json"
    subject = _SUBJECTS[files[0].suffix]
    return BlindSet(folder.name, subject, digest(content), files, [*faults.values()], first_try)
