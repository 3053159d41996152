"""What a workload is, and the names that describe one, such as timers/250k-skewed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from loopcheck.errors import LoopcheckError

LOOP_PEERS = ("libuv", "libev", "libevent", "asio")
POOL_PEERS = ("libuv", "asio", "tbb")
RUNTIME_PEERS = ("node", "bun", "deno")
MIN_HEAP = "min-heap"
SOCKET_SUBJECTS = ("refloop", "io_uring")
NODE_ON_REFLOOP = ("node+epoll",)

MAX_TIMERS = 10_000_000
MAX_PAIRS = 100_000
MAX_IN_FLIGHT = 1_000_000
MAX_JOB_NS = 10_000_000
MAX_SPAN_MS = 30 * 24 * 3_600_000
MAX_SCRIPT_COUNT = 10_000_000
MAX_MESSAGE_BYTES = 65_536
MAX_SENDERS = 16
MAX_NODE_DEPTH = 1000


@dataclass(frozen=True, slots=True)
class Workload:
    name: str
    about: str
    program: str  # The workload's name in bench/workloads, or its script in bench/runtimes.
    settings: Mapping[str, int | str] = field(default_factory=dict)
    peers: Sequence[str] = LOOP_PEERS
    metric: str = "time"
    subjects: Sequence[str] = ("refloop",)  # Unless the user chooses. The first is the default.
    shown: Sequence[str] = ()  # Measured for the reader, but no peers.
    family: str = ""  # Of the grid, if it was drawn.
    rounds: int = 9
    trial_rounds: int = 3  # After these, a peer that is far behind the others sits out.
    fixed_rounds: bool = False  # More would add nothing, whatever --rounds says.
    # Saves time where it is slow to learn, once more, that direct calls are no slower.
    direct_only: bool = False

    @property
    def area(self) -> str:
        return self.name.partition("/")[0]

    @property
    def needs_node(self) -> bool:
        return self.program.startswith("node/")

    @property
    def timeout_s(self) -> float:
        """For one sample: at least ten times what the slowest peer needs."""
        count, job_ns = (int(self.settings.get(key, 0)) for key in ("count", "job_ns"))
        each_s = 2e-3 if self.program == "echo" else 50e-6 + job_ns * 20e-9
        return (60 if self.needs_node else 10) + count * each_s


@dataclass(frozen=True, slots=True)
class _NodeScript:
    about: str  # With a place for the size.
    largest: int


PATTERNS = {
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
_NODE_SCRIPTS = {
    "stat": _NodeScript("stat of one of {} files", 10_000),
    "read-file": _NodeScript("readFile of {} bytes", 10**8),
    "gzip": _NodeScript("gzip of {} bytes", 10**6),
    "pbkdf2": _NodeScript("pbkdf2 with {} iterations", 10**6),
    "digest": _NodeScript("subtle.digest of {} bytes", 10**8),
    "message": _NodeScript("a message of {} bytes to a worker and back", 10**7),
    "http": _NodeScript("an HTTP request from another process for {} bytes", 10**7),
    "tcp": _NodeScript("a TCP echo of {} bytes from another process", MAX_MESSAGE_BYTES),
    "large-file": _NodeScript("streaming a file of {} bytes", 10**9),
    "timers": _NodeScript("starting and awaiting {} timers of 1 to 4 ms", 10**6),
    "tree": _NodeScript("walking and reading a tree of {} files", 100_000),
}
_SCALES = {"": 1, "k": 1000, "m": 10**6, "ns": 1, "us": 1000, "ms": 10**6, "s": 10**9}


def _amount(text: str, limit: int, unit: int = 1) -> int:
    digits = text.rstrip("kmnus")
    amount = int(digits[:20]) * _SCALES[text[len(digits) :]] // unit
    if amount > limit:
        raise LoopcheckError(f"{text} is past the limit for that workload")
    return amount


def _spelled(duration: str) -> str:
    return re.sub(r"(?<=\d)(?=\D)", " ", duration).replace("us", "µs")


def _timers(name: str, size: str, pattern: str, span: str, late: str) -> Workload:
    count, pattern = _amount(size, MAX_TIMERS), pattern or "random"
    span_ms = _amount(span or "10s", MAX_SPAN_MS, _SCALES["ms"])
    about = f"start, restart, cancel and expire one of {count:,} timers with {PATTERNS[pattern]}"
    settings: dict[str, int | str] = {"count": count, "pattern": pattern, "span_ms": span_ms}
    return Workload(
        name,
        about + (", all due in one pass" if late else ""),
        "timers",
        settings | ({"late": 1} if late else {}),
        shown=(MIN_HEAP,),
        trial_rounds=2 if count >= 10**6 else 3,
        direct_only=count >= 10**6,
    )


def _chain(name: str, size: str, moving: str) -> Workload:
    pairs = _amount(size, MAX_PAIRS)
    active = _amount(moving, pairs) if moving else max(1, pairs // 10)
    about = f"one hop of a byte among {pairs:,} socket pairs, {active:,} of them active"
    settings = {"count": pairs, "active": active}
    return Workload(name, about, "chain", settings, subjects=SOCKET_SUBJECTS)


def _echo(name: str, transport: str, size: str, moving: str, length: str, *flags: str) -> Workload:
    remote, timeouts = flags
    count = _amount(size, MAX_PAIRS)
    active, size_bytes = _amount(moving, count), _amount(length, MAX_MESSAGE_BYTES)
    about = (
        f"one echo of {size_bytes:,} bytes on one of {count:,} "
        f"{'TCP' if transport == 'tcp' else 'Unix-domain'} connections, {active:,} at a time"
        + (", from another process" if remote else "")
        + (", which restarts a time-out" if timeouts else "")
    )
    switches = {"tcp": transport == "tcp", "remote": remote, "timeouts": timeouts}
    settings = {"count": count, "active": active, "bytes": size_bytes}
    settings |= {key: 1 for key, is_on in switches.items() if is_on}
    return Workload(name, about, "echo", settings, subjects=SOCKET_SUBJECTS)


def _pool(name: str, duration: str, depth: str) -> Workload:
    job_ns = 0 if duration == "empty" else _amount(duration, MAX_JOB_NS)
    in_flight = _amount(depth or "1024", MAX_IN_FLIGHT)
    about = f"one {_spelled(duration)} job, with 4 workers and {in_flight:,} in flight"
    return Workload(name, about, "pool", {"count": in_flight, "job_ns": job_ns}, POOL_PEERS)


def _wakeups(name: str, gap: str, threads: str) -> Workload:
    senders = _amount(threads, MAX_SENDERS)
    about = f"the median latency of a wake-up, with {senders} sending every {_spelled(gap)}"
    settings = {"count": senders, "gap_ns": _amount(gap, MAX_JOB_NS)}
    return Workload(name, about, "senders", settings, metric="p50")


def _script(name: str, script: str, size: str) -> Workload:
    count = _amount(size, MAX_SCRIPT_COUNT)
    about = f"one of {count:,} {_SCRIPTS[script]}"
    return Workload(
        name, about, script, {"count": count}, RUNTIME_PEERS, subjects=("loopjs",), rounds=7
    )


def on_node(name: str, about: str, script: str, **settings: int) -> Workload:
    return Workload(
        name,
        about,
        f"node/{script}",
        {"size": 1, "depth": 1, **settings},
        peers=("node",),
        subjects=NODE_ON_REFLOOP,
        shown=("bun", "deno"),
        rounds=5,
    )


def _node(name: str, script: str, amount: str, at_once: str) -> Workload:
    size = _amount(amount, _NODE_SCRIPTS[script].largest)
    depth = _amount(at_once or "1", 1 if script == "tree" else MAX_NODE_DEPTH)
    about = _NODE_SCRIPTS[script].about.format(f"{size:,}")
    about += f", {depth:,} at a time" if depth > 1 else ""
    return on_node(name, about, script, size=size, depth=depth)


_COUNT = r"([1-9]\d*[km]?)"
_SHORT = r"[1-9]\d*[num]s"
_FORMS: dict[str, Callable[..., Workload]] = {
    rf"timers/{_COUNT}(?:-({'|'.join(PATTERNS)}))?(?:-([1-9]\d*m?s))?(-late)?": _timers,
    rf"poll/chain-{_COUNT}(?:-{_COUNT})?": _chain,
    rf"sockets/(unix|tcp)-{_COUNT}-{_COUNT}-{_COUNT}b(-remote)?(-timeouts)?": _echo,
    rf"pool/(empty|{_SHORT})(?:-{_COUNT})?": _pool,
    rf"wakeups/({_SHORT})-{_COUNT}": _wakeups,
    rf"runtimes/({'|'.join(_SCRIPTS)})-{_COUNT}": _script,
    rf"node/({'|'.join(_NODE_SCRIPTS)})-{_COUNT}(?:-x{_COUNT})?": _node,
    "node/start-up": lambda name: on_node(name, "an empty script", "start-up"),
}


def sized(name: str) -> Workload | None:
    """The workload that a name with a size in it describes."""
    for form, make in _FORMS.items():
        if match := re.fullmatch(form, name):
            return make(name, *match.groups(""))
    return None


def named(name: str) -> Workload:
    """For a name that is known to be well formed."""
    workload = sized(name)
    assert workload is not None, name
    return workload
