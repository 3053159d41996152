"""Families of workloads whose sizes are drawn from a seed, and their targets."""

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from loopcheck.bench.workloads import MAX_MESSAGE_BYTES, MAX_SPAN_MS, PATTERNS, Workload, named

DRAWS = 12
ROUNDS = 5
# All the jobs in flight have to fit into one sample.
_LONGEST_BACKLOG_NS = 30_000_000


class _Dice:
    """Draws a whole column at a time, so that a few workloads cover each range evenly."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def shares(self, count: int = DRAWS) -> list[float]:
        """One from each of `count` equal parts of 0 to 1, in a random order."""
        parts = self._random.sample(range(count), count)
        return [(part + self._random.random()) / count for part in parts]

    def sizes(self, low: int, high: int, count: int = DRAWS) -> list[int]:
        return [_between(low, high, share) for share in self.shares(count)]

    def choices[T](self, options: Sequence[T]) -> list[T]:
        cycle = itertools.cycle(self._random.sample(options, len(options)))
        return self._random.sample(list(itertools.islice(cycle, DRAWS)), DRAWS)


def _between(low: int, high: int, share: float) -> int:
    """Log-uniform, to two significant digits."""
    return min(high, round(float(f"{low * (high / low) ** share:.2g}")))


def _short(amount: int, units: Sequence[str] = ("", "k", "m")) -> str:
    if amount % 1000 or len(units) == 1:
        return f"{amount}{units[0]}"
    return _short(amount // 1000, units[1:])


_duration = partial(_short, units=("ns", "us", "ms"))


def _timers(dice: _Dice) -> Iterator[str]:
    columns = (
        dice.sizes(10, 10**6),
        dice.choices(list(PATTERNS)),
        dice.sizes(10, MAX_SPAN_MS),
        dice.choices(["", "", "-late"]),
    )
    for count, pattern, span_ms, late in zip(*columns, strict=True):
        yield f"timers/{_short(count)}-{pattern}-{_short(span_ms, ('ms', 's'))}{late}"


def _pool(dice: _Dice) -> Iterator[str]:
    for job_ns, share in zip(dice.sizes(10, 100_000), dice.shares(), strict=True):
        in_flight = _between(1, min(100_000, _LONGEST_BACKLOG_NS // job_ns), share)
        yield f"pool/{_duration(job_ns)}-{_short(in_flight)}"


def _sockets(dice: _Dice) -> Iterator[str]:
    columns = (
        dice.choices(list(itertools.product(("unix", "tcp"), ("", "-remote")))),
        dice.sizes(1, 5000),
        dice.shares(),
        dice.sizes(1, MAX_MESSAGE_BYTES),
        dice.choices(["", "-timeouts"]),
    )
    for (transport, remote), count, share, size, timeouts in zip(*columns, strict=True):
        sizes = "-".join(map(_short, (count, _between(1, count, share), size)))
        yield f"sockets/{transport}-{sizes}b{remote}{timeouts}"


def _wakeups(dice: _Dice) -> Iterator[str]:
    for gap_ns, senders in zip(dice.sizes(100, 10**6), dice.sizes(1, 4), strict=True):
        yield f"wakeups/{_duration(gap_ns)}-{senders}"


_SMALL_CALLS = {
    "stat": (1, 100),
    "read-file": (16, 16_384),
    "gzip": (16, 4096),
    "pbkdf2": (1, 32),
    "digest": (16, 16_384),
}


def _small_calls(suffix: str, dice: _Dice) -> Iterator[str]:
    for call, share in zip(dice.choices(list(_SMALL_CALLS)), dice.shares(), strict=True):
        yield f"node/{call}-{_short(_between(*_SMALL_CALLS[call], share))}{suffix}"


def _messages(dice: _Dice) -> Iterator[str]:
    for size in dice.sizes(1, 16_384):
        yield f"node/message-{_short(size)}"


def _other_work(dice: _Dice) -> Iterator[str]:
    for protocol in ("http", "tcp"):
        columns = dice.sizes(1, MAX_MESSAGE_BYTES, 3), dice.sizes(1, 256, 3)
        for size, connections in zip(*columns, strict=True):
            yield f"node/{protocol}-{_short(size)}-x{connections}"
    yield from (f"node/large-file-{_short(size)}" for size in dice.sizes(10**6, 32 * 10**6, 3))
    yield from (f"node/timers-{_short(count)}" for count in dice.sizes(10, 100_000, 2))
    yield "node/start-up"


@dataclass(frozen=True, slots=True)
class Family:
    about: str
    mean_target: float
    worst_target: float
    names: Callable[[_Dice], Iterator[str]]
    trial_rounds: int = 2


FAMILIES = {
    "node-serial": Family(
        "Node: small pool calls, one at a time", 5, 1.5, partial(_small_calls, "")
    ),
    "node-parallel": Family("Node: the same, 64 at a time", 1.4, 1, partial(_small_calls, "-x64")),
    "node-messages": Family("Node: a message to a worker and back", 3, 1, _messages),
    "node-other": Family("Node: servers, large files, timers, start-up", 1, 0.97, _other_work),
    # Timers take long to sample and vary little.
    "timers": Family("Loop: timers", 3, 1.5, _timers, trial_rounds=1),
    "pool": Family("Loop: the pool", 1.5, 0.97, _pool),
    "sockets": Family("Loop: sockets", 1, 0.95, _sockets),
    "wakeups": Family("Loop: wake-ups", 2, 0.97, _wakeups),
}


def draw_grid(seed: int) -> Iterator[Workload]:
    for key, family in FAMILIES.items():
        dice = _Dice(f"{key} {seed}")
        names: set[str] = set()
        while len(names) < DRAWS:
            names = set(family.names(dice))
        for workload in sorted(map(named, names), key=_reading_order):
            yield replace(
                workload,
                family=key,
                rounds=ROUNDS,
                trial_rounds=family.trial_rounds,
                direct_only=True,
                shown=workload.shown if workload.needs_node else (),
            )


def _reading_order(workload: Workload) -> tuple[str, list[int], str]:
    sizes = [value for value in workload.settings.values() if isinstance(value, int)]
    return workload.program, sizes, workload.name
