"""Who runs each workload: the subjects under test, and the peers that this machine has."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from loopcheck import layout
from loopcheck.bench import native, overhead
from loopcheck.bench.catalog import MIN_HEAP, Workload
from loopcheck.bench.results import Role, Series
from loopcheck.bench.runtimes import sample_runtime
from loopcheck.bench.sampling import Contest, NoFigureError, Sampler
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.subjects.targets import Target, described, loop_target, open_targets, target_entries
from loopcheck.terminal import note

# The workloads that each subject has a program of its own for, with no adapter between.
_TIMERS = {"timers", "timer-stall"}
_POLLING = {"ping-pong", "chain", "empty-turn", "wake"}
_POOL = {"pool", "pool-round-trip"}
_DIRECT = {
    "libuv": _TIMERS | _POLLING | _POOL,
    "libev": _TIMERS | _POLLING,
    "libevent": _TIMERS | _POLLING - {"wake"},
    "tbb": _POOL,
}

type Entrant = tuple[str, Role, Sampler]


def refuse_emulated(names: Sequence[str], adapters: Sequence[Path]) -> None:
    paths = {path.resolve() for path in adapters}
    for name, entry in target_entries().items():
        if entry.evidence != "native" and (
            name in names or layout.adapter(name).resolve() in paths
        ):
            raise LoopcheckError(
                f"{name} is {entry.evidence} here, so its timings would say nothing about it"
            )


@dataclass(slots=True)
class Lineup:
    """With nothing chosen, the subjects are refloop, loopjs and the harness."""

    chosen: Sequence[Target]
    timeout_s: float | None
    stack: ExitStack
    versions: dict[str, str] = field(default_factory=dict)
    missing: dict[str, str] = field(default_factory=dict)
    _found: dict[str, Target | None] = field(default_factory=dict)

    def contest(self, workload: Workload) -> Contest | None:
        """None if the workload has no subject under test."""
        if workload.family == "harness":
            entrants = [] if self.chosen else self._harness(workload)
        elif workload.family == "runtimes":
            entrants = list(self._runtimes(workload))
        else:
            entrants = list(self._loops(workload))
        if not entrants:
            return None
        name, metric = workload.name, workload.metric
        return Contest(
            workload,
            [
                (Series(workload=name, subject=subject, role=role, metric=metric), sampler)
                for subject, role, sampler in entrants
            ],
        )

    def _patience(self, workload: Workload) -> float:
        return self.timeout_s or workload.timeout_s

    def _tested(self, kind_is_loop: bool, default: str) -> list[Target]:
        if not self.chosen:
            return [target] if (target := self._find(default)) else []
        tested = [target for target in self.chosen if bool(target.loop) == kind_is_loop]
        self.versions |= {target.name: target.version for target in tested}
        return tested

    def _harness(self, workload: Workload) -> list[Entrant]:
        try:
            return overhead.entrants(workload)
        except LoopcheckError as error:
            self._leave_out(workload.name, "its job cannot run here", error)
            return []

    def _runtimes(self, workload: Workload) -> Iterator[Entrant]:
        tested = self._tested(False, "loopjs")
        for runtime in tested:
            yield (
                runtime.name,
                "tested",
                partial(sample_runtime, runtime, workload, self._patience(workload)),
            )
        for name in ("loopjs", *workload.peers) if tested and workload.peers else ():
            if all(name != runtime.name for runtime in tested) and (peer := self._find(name)):
                yield (
                    name,
                    "peer",
                    partial(sample_runtime, peer, workload, self._patience(workload)),
                )

    def _loops(self, workload: Workload) -> Iterator[Entrant]:
        # It differs from poll/ping-pong only in its default subject.
        if self.chosen and workload.name == "poll/ping-pong-epoll":
            return
        tested = self._tested(True, workload.backend)
        if not tested:
            return
        if not layout.program("bench-adapter").exists():
            raise CannotStartError("the benchmarks were not built: they need Google Benchmark")
        for loop in tested:
            yield loop.name, "tested", self._through_adapter(loop, workload)
            if workload.family != "guards":
                yield loop.name, "again", self._through_adapter(loop, workload)
        for name in workload.peers:
            if any(name == loop.name for loop in tested):
                continue
            # The latency guards are held against libuv through the same interface.
            callable_directly = workload.program in _DIRECT.get(name, ())
            direct = []
            if callable_directly and "one_core" not in workload.settings:
                direct = list(self._direct(name, "direct", workload))
            adapted = name in target_entries() and not (direct and workload.direct_only)
            if adapted and (peer := self._find(name)):
                yield name, "peer", self._through_adapter(peer, workload)
            yield from direct
        if workload.program == "timers":
            yield from self._direct(MIN_HEAP, "model", workload)

    def _through_adapter(self, loop: Target, workload: Workload) -> Sampler:
        if workload.program == "pool-rules":
            return partial(native.sample_pool_rules, loop, self._patience(workload))
        command = [str(layout.program("bench-adapter")), f"loop={loop.loop}"]
        return partial(native.sample_program, command, workload, self._patience(workload))

    def _direct(self, name: str, role: Role, workload: Workload) -> Iterator[Entrant]:
        program = layout.program(f"bench-{name}")
        if not program.exists():
            self._leave_out(name, "its library was not found when the benchmarks were built")
            return
        try:
            if role == "direct" and name not in self.versions:
                self.versions[name] = native.library_version(
                    [str(program)], self._patience(workload)
                )
        except NoFigureError as failure:
            self._leave_out(name, "it cannot start here", failure)
            return
        yield (
            name,
            role,
            partial(native.sample_program, [str(program)], workload, self._patience(workload)),
        )

    def _find(self, name: str) -> Target | None:
        if name not in self._found:
            try:
                target = self._found[name] = self._open(name)
                self.versions.setdefault(name, target.version)
            except CannotStartError as error:
                self._found[name] = None
                self._leave_out(name, "it is not installed, or cannot start here", error)
        return self._found[name]

    def _open(self, name: str) -> Target:
        if name in ("refloop", "loopjs"):
            return described(loop_target(name, "refloop"))
        return self.stack.enter_context(open_targets([name]))[0]

    def _leave_out(self, name: str, reason: str, error: Exception | None = None) -> None:
        """The error is shown but not stored: it may hold paths, and results get published."""
        if name not in self.missing:
            note(f"leaving out {name}: {error or reason}")
            self.missing[name] = reason
