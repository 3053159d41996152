"""The workloads: what each measures, on whom, and to which target."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from loopcheck.corpus.cases import matches
from loopcheck.errors import LoopcheckError

LOOP_PEERS = ("libuv", "libev", "libevent", "asio")
POOL_PEERS = ("libuv", "asio", "tbb")
RUNTIME_PEERS = ("node", "bun", "deno")
MIN_HEAP = "min-heap"

MAX_TIMERS = 10_000_000
MAX_PAIRS = 100_000
MAX_IN_FLIGHT = 1_000_000
MAX_JOB_NS = 10_000_000
MAX_SPAN_MS = 30 * 24 * 3_600_000
MAX_SCRIPT_COUNT = 10_000_000


@dataclass(frozen=True, slots=True)
class Workload:
    name: str
    about: str
    program: str  # The workload's name in bench/workloads, or its script in bench/runtimes.
    settings: Mapping[str, int | str] = field(default_factory=dict)
    peers: Sequence[str] = LOOP_PEERS
    metric: str = "time"
    backend: str = "refloop"  # The subject, unless the user chooses one.
    target: float | None = None  # For that subject: its speed-up over the fastest peer.
    rounds: int = 9
    trial_rounds: int = 3  # After these, a peer that is far behind the others sits out.
    fixed_rounds: bool = False  # More would add nothing, whatever --rounds says.
    # Saves time where it is slow to learn, once more, that direct calls are no slower.
    direct_only: bool = False

    @property
    def family(self) -> str:
        return self.name.partition("/")[0]

    @property
    def timeout_s(self) -> float:
        """For one sample: at least ten times what the slowest peer needs."""
        return 10 + int(self.settings.get("count", 0)) * 50e-6


_COUNT = r"([1-9]\d*[km]?)"
_SCALES = {"": 1, "k": 1000, "m": 10**6, "ns": 1, "us": 1000, "ms": 10**6, "s": 10**9}
_PATTERNS = {
    "random": "random deadlines",
    "fixed": "four fixed durations",
    "same": "one duration",
    "rising": "rising deadlines",
    "skewed": "mostly short durations",
}
_SCRIPTS = {
    "timers": "timers of 1 to 4 ms, all started at once",
    "immediates": "immediates, all queued at once",
    "ticks": "ticks, all queued at once",
    "files": "writes and reads of a 4 KiB file, one at a time",
    "tcp-echo": "64-byte TCP round trips on loopback",
}


def _amount(text: str, limit: int, unit: int = 1) -> int:
    digits = text.rstrip("kmnus")
    amount = int(digits[:20]) * _SCALES[text[len(digits) :]] // unit
    if amount > limit:
        raise LoopcheckError(f"{text} is past the limit for that workload")
    return amount


def _timers(name: str, size: str, pattern: str | None, span: str | None) -> Workload:
    count, pattern = _amount(size, MAX_TIMERS), pattern or "random"
    span_ms = _amount(span or "10s", MAX_SPAN_MS, _SCALES["ms"])
    return Workload(
        name,
        f"start, restart, cancel and expire one of {count:,} timers with {_PATTERNS[pattern]}",
        "timers",
        {"count": count, "pattern": pattern, "span_ms": span_ms},
        trial_rounds=2 if count >= 10**6 else 3,
        direct_only=count >= 10**6,
    )


def _chain(name: str, size: str, moving: str | None) -> Workload:
    pairs = _amount(size, MAX_PAIRS)
    active = _amount(moving, pairs) if moving else max(1, pairs // 10)
    about = f"one hop of a byte among {pairs:,} socket pairs, {active:,} of them active"
    return Workload(name, about, "chain", {"count": pairs, "active": active}, backend="io_uring")


def _pool(name: str, duration: str, depth: str | None) -> Workload:
    job_ns = 0 if duration == "empty" else _amount(duration, MAX_JOB_NS)
    in_flight = _amount(depth or "1024", MAX_IN_FLIGHT)
    length = re.sub(r"(?<=\d)(?=\D)", " ", duration).replace("us", "µs")
    about = f"one {length} job, with 4 workers and {in_flight:,} in flight"
    return Workload(name, about, "pool", {"count": in_flight, "job_ns": job_ns}, POOL_PEERS)


def _script(name: str, script: str, size: str) -> Workload:
    count = _amount(size, MAX_SCRIPT_COUNT)
    about = f"one of {count:,} {_SCRIPTS[script]}"
    return Workload(name, about, script, {"count": count}, RUNTIME_PEERS, rounds=7)


def sized(name: str) -> Workload | None:
    """The workload that a name with a size in it describes, such as timers/250k-skewed."""
    if match := re.fullmatch(
        rf"timers/{_COUNT}(?:-({'|'.join(_PATTERNS)}))?(?:-([1-9]\d*m?s))?", name
    ):
        return _timers(name, *match.groups())
    if match := re.fullmatch(rf"poll/chain-{_COUNT}(?:-{_COUNT})?", name):
        return _chain(name, *match.groups())
    if match := re.fullmatch(rf"pool/(empty|[1-9]\d*[num]s)(?:-{_COUNT})?", name):
        return _pool(name, *match.groups())
    if match := re.fullmatch(rf"runtimes/({'|'.join(_SCRIPTS)})-{_COUNT}", name):
        return _script(name, *match.groups())
    return None


def _standard(name: str, target: float | None = None) -> Workload:
    workload = sized(name)
    assert workload is not None
    # Those without a target only fill in a curve.
    return replace(workload, target=target, rounds=workload.rounds if target else 5)


def _latency(name: str, about: str, program: str, **settings: int) -> Workload:
    return Workload(f"guards/{name}", about, program, settings, ("libuv",), "p50", trial_rounds=99)


def _close(workload: Workload, rounds: int = 41) -> Workload:
    """For a contest that a few percent decide. Nine rounds leave more noise than that."""
    return replace(workload, rounds=rounds)


_PING_PONG = "one byte there and back over a socket pair"
_LOOPS = [
    _standard("timers/1k", 2.0),
    _standard("timers/10k"),
    _standard("timers/100k", 4.0),
    _standard("timers/1m", 4.0),
    _standard("timers/1m-fixed", 3.0),
    Workload(
        "timers/lateness",
        "how far from 1 ms a 1 ms timer takes, at the median",
        "lateness",
        metric="p50",
        target=0.95,
    ),
    _close(Workload("poll/ping-pong", _PING_PONG, "ping-pong", backend="io_uring", target=1.1)),
    _close(
        Workload("poll/ping-pong-epoll", _PING_PONG, "ping-pong", backend="epoll", target=1.0),
        rounds=101,
    ),
    _close(_standard("poll/chain-1k", 1.1)),
    Workload(
        "poll/empty-turn",
        "a busy turn with one quiet socket",
        "empty-turn",
        backend="io_uring",
        target=4.0,
    ),
    Workload(
        "poll/wake",
        "two loops on two threads wake each other back to back: the median round trip",
        "wake",
        metric="p50",
        target=10.0,
    ),
    _standard("pool/empty", 4.0),
    _close(_standard("pool/1us", 1.3)),
    _close(_standard("pool/10us", 0.97)),
    Workload(
        "pool/round-trip",
        "one job at a time, from submission to callback, at the median",
        "pool-round-trip",
        peers=POOL_PEERS,
        metric="p50",
        target=10.0,
    ),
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
]

QUEUES = ("timers", "immediates", "ticks")
_RUNTIMES = [
    Workload("runtimes/start-up", "an empty script", "start-up", peers=RUNTIME_PEERS, rounds=7),
    *(_script(f"runtimes/{queue}-100k", queue, "100k") for queue in QUEUES),
    *(
        replace(_script(f"runtimes/{queue}-1m", queue, "1m"), peers=(), rounds=3)
        for queue in QUEUES
    ),
    _script("runtimes/files-200", "files", "200"),
    _script("runtimes/tcp-echo-2k", "tcp-echo", "2k"),
]

_HARNESS = [
    Workload("harness/run", "a run of the JavaScript cases on loopjs", "run", rounds=2),
    Workload("harness/fuzz", "200 generated programs on Node and loopjs", "fuzz", rounds=2),
]

WORKLOADS = {workload.name: workload for workload in _LOOPS + _GUARDS + _RUNTIMES + _HARNESS}


def choose(filters: Sequence[str]) -> list[Workload]:
    """The workloads that match, and any that a filter names with a size of its own."""
    others = {}
    for pattern in filters:
        if any(matches(name, [pattern]) for name in WORKLOADS):
            continue
        workload = sized(pattern)
        if workload is None:
            known = ", ".join(WORKLOADS)
            raise LoopcheckError(f"no workload matches '{pattern}'; the workloads are {known}")
        others[pattern] = workload
    return [
        *(each for name, each in WORKLOADS.items() if matches(name, filters)),
        *others.values(),
    ]
