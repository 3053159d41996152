"""What a fuzzing run found, and the files that keep it. docs/fuzzing.md describes them."""

import json
import re
import shutil
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from loopcheck.files import write_atomically
from loopcheck.oracle.profiles import ProfileInfo
from loopcheck.runs.results import Verdict
from loopcheck.subjects.targets import Evidence

FORMAT = 1

# How far a program was shrunk. "racy": Node has no one trace for the smallest that was found.
type Shrinking = Literal["finished", "out of time", "racy", "interrupted"]


@dataclass(frozen=True, slots=True)
class Finding:
    """A program that Node must run in one way, and that a target ran in another."""

    target: str
    seed: int
    index: int
    verdict: Verdict
    detail: str
    signature: str  # What lists it in a file of known failures.
    shrinking: Shrinking
    file: str  # The program's file name, whose ending tells the kind of module.
    program: str
    original: str  # The program as it was generated.
    expected: list[str]
    expected_status: int
    trace: list[str]
    status: int | None  # None if it had to be ended.
    skipped: int  # The equal lines that both traces leave out at their start.
    stderr: str


@dataclass(slots=True)
class Tally:
    """How one target fared."""

    name: str
    version: str
    evidence: Evidence
    programs: int = 0  # Those it was judged on.
    differences: int = 0
    unsupported: int = 0
    known: dict[str, int] = field(default_factory=dict)  # The programs that each entry explains.

    def count_known(self, entry: str) -> None:
        self.known[entry] = self.known.get(entry, 0) + 1


@dataclass(slots=True)
class Campaign:
    loopcheck: str
    started: str
    machine: str
    profile: ProfileInfo
    seed: int
    start: int
    count: int
    without: list[str]
    targets: list[Tally]
    seconds: float = 0
    complete: bool = False
    unqualified: list[int] = field(default_factory=list)  # Programs that Node has no one trace for.
    findings: list[Finding] = field(default_factory=list)


def write_campaign(path: Path, campaign: Campaign) -> None:
    _write(path, "fuzz", campaign)


def finding_folder(out: Path, finding: Finding) -> Path:
    target = re.sub(r"[^\w.-]", "_", finding.target)
    return out / f"{target}-{finding.seed}-{finding.index}"


def save_finding(out: Path, finding: Finding) -> None:
    """Writes the program beside its description, replacing an earlier, longer form of it."""
    folder = finding_folder(out, finding)
    write_atomically(folder / finding.file, finding.program)
    _write(folder / "finding.json", "finding", finding)
    for earlier in folder.glob("program.[cm]js"):
        if earlier.name != finding.file:
            earlier.unlink()


def discard_finding(out: Path, finding: Finding) -> None:
    shutil.rmtree(finding_folder(out, finding))
    with suppress(OSError):  # It holds other findings.
        out.rmdir()


def _write(path: Path, kind: str, content: Campaign | Finding) -> None:
    document = {"format": FORMAT, "kind": kind, **asdict(content)}
    write_atomically(path, json.dumps(document, indent=1) + "\n")
