"""The results of a run.

These are plain dataclasses, so that only reading a file pays for importing pydantic.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from loopcheck.corpus.cases import Tier
from loopcheck.oracle.profiles import ProfileInfo
from loopcheck.processes import system
from loopcheck.processes.parallel import default_jobs
from loopcheck.subjects.targets import Evidence
from loopcheck.terminal import count

Verdict = Literal["pass", "fail", "hang", "crash", "flaky", "inconclusive", "unsupported"]
Cause = Literal["order", "output", "status", "missing-api", "error", "no-output", "flood", "check"]
FAILURES: tuple[Verdict, ...] = ("fail", "hang", "crash", "flaky")
VERDICTS: tuple[Verdict, ...] = ("pass", *FAILURES, "inconclusive", "unsupported")
# How one run can end, other than by passing.
WAYS: tuple[str, ...] = (*get_args(Cause), "hang", "crash", "inconclusive")


@dataclass(slots=True)
class Result:
    """One case on one target. docs/formats.md says when each field is filled in."""

    case: str
    target: str
    verdict: Verdict
    rules: list[str]
    tier: Tier
    evidence: Evidence
    uses_loop: bool
    needs: list[str] = field(default_factory=list)
    shape: bool = False
    runs: int = 1
    flaky_passes: int = 0  # How many of those passed, if it is flaky.
    ways: list[str] = field(default_factory=list)  # In which its runs failed.
    cause: Cause | None = None
    detail: str = ""
    group: str = ""
    symptom: str = ""
    claim: str = ""
    size: int = 0  # Of the case's code.
    env: str = ""  # What the case sets, on which its claim may rest.
    skipped: int = 0  # Equal lines left off the start of both traces.
    expected: list[str] | None = None
    expected_status: int | None = None
    trace: list[str] | None = None
    status: int | None = None
    stderr: str = ""
    known: str = ""  # The reason in the file of known failures.
    changed: str = ""  # How it departs from what that file pins.
    varies: bool = False  # Whether that file lets it both pass and fail.
    tolerated: bool = False  # A surprise on a racy runtime that did not repeat.
    scratch: str = ""  # The folder that --keep left.

    @property
    def failed(self) -> bool:
        return self.verdict in FAILURES

    @property
    def surprising(self) -> bool:
        """Whether it turns a run red."""
        unlisted = self.judged and self.failed != bool(self.known)
        return bool(self.changed) or (unlisted and not self.tolerated)

    @property
    def passes(self) -> int:
        return self.runs if self.verdict == "pass" else self.flaky_passes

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
    rules: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)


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
    left_out: dict[str, str] = field(default_factory=dict)  # Denied default targets, with why.
    # For "loop" and "runtime": how many cases each rule has in the whole suite.
    rule_cases: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def runtimes(self) -> set[str]:
        return {info.name for info in self.targets if info.kind == "runtime"}


def this_machine() -> str:
    return f"{system.describe_machine()}, {count(default_jobs(), 'core')}"


def utc_now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def grouped(
    results: Iterable[Result], key: Callable[[Result], str]
) -> defaultdict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return groups
