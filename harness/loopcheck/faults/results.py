"""What each kind of campaign found, and its JSON form, which docs/faults.md describes."""

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Literal, Self

from loopcheck.files import parse_document, read_json, write_atomically
from loopcheck.runs.results import Verdict

FORMAT = 1
CATCHES_NEEDED = 2

Layer = Literal["loop", "scheduling", "api"]
Subject = Literal["loop", "node"]


@dataclass(frozen=True, slots=True)
class Catch:
    case: str
    verdict: Verdict


@dataclass(slots=True)
class FaultResult:
    id: str
    layer: Layer
    about: str
    rules: list[str]
    file: str
    digest: str  # Of the faulty file.
    tried: int  # How many cases ran before the search stopped.
    caught_by: list[Catch]

    @property
    def caught(self) -> bool:
        return len(self.caught_by) >= CATCHES_NEEDED


@dataclass(slots=True)
class MutantResult:
    id: str
    file: str
    line: int
    operator: str
    original: str
    mutated: str
    digest: str
    killed_by: Catch | None = None
    reason: str = ""  # Why no case can observe a survivor.
    backend: str = "epoll"

    @property
    def folder(self) -> str:
        return self.file.rpartition("/")[0]


@dataclass(slots=True)
class BlindResult:
    id: str
    about: str
    tried: int
    caught_by: Catch | None


@dataclass(frozen=True, slots=True)
class Evidence:
    case: str
    detail: str
    expected: list[str]  # A native case has no traces.
    trace: list[str]


@dataclass(slots=True)
class Change:
    rule: str
    failing: list[Evidence]  # Empty if the suite missed the change.


@dataclass(slots=True)
class SubjectResult:
    name: str
    version: str
    changes: list[Change]


@dataclass(slots=True)
class Campaign:
    loopcheck: str
    started: str
    seconds: float
    machine: str
    complete: bool

    def continue_from(self, before: Self) -> None:
        """Adds the earlier time and, if this was cut short, the entries that it did not reach."""
        self.seconds = round(self.seconds + before.seconds, 1)
        if not self.complete:
            name = fields(self)[-1].name
            entries = getattr(self, name)
            reached = {entry.id for entry in entries}
            entries += [entry for entry in getattr(before, name) if entry.id not in reached]


@dataclass(slots=True)
class Faults(Campaign):
    cases: int  # Those that pass without a fault.
    catch_limit: int | None  # The most catches sought for a fault; None if every case ran.
    faults: list[FaultResult] = field(default_factory=list)


@dataclass(slots=True)
class Mutants(Campaign):
    cases: int
    seed: int
    population: int  # All the mutants that the sample was drawn from.
    not_compiled: list[str] = field(default_factory=list)  # Drawn, but no part of the score.
    mutants: list[MutantResult] = field(default_factory=list)

    @property
    def killed(self) -> int:
        return sum(mutant.killed_by is not None for mutant in self.mutants)


@dataclass(slots=True)
class Blind(Campaign):
    name: str
    digest: str
    subject: Subject
    first_try: bool
    cases: int
    faults: list[BlindResult] = field(default_factory=list)

    @property
    def caught(self) -> int:
        return sum(fault.caught_by is not None for fault in self.faults)


@dataclass(slots=True)
class Regressions(Campaign):
    subjects: list[SubjectResult] = field(default_factory=list)


def write_campaign(path: Path, campaign: Campaign) -> None:
    """Writes a line for each entry, so that changes read well."""
    document = {"format": FORMAT, "kind": type(campaign).__name__.lower(), **asdict(campaign)}
    name, entries = document.popitem()
    head = json.dumps(document).removesuffix("}")
    lines = ",\n".join(map(json.dumps, entries))
    write_atomically(path, f'{head}, "{name}": [\n{lines}\n]}}\n')


def read_campaign[Kind: Campaign](path: Path, kind: type[Kind]) -> Kind:
    return parse_document(path, read_json(path, FORMAT), kind.__name__.lower(), kind)
