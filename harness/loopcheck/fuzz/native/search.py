"""Comparing loops with libuv on many programs, and keeping what differs."""

import json
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain, zip_longest
from pathlib import Path

from loopcheck.corpus.native import Family
from loopcheck.files import write_atomically
from loopcheck.fuzz.findings import FORMAT, Tally
from loopcheck.fuzz.native.trial import Answer, Batch, Trial
from loopcheck.generated.native.oracle import fixed_size
from loopcheck.generated.native.player import Answers, Breakdown, Fault, Player
from loopcheck.generated.native.report import as_case, trace_changes
from loopcheck.generated.native.shrink import Difference, shrink
from loopcheck.processes.parallel import in_parallel

_PROGRAMS_PER_PROCESS = 1000


@dataclass(frozen=True, slots=True)
class Finding:
    target: str
    family: str
    seed: int
    index: int
    verdict: Fault
    detail: str
    program: str  # Shrunk. It is also libuv's trace.
    trace: str
    changes: list[str]
    case: str

    def folder(self, out: Path) -> Path:
        return out / re.sub(
            r"[^\w.-]", "_", f"{self.target}-{self.family}-{self.seed}-{self.index}"
        )


@dataclass(slots=True)
class Campaign:
    loopcheck: str
    started: str
    machine: str
    libuv: str
    seed: int
    start: int
    families: dict[str, int]  # How many programs each has.
    targets: list[Tally]
    native: bool = True
    seconds: float = 0
    complete: bool = False
    unqualified: list[str] = field(default_factory=list)  # Those that have no one trace.
    findings: list[Finding] = field(default_factory=list)

    def write(self, path: Path) -> None:
        document = {"format": FORMAT, "kind": "fuzz", **asdict(self)}
        write_atomically(path, json.dumps(document, indent=1) + "\n")


def shares(families: Sequence[Family], programs: int) -> dict[str, int]:
    """Divides the programs among the families, in the proportions of the fixed set."""
    counts, weight = {}, sum(map(fixed_size, families))
    for family in families:
        counts[family.name] = share = -(-programs * fixed_size(family) // weight)
        programs, weight = programs - share, weight - fixed_size(family)
    return counts


@dataclass(slots=True)
class Search:
    campaign: Campaign
    families: Sequence[Family]
    libuv: Player
    subjects: Sequence[Player]
    max_findings: int
    shrink_s: float
    report: Callable[[Finding], None]
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def run(self, jobs: int, advance: Callable[[], None]) -> None:
        with in_parallel(self._compare, self._batches(), jobs) as counts:
            for _ in chain.from_iterable(map(range, counts)):
                advance()
        self.campaign.complete = True

    def _batches(self) -> Iterator[Batch]:
        """The families take turns, so that a search that is cut short has tried them all."""

        def of(family: Family) -> Iterator[Batch]:
            first = self.campaign.start
            indexes = range(first, first + self.campaign.families[family.name])
            for offset in range(0, len(indexes), _PROGRAMS_PER_PROCESS):
                part = indexes[offset : offset + _PROGRAMS_PER_PROCESS]
                yield Batch(family, self.campaign.seed, part)

        for batch in chain.from_iterable(zip_longest(*map(of, self.families))):
            if batch and any(map(self._is_wanted, self.campaign.targets)):
                yield batch

    def _is_wanted(self, tally: Tally) -> bool:
        return tally.differences < self.max_findings

    def _compare(self, batch: Batch) -> int:
        expected: dict[int, str] | None = None
        for subject, tally in zip(self.subjects, self.campaign.targets, strict=True):
            if not self._is_wanted(tally):
                continue
            judged = 0
            if not subject.target.unmet(batch.family):
                if expected is None:
                    expected = self._on_libuv(batch)
                judged = self._judge(Trial(batch, self.libuv, subject, expected), tally)
            with self._lock:
                tally.programs += judged
                tally.unsupported += 0 if judged else len(batch.indexes)
        return len(batch.indexes)

    def _on_libuv(self, batch: Batch) -> dict[int, str]:
        digests = {}
        for index, answer in batch.answers(self.libuv):
            if isinstance(answer, str):
                digests[index] = answer
            else:
                self._set_aside(batch, index)
        return digests

    def _judge(self, trial: Trial, tally: Tally) -> int:
        judged = 0
        for index, answer in trial.batch.answers(trial.subject):
            if index not in trial.expected:
                continue
            judged += 1
            if answer != trial.expected[index]:
                self._follow_up(trial, tally, index, answer)
            if not self._is_wanted(tally):
                break
        return judged

    def _follow_up(self, trial: Trial, tally: Tally, index: int, answer: Answer) -> None:
        subject, family, seed = trial.subject, trial.batch.family, trial.batch.seed
        if (program := trial.own_difference(index, answer)) is None:
            self._set_aside(trial.batch, index)
            return
        found = shrink(program, self.libuv, subject, self.shrink_s)
        found = found or _unshrunk(program, answer, subject.trace(family.name, seed, index))
        finding = Finding(
            tally.name, family.name, seed, index, found.verdict, found.reason,
            found.program, found.trace, trace_changes(found), as_case(family, found.program),
        )  # fmt: skip
        with self._lock:
            if self._is_wanted(tally):
                tally.differences += 1
                self.campaign.findings.append(finding)
                self.report(finding)

    def _set_aside(self, batch: Batch, index: int) -> None:
        with self._lock:
            self.campaign.unqualified.append(f"{batch.family.name} {index}")


def _unshrunk(program: str, first: Answer, again: Answers) -> Difference:
    if end := again.breakdown:
        return Difference(program, end.trace, end.verdict, end.reason)
    trace = "".join(again.given)
    if trace != program:
        return Difference(program, trace, "fail", "its trace differs")
    once = "among other programs in one process, and not when played alone"
    if isinstance(first, Breakdown):
        return Difference(program, first.trace, first.verdict, f"{first.reason}, {once}")
    return Difference(program, trace, "fail", f"it differed {once}")
