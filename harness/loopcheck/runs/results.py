"""The results of a run, and their JSON form, which docs/formats.md describes.

These are plain dataclasses, so that only reading a file pays for importing pydantic.
"""

import functools
import json
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any, Literal

from loopcheck.corpus.cases import Tier, topic_of
from loopcheck.errors import LoopcheckError
from loopcheck.files import STORED_FILE_LIMIT, parse_document, read_json, write_atomically
from loopcheck.oracle.profiles import ProfileInfo
from loopcheck.processes.parallel import default_jobs
from loopcheck.subjects.targets import Evidence
from loopcheck.terminal import count

FORMAT = 1

Verdict = Literal["pass", "fail", "hang", "crash", "flaky", "inconclusive", "unsupported"]
Cause = Literal["order", "output", "status", "missing-api", "error", "no-output", "flood", "check"]
FAILURES: tuple[Verdict, ...] = ("fail", "hang", "crash", "flaky")
VERDICTS: tuple[Verdict, ...] = ("pass", *FAILURES, "inconclusive", "unsupported")


@dataclass(slots=True)
class Result:
    """One case on one target. The fields after `uses_loop` are filled in unless it passed."""

    case: str
    target: str
    verdict: Verdict
    rules: list[str]
    tier: Tier
    evidence: Evidence
    uses_loop: bool
    cause: Cause | None = None
    detail: str = ""
    claim: str = ""
    skipped: int = 0  # Equal lines left off the start of both traces.
    expected: list[str] | None = None
    expected_status: int | None = None
    trace: list[str] | None = None
    status: int | None = None
    stderr: str = ""
    known: str = ""  # The reason in the file of known failures.
    scratch: str = ""  # The folder that --keep left.

    @property
    def failed(self) -> bool:
        return self.verdict in FAILURES

    @property
    def surprising(self) -> bool:
        """A failure that is not known, or a pass of what is known to fail."""
        return self.judged and self.failed != bool(self.known)

    @property
    def judged(self) -> bool:
        return self.verdict == "pass" or self.failed


@dataclass(slots=True)
class TargetInfo:
    name: str
    kind: Literal["loop", "runtime"]
    version: str
    evidence: Evidence
    facilities: dict[str, str] = field(default_factory=dict)
    lacks: list[str] = field(default_factory=list)
    sha256: str = ""  # Of a build of libuv.


@dataclass(slots=True)
class Selection:
    corpus: str  # A digest of all chosen cases and their recordings, before sharding.
    filters: list[str]
    tiers: list[Tier]
    without: list[str]
    repeat: int


@dataclass(slots=True)
class Shard:
    index: int  # From 1.
    count: int
    total: int  # The results of all shards together.


@dataclass(slots=True)
class Run:
    loopcheck: str
    started: str
    seconds: float
    machine: str
    profile: ProfileInfo
    selection: Selection
    complete: bool
    targets: list[TargetInfo]
    results: list[Result]
    shard: Shard | None = None


@dataclass(frozen=True, slots=True)
class Score:
    passed: int
    judged: int

    def __str__(self) -> str:
        return f"{self.passed}/{self.judged}" if self.judged else "-"


def this_machine() -> str:
    system, cores = os.uname(), count(default_jobs(), "core")
    return f"{system.sysname} {system.release} {system.machine}, {cores}"


def utc_now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def score(results: Iterable[Result], loop_only: bool = False) -> Score:
    """Passes among judged cases. A loop's score is `loop_only`: loopjs earns the other passes."""
    counted = [
        result for result in results if result.judged and (result.uses_loop or not loop_only)
    ]
    return Score(sum(result.verdict == "pass" for result in counted), len(counted))


def grouped(
    results: Iterable[Result], key: Callable[[Result], str]
) -> defaultdict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return groups


def _scores(info: TargetInfo, results: list[Result]) -> dict[str, object]:
    def by(key: Callable[[Result], str]) -> dict[str, Score]:
        return {name: score(part, loop_only) for name, part in grouped(results, key).items()}

    loop_only = info.kind == "loop"
    return {
        "all": score(results, loop_only),
        "tiers": by(lambda result: result.tier),
        "topics": by(lambda result: topic_of(result.case)),
    }


def write_run(path: Path, run: Run) -> None:
    """Writes a line for each result, so that the file is small and changes read well."""
    head = {"format": FORMAT, "kind": "run", **_stated(run)}
    del head["results"]
    by_target = grouped(run.results, lambda result: result.target)
    head["scores"] = {info.name: _scores(info, by_target[info.name]) for info in run.targets}
    encode = json.JSONEncoder(default=_stated, separators=(",", ":")).encode
    lines = [f"{encode(key)}:{encode(value)}," for key, value in head.items()]
    results = ",\n".join(map(encode, run.results))
    text = "\n".join(["{", *lines, '"results":[', results, "]}", ""])
    if len(text) > STORED_FILE_LIMIT:
        raise LoopcheckError(f"cannot write {path}: the results are too large; use --shard")
    write_atomically(path, text)


def read_run(path: Path) -> Run:
    return parse_run(path, read_json(path, FORMAT))


def parse_run(path: Path, document: dict[str, Any]) -> Run:
    run = parse_document(path, document, "run", Run)
    if strangers := {result.target for result in run.results} - {info.name for info in run.targets}:
        raise LoopcheckError(f"{path} is damaged: it does not describe the target {min(strangers)}")
    return run


@functools.cache
def _defaults(kind: type) -> dict[str, object]:
    assert is_dataclass(kind)
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(kind)
    }


def _stated(value: Any) -> dict[str, Any]:
    """A dataclass's fields, but for those that have their default."""
    kind: type = type(value)
    pairs = ((name, getattr(value, name), default) for name, default in _defaults(kind).items())
    return {name: content for name, content, default in pairs if content != default}
