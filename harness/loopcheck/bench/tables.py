"""A benchmark as tables of text, for the terminal, the site and the manual."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from loopcheck.bench import units
from loopcheck.bench.results import (
    INTERFACE_ALLOWANCE,
    Benchmark,
    Guard,
    Interval,
    Series,
    Summary,
    standings,
)
from loopcheck.markdown import markdown_table
from loopcheck.terminal import table

NONE = "-"
LOOP_AREAS = ("timers/", "poll/", "pool/", "sockets/", "wakeups/")
RANKED_AREAS = (*LOOP_AREAS, "node/")


@dataclass(frozen=True, slots=True)
class Table:
    key: str
    title: str
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1  # Those after them hold figures.

    def as_text(self) -> str:
        return table([self.heading, *self.rows], self.text_columns)

    def as_markdown(self) -> str:
        return markdown_table([self.heading, *self.rows], self.text_columns)


def _table(
    key: str, title: str, heading: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int
) -> Table:
    """Leaves out the columns of figures that are empty in every row."""
    kept = [
        index
        for index in range(len(heading))
        if index < text_columns or any(row[index] != NONE for row in rows)
    ]
    rows = [[row[index] for index in kept] for row in rows]
    return Table(key, title, [heading[index] for index in kept], rows, text_columns)


def _shown(value: float | None, show: Callable[[float], str] = units.duration) -> str:
    return NONE if value is None else show(value)


def _range(interval: Interval | None, show: Callable[[float], str]) -> str:
    return NONE if interval is None else f"{show(interval[0])} to {show(interval[1])}"


def _speedup(entry: Summary) -> str:
    remark = f" {entry.outcome}" if entry.outcome in ("tie", "loss") else ""
    return _shown(entry.speedup, units.ratio) + remark


def _target(target: float | None, met: bool | None, figure: float | None = None) -> str:
    if target is None:
        return NONE
    verdict = "MISSED" if not met else "within noise" if figure and figure < target else "met"
    return f"{target:g}{units.TIMES} {verdict}"


def _families_table(benchmark: Benchmark) -> Table:
    rows = [
        [
            each.about,
            each.subject,
            _shown(each.mean, units.ratio),
            _target(each.mean_target, each.mean_met),
            _shown(each.worst, units.ratio),
            _target(each.worst_target, each.worst_met, each.worst),
            f"{each.wins} / {each.ties} / {each.losses}",
            _shown(each.cpu, units.ratio),
        ]
        for each in benchmark.families
    ]
    heading = ["family", "subject", "geometric mean", "target", "worst", "target"]
    heading += ["won / tied / lost", "CPU"]
    return _table("families", "Speed-up over each family of the grid", heading, rows, 2)


def _node_table(benchmark: Benchmark) -> Table:
    entries = [entry for entry in benchmark.summary if entry.workload.startswith("node/")]
    others = dict.fromkeys(
        series.subject
        for series in benchmark.series
        if series.workload.startswith("node/") and series.role != "tested"
    )
    rows = []
    for entry in entries:
        figures = {each.subject: each.figure for each in standings(benchmark.of(entry.workload))}
        rows.append(
            [
                entry.workload,
                _speedup(entry),
                _range(entry.interval, units.digits),
                _shown(entry.cpu, units.ratio),
                entry.subject,
                *(_shown(figures.get(name)) for name in (entry.subject, *others)),
            ]
        )
    heading = ["workload", "speed-up", "95% interval", "CPU", "subject", "time", *others]
    return _table("node", "Speed-up over Node on libuv", heading, rows, 1)


def summary_table(benchmark: Benchmark) -> Table:
    rows = []
    for entry in benchmark.summary:
        if not entry.workload.startswith(LOOP_AREAS):
            continue
        figures = {each.subject: each.figure for each in standings(benchmark.of(entry.workload))}
        peer = entry.fastest_peer or NONE
        lacking = f" (without {', '.join(entry.missing_peers)})" if entry.missing_peers else ""
        rows.append(
            [
                entry.workload,
                _speedup(entry),
                _target(entry.target, entry.met),
                _range(entry.interval, units.digits),
                _shown(entry.noise, "{:.1%}".format),
                _shown(entry.cpu, units.ratio),
                entry.subject,
                _shown(figures.get(entry.subject)),
                peer + lacking,
                _shown(figures.get(peer)),
            ]
        )
    heading = ["workload", "speed-up", "target", "95% interval", "noise", "CPU"]
    heading += ["subject", "time", "fastest peer", "its time"]
    return _table("summary", "Speed-up over the fastest peer", heading, rows, 1)


def _limits_table(key: str, title: str, guards: Sequence[Guard]) -> Table:
    rows = [
        ["holds" if guard.holds else "BROKEN", guard.claim, guard.subject, guard.measured]
        for guard in guards
    ]
    return Table(key, title, ["verdict", "limit", "subject", "measured"], rows, 4)


def _detail_table(
    benchmark: Benchmark,
    key: str,
    title: str,
    wanted: Callable[[Series], bool],
    columns: dict[str, str],
) -> Table:
    shows: dict[str, Callable[[float], str]] = {
        "bytes": "{:.0f}".format,
        "peak_bytes": units.mebibytes,
    }
    rows = [
        [
            workload,
            series.label,
            units.duration(series.figure),
            _range(series.interval, units.duration),
            *(_shown(series.median(name), shows.get(name, units.duration)) for name in columns),
        ]
        for workload in benchmark.workloads
        for series in standings(benchmark.of(workload))
        if wanted(series)
    ]
    heading = ["workload", "subject", "median", "95% interval", *columns.values()]
    return _table(key, title, heading, rows, 2)


def _interface_table(benchmark: Benchmark) -> Table:
    costs: dict[str, dict[str, str]] = {}
    for workload in benchmark.workloads:
        field = {(each.subject, each.role): each for each in benchmark.of(workload) if each.values}
        for (subject, role), direct in field.items():
            if role == "direct" and (adapted := field.get((subject, "peer"))) and direct.figure:
                cost = adapted.figure / direct.figure
                used = " (direct used)" if cost > INTERFACE_ALLOWANCE else ""
                costs.setdefault(workload, {})[subject] = f"{cost - 1:+.0%}{used}"
    peers = list(dict.fromkeys(subject for row in costs.values() for subject in row))
    rows = [[name, *(row.get(peer, NONE) for peer in peers)] for name, row in costs.items()]
    title = "What the adapter interface costs a peer, against direct calls"
    return Table("interface", title, ["workload", *peers], rows)


def _order_table(benchmark: Benchmark) -> Table:
    rows = [
        [series.subject, f"{series.figure:,.0f}", _shown(series.median("early"), "{:,.0f}".format)]
        for series in standings(benchmark.of("guards/timer-order"))
    ]
    title = "Timers fired out of (deadline, start) order, or early"
    return Table("order", title, ["subject", "out of order", "early"], rows)


def _gaps_table(benchmark: Benchmark) -> Table:
    rows = [[name, "all", f"left out: {reason}"] for name, reason in benchmark.missing.items()]
    for series in benchmark.series:
        if series.failure and series.role != "again":
            rows.append([series.label, series.workload, f"FAILED: {series.failure}"])
        elif series.unsupported and series.role == "tested":
            rows.append([series.label, series.workload, f"unsupported: {series.unsupported}"])
    return Table("gaps", "Without a figure", ["subject", "workload", "reason"], rows, 3)


def _tables(benchmark: Benchmark) -> Iterator[Table]:
    stages = {name: name for name in ("start", "restart", "cancel", "expire")}
    yield _detail_table(
        benchmark,
        "timers",
        "Timers: the cost of one",
        lambda series: series.workload.startswith("timers/") and "start" in series.samples,
        {**stages, "cpu": "CPU", "bytes": "bytes"},
    )
    yield _detail_table(
        benchmark,
        "events",
        "Sockets, wake-ups and the pool: the cost of one event",
        lambda series: series.workload.startswith(LOOP_AREAS) and "start" not in series.samples,
        {"p99": "p99", "cpu": "CPU"},
    )
    yield _interface_table(benchmark)
    yield _order_table(benchmark)
    yield _detail_table(
        benchmark,
        "runtimes",
        "Whole runtimes, which mostly compares their engines",
        lambda series: series.workload.startswith("runtimes/"),
        {"peak_bytes": "peak memory"},
    )
    yield _limits_table("budgets", "Budgets", benchmark.budgets)
    yield _gaps_table(benchmark)
    yield summary_table(benchmark)
    yield _node_table(benchmark)
    yield _limits_table("guards", "Guards", benchmark.guards)
    yield _families_table(benchmark)


def tables(benchmark: Benchmark) -> dict[str, Table]:
    """Those that have rows, by key. The conclusions come last, where a terminal leaves them."""
    return {table.key: table for table in _tables(benchmark) if table.rows}
