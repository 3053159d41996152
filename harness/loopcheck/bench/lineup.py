"""Who runs each workload: the subjects under test, and the peers that this machine has."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from loopcheck import layout
from loopcheck.bench import native, overhead
from loopcheck.bench.results import Role, Series
from loopcheck.bench.runtimes import sample_runtime
from loopcheck.bench.sampling import Contest, NoFigureError, Sampler
from loopcheck.bench.workloads import Workload
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.processes.process import DEFAULT_TIMEOUT_S
from loopcheck.subjects.targets import Target, described, loop_target, open_targets, target_entries
from loopcheck.terminal import note

# The workloads that each subject has a program of its own for, with no adapter between.
_TIMERS = {"timers", "timer-stall"}
_POLLING = {"ping-pong", "chain", "echo", "empty-turn"}
_WAKEUPS = {"wake", "senders"}
_POOL = {"pool", "pool-round-trip"}
_DIRECT = {
    "libuv": _TIMERS | _POLLING | _WAKEUPS | _POOL,
    "libev": _TIMERS | _POLLING | _WAKEUPS,
    "libevent": _TIMERS | _POLLING,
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


def _require_programs() -> None:
    if not layout.program("bench-adapter").exists():
        raise CannotStartError("the benchmarks were not built: they need Google Benchmark")


def compiler_and_flags() -> str:
    """Those of the whole build, or nothing if the benchmarks are not part of it."""
    try:
        return native.ask_program(
            [str(layout.program("bench-min-heap"))], "build", DEFAULT_TIMEOUT_S
        )
    except (CannotStartError, NoFigureError):
        return ""


@dataclass(slots=True)
class Lineup:
    """With nothing chosen, the subjects are refloop, Node on refloop, loopjs and the harness."""

    chosen: Sequence[Target]
    timeout_s: float | None
    stack: ExitStack
    versions: dict[str, str] = field(default_factory=dict)
    missing: dict[str, str] = field(default_factory=dict)
    _found: dict[str, Target | None] = field(default_factory=dict)

    def contest(self, workload: Workload) -> Contest | None:
        """None if the workload has no subject under test."""
        if workload.area == "harness":
            entrants = [] if self.chosen else self._harness(workload)
        elif workload.area == "runtimes" or workload.needs_node:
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

    def _tested(self, as_loop: bool, workload: Workload) -> list[Target]:
        if not self.chosen:
            return [target for name in workload.subjects if (target := self._find(name))]
        # A build of libuv is a loop, and a runtime under Node.
        tested = [each for each in self.chosen if bool(each.loop) == as_loop or each.sha256]
        self.versions |= {target.name: target.version for target in tested}
        return tested

    def _harness(self, workload: Workload) -> list[Entrant]:
        try:
            return overhead.entrants(workload)
        except LoopcheckError as error:
            self._leave_out(workload.name, "its job cannot run here", error)
            return []

    def _runtimes(self, workload: Workload) -> Iterator[Entrant]:
        def entrant(runtime: Target, role: Role) -> Entrant:
            sampler = partial(sample_runtime, runtime, workload, self._patience(workload))
            return runtime.name, role, sampler

        tested = self._tested(False, workload)
        yield from (entrant(runtime, "tested") for runtime in tested)
        if not tested or not workload.peers:
            return
        if workload.needs_node:
            _require_programs()
        peers = workload.peers if workload.needs_node else ("loopjs", *workload.peers)
        for name in (*peers, *workload.shown):
            if all(name != runtime.name for runtime in tested) and (other := self._find(name)):
                yield entrant(other, "peer" if name in peers else "model")

    def _loops(self, workload: Workload) -> Iterator[Entrant]:
        # It differs from poll/ping-pong only in its default subject.
        if self.chosen and workload.name == "poll/ping-pong-epoll":
            return
        tested = self._tested(True, workload)
        if not tested:
            return
        _require_programs()
        for loop in tested:
            yield loop.name, "tested", self._through_adapter(loop, workload)
            # The grid has too many workloads to run each twice.
            if workload.area != "guards" and not workload.family:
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
        for name in workload.shown:
            yield from self._direct(name, "model", workload)

    def _through_adapter(self, loop: Target, workload: Workload) -> Sampler:
        if workload.program == "pool-rules":
            return partial(native.sample_pool_rules, loop, self._patience(workload))
        command = [str(layout.program("bench-adapter")), f"loop={loop.loop}"]
        return partial(
            native.sample_program, command, workload, self._patience(workload), env=loop.env
        )

    def _direct(self, name: str, role: Role, workload: Workload) -> Iterator[Entrant]:
        program = layout.program(f"bench-{name}")
        if not program.exists():
            self._leave_out(name, "its library was not found when the benchmarks were built")
            return
        try:
            if role == "direct" and name not in self.versions:
                self.versions[name] = native.ask_program(
                    [str(program)], "subject_version", self._patience(workload)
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
