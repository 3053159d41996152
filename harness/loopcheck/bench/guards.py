"""The limits that a speed-up may not be bought by breaking, and the budgets of our own programs.

Each is judged only if its workloads were run.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from loopcheck.bench import units
from loopcheck.bench.catalog import QUEUES
from loopcheck.bench.intervals import ratio_interval
from loopcheck.bench.results import Guard, Series, standings

# Twelve latencies are judged, and each may well equal libuv's.
_LATENCY_CONFIDENCE = 0.99
_IDLE_SHARE = 0.001


class _NotMeasuredError(Exception):
    """What the subject is held against has no figure."""


type _Verdict = tuple[bool, str]
type _Judge = Callable[[Series, Sequence[Series]], _Verdict]


@dataclass(frozen=True, slots=True)
class _Limit:
    name: str
    workload: str
    claim: str
    judge: _Judge
    exact: bool = False


def _rival(everything: Sequence[Series], workload: str, subject: str) -> Series:
    for series in standings(each for each in everything if each.workload == workload):
        if series.subject == subject:
            return series
    raise _NotMeasuredError


def _median(series: Series, metric: str) -> float:
    value = series.median(metric)
    if value is None:
        raise _NotMeasuredError
    return value


def _none_of(metric: str, noun: str, tested: Series, _: Sequence[Series]) -> _Verdict:
    worst = max(tested.samples[metric])
    return worst == 0, f"{worst:,.0f} {noun}"


def _small_timers(tested: Series, _: Sequence[Series]) -> _Verdict:
    return _median(tested, "bytes") <= 80, f"{_median(tested, 'bytes'):.1f} bytes"


def _idle(tested: Series, _: Sequence[Series]) -> _Verdict:
    return tested.figure <= _IDLE_SHARE, f"{tested.figure:.3%} of a core"


def _idle_node(tested: Series, everything: Sequence[Series]) -> _Verdict:
    stock = _rival(everything, tested.workload, "node").figure
    measured = f"{tested.figure:.3%} of a core against {stock:.3%}"
    return tested.figure <= stock + _IDLE_SHARE, measured


def _pool_rules(tested: Series, _: Sequence[Series]) -> _Verdict:
    cases = _median(tested, "cases")
    return tested.figure == 0, f"{cases - tested.figure:.0f} of {cases:.0f} cases pass"


def _within(
    limit: float, metric: str, peer: str, tested: Series, everything: Sequence[Series]
) -> _Verdict:
    ours, theirs = (
        _median(tested, metric),
        _median(_rival(everything, tested.workload, peer), metric),
    )
    against = f"{units.duration(ours)} against {units.duration(theirs)}"
    return ours <= limit * theirs, f"{units.ratio(ours / theirs)} ({against})"


def _no_slower(metric: str, peer: str, tested: Series, everything: Sequence[Series]) -> _Verdict:
    holds, measured = _within(1, metric, peer, tested, everything)
    rival = _rival(everything, tested.workload, peer)
    interval = ratio_interval(tested.samples[metric], rival.samples[metric], _LATENCY_CONFIDENCE)
    if not holds and interval is not None and interval[0] <= 1:
        return True, f"{measured}, within noise"
    return holds, measured


def _in_proportion(metric: str, large: Series, everything: Sequence[Series]) -> _Verdict:
    small = _rival(everything, large.workload.replace("-1m", "-100k"), large.subject)
    # Times are for one item, and memory is for all.
    scale, show = (10, units.duration) if metric == "time" else (1, units.mebibytes)
    before, after = _median(small, metric), _median(large, metric)
    each = " each" if metric == "time" else ""
    growth = scale * after / before
    return growth <= 15, f"{units.ratio(growth)} ({show(before)} to {show(after)}{each})"


def _quick_start(tested: Series, everything: Sequence[Series]) -> _Verdict:
    node = _rival(everything, tested.workload, "node")
    return tested.figure * 4 <= node.figure, units.ratio(node.figure / tested.figure)


_X = units.TIMES
_EVENTS = {"wake": "wake-up", "job": "job"}
_CONDITIONS = {"one-core": "on one core", "loaded": "under CPU load"}
_PERCENTILES = {"p50": "median", "p99": "p99"}
_GUARDS = [
    _Limit(
        "timers/order",
        "guards/timer-order",
        "timers fire by deadline, then by start",
        partial(_none_of, "misordered", "out of order"),
        exact=True,
    ),
    _Limit(
        "timers/never-early",
        "guards/timer-order",
        "no timer fires early by the loop's time",
        partial(_none_of, "early", "early"),
        exact=True,
    ),
    _Limit(
        "timers/bytes",
        "guards/timer-stall",
        "at most 80 bytes per timer",
        _small_timers,
        exact=True,
    ),
    _Limit(
        "timers/stall",
        "guards/timer-stall",
        f"worst turn at a million timers at most 8{_X} libev's",
        partial(_within, 8, "worst_turn", "libev"),
    ),
    _Limit("idle/cpu", "guards/idle", "an idle loop uses no CPU (under 0.1%)", _idle),
    *(
        _Limit(
            f"{event}/cpu",
            f"guards/{event}-paced",
            f"CPU time per {noun} at 300 µs gaps at most 1.1{_X} libuv's",
            partial(_within, 1.1, "cpu", "libuv"),
        )
        for event, noun in _EVENTS.items()
    ),
    *(
        _Limit(
            f"{event}/{condition}-{metric}",
            f"guards/{event}-{condition}",
            f"{figure} {noun} latency {where} no worse than libuv's",
            partial(_no_slower, metric, "libuv"),
        )
        for condition, where in _CONDITIONS.items()
        for event, noun in _EVENTS.items()
        for metric, figure in _PERCENTILES.items()
    ),
    _Limit(
        "pool/rules",
        "guards/pool-rules",
        "FIFO, cancellable, and no finished job waits for a running one",
        _pool_rules,
        exact=True,
    ),
    _Limit(
        "node/idle-cpu",
        "guards/node-idle",
        "an idle Node uses no more CPU (under 0.1% more)",
        _idle_node,
    ),
    _Limit(
        "node/cpu",
        "guards/node-paced",
        f"CPU time per readFile at 1 ms gaps at most 1.1{_X} Node's",
        partial(_within, 1.1, "cpu", "node"),
    ),
    *(
        _Limit(
            f"node/{condition}-{metric}",
            f"guards/node-{condition}",
            f"{figure} stat latency {where} no worse than Node's",
            partial(_no_slower, metric, "node"),
        )
        for condition, where in _CONDITIONS.items()
        for metric, figure in _PERCENTILES.items()
    ),
]

_BUDGETS = [
    _Limit("start-up", "runtimes/start-up", f"starts at least 4{_X} as fast as Node", _quick_start),
    *(
        _Limit(
            f"{queue}/{resource}",
            f"runtimes/{queue}-1m",
            f"1,000,000 {queue} take at most 15{_X} the {resource} of 100,000",
            partial(_in_proportion, metric),
        )
        for queue in QUEUES
        for metric, resource in (("time", "time"), ("peak_bytes", "memory"))
    ),
    *(
        _Limit(
            f"harness/{command}",
            f"harness/{command}",
            f"loopcheck {command} costs at most 1.25{_X} its processes under xargs -P2",
            partial(_within, 1.25, "time", "xargs"),
        )
        for command in ("run", "fuzz")
    ),
]


def _judge(limits: Sequence[_Limit], everything: Sequence[Series]) -> Iterator[Guard]:
    for limit in limits:
        for tested in everything:
            if (tested.workload, tested.role) != (limit.workload, "tested"):
                continue
            if tested.failure:
                holds, measured = False, f"no figure: {tested.failure}"
            elif not tested.values:
                continue
            else:
                try:
                    holds, measured = limit.judge(tested, everything)
                except _NotMeasuredError:
                    continue
            yield Guard(
                name=limit.name,
                subject=tested.subject,
                holds=holds,
                claim=limit.claim,
                measured=measured,
                exact=limit.exact,
            )


def judge_guards(everything: Sequence[Series]) -> list[Guard]:
    return list(_judge(_GUARDS, everything))


def judge_budgets(everything: Sequence[Series]) -> list[Guard]:
    return list(_judge(_BUDGETS, everything))
