"""The workloads that have fixed names, and choosing among all workloads."""

from collections.abc import Sequence
from dataclasses import replace

from loopcheck.bench.grid import ROUNDS, draw_grid
from loopcheck.bench.workloads import (
    POOL_PEERS,
    RUNTIME_PEERS,
    SOCKET_SUBJECTS,
    Workload,
    named,
    on_node,
    sized,
)
from loopcheck.corpus.cases import matches
from loopcheck.errors import LoopcheckError


def _latency(name: str, about: str, program: str, **settings: int) -> Workload:
    return Workload(f"guards/{name}", about, program, settings, ("libuv",), "p50", trial_rounds=99)


def _node_guard(name: str, about: str, script: str, metric: str, **settings: int) -> Workload:
    workload = on_node(f"guards/node-{name}", about, script, **settings)
    return replace(workload, metric=metric, shown=(), rounds=3 if script == "idle" else ROUNDS)


_PING_PONG = "one byte there and back over a socket pair"
_LOOPS = [
    *(named(f"timers/{size}") for size in ("1k", "10k", "100k")),
    *(replace(named(f"timers/{size}"), rounds=ROUNDS) for size in ("1m", "1m-fixed")),
    Workload(
        "timers/lateness",
        "how far from 1 ms a 1 ms timer takes, at the median",
        "lateness",
        metric="p50",
    ),
    Workload("poll/ping-pong", _PING_PONG, "ping-pong", subjects=SOCKET_SUBJECTS),
    Workload("poll/ping-pong-epoll", _PING_PONG, "ping-pong", subjects=("epoll",)),
    named("poll/chain-1k"),
    Workload(
        "poll/empty-turn",
        "a busy turn with one quiet socket",
        "empty-turn",
        subjects=SOCKET_SUBJECTS,
    ),
    Workload(
        "poll/wake",
        "two loops on two threads wake each other back to back: the median round trip",
        "wake",
        metric="p50",
    ),
    *(named(f"pool/{length}") for length in ("empty", "1us", "10us")),
    Workload(
        "pool/round-trip",
        "one job at a time, from submission to callback, at the median",
        "pool-round-trip",
        peers=POOL_PEERS,
        metric="p50",
    ),
]

_WHOLE_JOB = named("node/tree-10k")
_SMALL_CALLS = ("stat-1", "read-file-4k", "gzip-1k", "pbkdf2-1", "digest-1k")
_OTHER_WORK = (
    "message-100",
    "http-1k-x32",
    "tcp-1k-x32",
    "large-file-16m",
    "timers-10k",
    "start-up",
)
_NODE = [
    *(named(f"node/{call}{at_once}") for at_once in ("", "-x64") for call in _SMALL_CALLS),
    *(named(f"node/{work}") for work in _OTHER_WORK),
    _WHOLE_JOB,
]

_GUARDS = [
    Workload(
        "guards/timer-order",
        "timers that fire out of (deadline, start) order, among 300,000 random changes",
        "timer-order",
        {"count": 100_000},
        metric="misordered",
        rounds=1,
        fixed_rounds=True,
    ),
    Workload(
        "guards/timer-stall",
        "the CPU time of the worst turn with a million timers, a turn each millisecond",
        "timer-stall",
        {"count": 10**6},
        ("libev",),
        "worst_turn",
        direct_only=True,
        rounds=3,
    ),
    Workload(
        "guards/idle",
        "the share of a core that a waiting loop uses",
        "idle",
        peers=(),
        metric="cpu_share",
        rounds=3,
    ),
    _latency("wake-paced", "a wake-up every 300 µs", "paced-wake"),
    _latency("job-paced", "a job every 300 µs", "paced-job"),
    _latency("wake-one-core", "wake-up round trips on one core", "wake", one_core=1),
    _latency("job-one-core", "job round trips on one core", "pool-round-trip", one_core=1),
    _latency("wake-loaded", "a wake-up every 300 µs with every core busy", "paced-wake", loaded=1),
    _latency("job-loaded", "a job every 300 µs with every core busy", "paced-job", loaded=1),
    Workload(
        "guards/pool-rules",
        "the native cases for the pool's rules that do not pass",
        "pool-rules",
        peers=(),
        metric="failed",
        rounds=1,
        fixed_rounds=True,
    ),
    _node_guard("idle", "the share of a core that a waiting Node uses", "idle", "cpu_share"),
    _node_guard("paced", "a readFile every millisecond", "paced", "cpu", sample_ms=150),
    _node_guard("one-core", "one stat at a time on one core", "stat", "p50", one_core=1),
    _node_guard(
        "loaded", "one stat at a time with every core busy", "stat", "p50", loaded=1, sample_ms=100
    ),
]

QUEUES = ("timers", "immediates", "ticks")
_RUNTIMES = [
    Workload(
        "runtimes/start-up",
        "an empty script",
        "start-up",
        peers=RUNTIME_PEERS,
        subjects=("loopjs",),
        rounds=7,
    ),
    *(named(f"runtimes/{queue}-100k") for queue in QUEUES),
    *(replace(named(f"runtimes/{queue}-1m"), peers=(), rounds=3) for queue in QUEUES),
    named("runtimes/files-200"),
    named("runtimes/tcp-echo-2k"),
]

_HARNESS = [
    Workload("harness/run", "a run of the JavaScript cases on loopjs", "run", rounds=2),
    Workload("harness/fuzz", "200 generated programs on Node and loopjs", "fuzz", rounds=2),
]

WORKLOADS = {each.name: each for each in _LOOPS + _NODE + _GUARDS + _RUNTIMES + _HARNESS}


def choose(filters: Sequence[str], grid_seed: int | None = None) -> list[Workload]:
    """The workloads that match, and any that a filter names with a size of its own."""
    offered = WORKLOADS
    if grid_seed is not None:
        offered = {each.name: each for each in (*draw_grid(grid_seed), _WHOLE_JOB, *_GUARDS)}
    others = {}
    for pattern in filters:
        if any(matches(name, [pattern]) for name in offered):
            continue
        workload = sized(pattern)
        if workload is None:
            known = ", ".join(offered)
            raise LoopcheckError(f"no workload matches '{pattern}'; the workloads are {known}")
        others[pattern] = workload
    return [*(each for name, each in offered.items() if matches(name, filters)), *others.values()]
