"""The results of a benchmark, and their JSON form. Every time is in nanoseconds."""

import json
import math
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Annotated, Literal

from pydantic import BaseModel, Field, model_validator

from loopcheck.files import parse_document, read_json, write_atomically

FORMAT = 1

# "again" is a tested subject run a second time, to show the noise. "direct" is a peer without its
# adapter. A "model" is shown but is no peer.
Role = Literal["tested", "again", "peer", "direct", "model"]
Interval = tuple[float, float]
Figure = Annotated[float, Field(ge=0, allow_inf_nan=False)]

# A peer's direct figure stands in once the adapter interface costs it more than this.
INTERFACE_ALLOWANCE = 1.05


class Series(BaseModel):
    """One subject on one workload. Each metric has a sample a round, or none after a failure."""

    workload: str
    subject: str
    role: Role
    metric: str  # The one that ranks the subjects.
    samples: dict[str, list[Figure]] = {}
    interval: Interval | None = None  # 95%, for the median of `metric`.
    failure: str = ""
    unsupported: str = ""

    @model_validator(mode="after")
    def _has_its_metric(self) -> "Series":
        if self.samples and not (self.values and all(self.samples.values())):
            raise ValueError(f"it lacks samples of {self.metric}")
        return self

    @property
    def values(self) -> list[float]:
        return self.samples.get(self.metric, [])

    @property
    def figure(self) -> float:
        """The median, or infinity without one."""
        return median(self.values) if self.values else math.inf

    def median(self, metric: str) -> float | None:
        return median(self.samples[metric]) if metric in self.samples else None

    @property
    def label(self) -> str:
        return self.subject + (f" ({self.role})" if self.role in ("again", "direct") else "")


class Summary(BaseModel):
    workload: str
    subject: str
    family: str | None = None
    fastest_peer: str | None = None
    speedup: float | None = None  # The peer's median over the subject's.
    interval: Interval | None = None
    noise: float | None = None  # How far the subject is from itself, as a fraction.
    cpu: float | None = None  # The subject's CPU time over the peer's.
    target: float | None = None  # Only in files from 0.1.0, which had targets for single workloads.
    met: bool | None = None
    missing_peers: list[str] = []

    @property
    def outcome(self) -> Literal["win", "tie", "loss"] | None:
        """A tie is a speed-up whose interval holds 1."""
        if self.speedup is None:
            return None
        low, high = self.interval or (self.speedup, self.speedup)
        return "win" if low > 1 else "loss" if high < 1 else "tie"


class FamilySummary(BaseModel):
    """One subject's speed-ups over a family of the grid. A workload without one leaves no mean."""

    family: str
    about: str
    subject: str
    workloads: int
    wins: int
    ties: int
    losses: int
    mean: float | None = None  # Geometric, as is that of `cpu`.
    worst: float | None = None
    worst_workload: str | None = None
    cpu: float | None = None
    mean_target: float | None = None
    worst_target: float | None = None
    mean_met: bool | None = None
    worst_met: bool | None = None


class Guard(BaseModel):
    name: str
    subject: str
    holds: bool
    claim: str
    measured: str
    exact: bool = False  # No noise can break it.


class Machine(BaseModel):
    cpu: str
    cores: int
    memory_gib: float
    system: str
    load: float  # The cores that other work kept busy just before the run.

    @property
    def was_busy(self) -> bool:
        return self.load > max(0.5, self.cores / 4)

    def same_as(self, other: "Machine") -> bool:
        return self.model_dump(exclude={"load"}) == other.model_dump(exclude={"load"})

    def __str__(self) -> str:
        return f"{self.cpu}, {self.cores} cores, {self.memory_gib:g} GiB, {self.system}"


class Benchmark(BaseModel):
    loopcheck: str
    started: str
    seconds: float
    complete: bool
    machine: Machine
    build: str = ""  # The compiler and its flags.
    grid: int | None = None  # The seed.
    versions: dict[str, str]
    missing: dict[str, str]  # Subjects that were left out, and why.
    workloads: dict[str, str]  # What each measures.
    families: list[FamilySummary] = []
    summary: list[Summary]
    guards: list[Guard]
    budgets: list[Guard]  # Like guards, for loopjs and the harness.
    series: list[Series]

    @property
    def missed_targets(self) -> list[str]:
        return [
            *(each.family for each in self.families if False in (each.mean_met, each.worst_met)),
            *(each.workload for each in self.summary if each.met is False),
        ]

    def of(self, workload: str) -> list[Series]:
        return [series for series in self.series if series.workload == workload]


def standings(field: Iterable[Series]) -> list[Series]:
    """The one series that counts for each subject of a workload, fastest first."""
    best: dict[str, Series] = {}
    measured = [series for series in field if series.values and series.role != "again"]
    for series in sorted(measured, key=lambda series: series.role == "direct"):
        held = best.setdefault(series.subject, series)
        if held.role == "peer" and held.figure > series.figure * INTERFACE_ALLOWANCE:
            best[series.subject] = series
    return sorted(best.values(), key=lambda series: series.figure)


def fastest_peer(field: Iterable[Series]) -> Series | None:
    return next((each for each in standings(field) if each.role in ("peer", "direct")), None)


def write_benchmark(path: Path, benchmark: Benchmark) -> None:
    """Writes a line for each entry of a list, so that the file is small and reads well."""
    encode = json.JSONEncoder(separators=(",", ":")).encode
    document = {"format": FORMAT, "kind": "bench", **benchmark.model_dump()}
    members = (
        f"{encode(key)}:[\n" + ",\n".join(map(encode, value)) + "\n]"
        if isinstance(value, list)
        else f"{encode(key)}:{encode(value)}"
        for key, value in document.items()
    )
    write_atomically(path, "{\n" + ",\n".join(members) + "\n}\n")


def read_benchmark(path: Path) -> Benchmark:
    return parse_document(path, read_json(path, FORMAT), "bench", Benchmark)
