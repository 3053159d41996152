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
from loopcheck.generated.native.oracle import fixed_size
from loopcheck.generated.native.player import Answers, Fault, Player
from loopcheck.generated.native.report import as_case, trace_changes
from loopcheck.generated.native.shrink import Difference, shrink
from loopcheck.processes.parallel import in_parallel

_USES_NETWORK = re.compile(r"^ *(tcp|udp)", re.MULTILINE)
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


type Batch = tuple[Family, range]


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
                yield family, indexes[offset : offset + _PROGRAMS_PER_PROCESS]

        for batch in chain.from_iterable(zip_longest(*map(of, self.families))):
            if batch and any(map(self._is_wanted, self.campaign.targets)):
                yield batch

    def _is_wanted(self, tally: Tally) -> bool:
        return tally.differences < self.max_findings

    def _compare(self, batch: Batch) -> int:
        family, indexes = batch
        expected: dict[int, str | None] | None = None
        for subject, tally in zip(self.subjects, self.campaign.targets, strict=True):
            if not self._is_wanted(tally):
                continue
            judged = 0
            if not subject.target.unmet(family):
                if expected is None:
                    expected = dict(self._digests(self.libuv, batch))
                    self._set_aside(family, [i for i, digest in expected.items() if digest is None])
                judged = self._judge(subject, tally, batch, expected)
            with self._lock:
                tally.programs += judged
                tally.unsupported += 0 if judged else len(indexes)
        return len(indexes)

    def _digests(self, player: Player, batch: Batch) -> Iterator[tuple[int, str | None]]:
        """None for a program that ended the process. Another process takes over from there."""
        family, indexes = batch
        while indexes:
            answers = player.digests(family.name, self.campaign.seed, indexes)
            if answers.void:
                return
            yield from zip(indexes, [*answers.given, None], strict=False)
            indexes = indexes[len(answers.given) + 1 :]

    def _judge(
        self, subject: Player, tally: Tally, batch: Batch, expected: dict[int, str | None]
    ) -> int:
        judged = 0
        for index, digest in self._digests(subject, batch):
            if expected.get(index) is None:
                continue
            judged += 1
            if digest != expected[index]:
                self._follow_up(subject, tally, batch, index, str(expected[index]))
            if not self._is_wanted(tally):
                break
        return judged

    def _follow_up(
        self, subject: Player, tally: Tally, batch: Batch, index: int, expected: str
    ) -> None:
        family, indexes = batch
        seed, alone = self.campaign.seed, range(index, index + 1)
        if self.libuv.digests(family.name, seed, alone).given != [expected]:
            self._set_aside(family, [index])
            return
        program = self.libuv.trace(family.name, seed, index).given[0]
        if _USES_NETWORK.search(program):
            # If the same programs now agree, a packet was late or a stranger's.
            again = subject.digests(family.name, seed, range(indexes.start, index + 1))
            if again.given[index - indexes.start :] == [expected]:
                self._set_aside(family, [index])
                return
        found = shrink(program, self.libuv, subject, self.shrink_s)
        found = found or _unshrunk(program, subject.trace(family.name, seed, index))
        finding = Finding(
            tally.name, family.name, seed, index, found.verdict, found.reason,
            found.program, found.trace, trace_changes(found), as_case(family, found.program),
        )  # fmt: skip
        with self._lock:
            if self._is_wanted(tally):
                tally.differences += 1
                self.campaign.findings.append(finding)
                self.report(finding)

    def _set_aside(self, family: Family, indexes: Sequence[int]) -> None:
        with self._lock:
            self.campaign.unqualified += [f"{family.name} {index}" for index in indexes]


def _unshrunk(program: str, again: Answers) -> Difference:
    if end := again.breakdown:
        return Difference(program, end.trace, end.verdict, end.reason)
    trace = "".join(again.given)
    once = "it differed once, after other programs in one process, and does not when played alone"
    return Difference(program, trace, "fail", once if trace == program else "its trace differs")
