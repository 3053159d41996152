"""A benchmark's charts, as SVG that follows the reader's light or dark scheme.

Every line has its own marker as well as its own colour.
"""

import io
import itertools
import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from statistics import median
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator

from loopcheck.bench import units
from loopcheck.bench.intervals import median_interval
from loopcheck.bench.results import Benchmark, Series, standings
from loopcheck.bench.workloads import MIN_HEAP, sized
from loopcheck.terminal import printable

# A chart is drawn in the light colour of each pair, which then becomes a variable.
_PAPER, _INK, _MUTED, _RULE = "#fffffe", "#1b1f2a", "#5a6275", "#e2e5ec"
_WIN, _TIE, _LOSS = "#3450d6", "#6d7486", "#c2362b"
_LINES = {
    _WIN: "#8ea2ff",
    "#b85c00": "#f2a24d",
    "#0b8266": "#46cba5",
    "#a6409c": "#e48fdb",
    "#0a7ea4": "#5cc6ec",
    "#857008": "#d9c655",
    _TIE: "#aab1c2",
    _LOSS: "#ff8d82",
}
_DARK = {_PAPER: "#171b24", _INK: "#e7eaf1", _MUTED: "#a0a8ba", _RULE: "#2c3240"} | _LINES
_OUTCOMES = {"win": _WIN, "tie": _TIE, "loss": _LOSS, None: _TIE}
# On a phone this is scaled to about 290 px, which keeps text above 9 px.
_WIDTH_INCHES = 4.2
_MARKERS = "osD^vPX*<>"
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "loopcheck",
    "text.parse_math": False,
    "font.size": 10,
    "figure.facecolor": _PAPER,
    "axes.facecolor": _PAPER,
    "axes.edgecolor": _RULE,
    "axes.labelcolor": _MUTED,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": _RULE,
    "text.color": _INK,
    "xtick.color": _RULE,
    "ytick.color": _RULE,
    "xtick.labelcolor": _MUTED,
    "ytick.labelcolor": _MUTED,
}
# The ticks in each decade, for an axis whose ends are more than so many times apart.
_TICKS = {300: (1,), 30: (1, 3), 5: (1, 2, 5), 0: (1, 1.5, 2, 3, 4, 6, 8)}
_PERCENTILES = ("p50", "p90", "p99")
_LATENCIES = {
    "timers/lateness": "A 1 ms timer's lateness",
    "poll/ping-pong": "Socket round trip",
    "poll/wake": "Wake-up round trip",
    "pool/round-trip": "Pool round trip",
    "guards/wake-loaded": "Wake-up latency under CPU load",
    "guards/job-loaded": "Job latency under CPU load",
}


@dataclass(frozen=True, slots=True)
class Chart:
    name: str
    title: str
    caption: str
    svg: str


# A subject's samples at each step along the x axis, or None where it has no figure.
type _Curves = dict[str, list[Sequence[float] | None]]
type _Styles = dict[str, tuple[str, str]]


def draw_charts(benchmark: Benchmark) -> dict[str, Chart]:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        # The browser sets the text, so a glyph that the measuring font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        warnings.filterwarnings("ignore", ".*currently does not support")
        return {chart.name: chart for chart in _charts(benchmark)}


def _charts(benchmark: Benchmark) -> Iterator[Chart]:
    styles = _styles(benchmark)
    if any(family.mean for family in benchmark.families):
        caption = "Further right is faster. A bar is a geometric mean, and a dot one workload: "
        caption += "blue for a win, grey for a tie and red for a loss."
        yield Chart("speed-ups", "Speed-up by family", caption, _families(benchmark))
    elif any(entry.speedup for entry in benchmark.summary):
        caption = "Further right is faster. Whiskers are 95% intervals."
        yield Chart("speed-ups", "Speed-up over the fastest peer", caption, _speed_ups(benchmark))

    if sizes := _sweep(benchmark, r"timers/\d+[km]?", "count"):
        curves = _curves(benchmark, [(name, "time") for name in sizes])
        steps = [f"{count:,}" for count in sizes.values()]
        svg = _lines(curves, styles, steps, "timers", "time for one timer", _round_duration)
        caption = "Start, restart, cancel and expiry together. Lower is better."
        if MIN_HEAP in curves:
            caption += f" {MIN_HEAP} is a textbook binary heap with no loop around it."
        yield Chart("timers", "Timer cost against size", caption, svg)

    if jobs := _sweep(benchmark, r"pool/(empty|\d+[num]s)", "job_ns"):
        curves = {
            subject: [values and [1e9 / value for value in values] for values in curve]
            for subject, curve in _curves(benchmark, [(name, "time") for name in jobs]).items()
        }
        steps = [_round_duration(job_ns) if job_ns else "empty" for job_ns in jobs.values()]
        svg = _lines(curves, styles, steps, "length of a job", "jobs a second", _round_count)
        caption = "Four workers, with 1,024 jobs in flight. Higher is better."
        yield Chart("pool", "Pool throughput against job size", caption, svg)

    for workload, title in _LATENCIES.items():
        if curves := _curves(benchmark, [(workload, metric) for metric in _PERCENTILES]):
            svg = _lines(curves, styles, _PERCENTILES, "percentile", "time", _round_duration)
            yield Chart(workload.replace("/", "-"), title, f"{workload}. Lower is better.", svg)


def _styles(benchmark: Benchmark) -> _Styles:
    """The same in every chart. Subjects that never meet on a workload share one."""
    loops = [
        each
        for each in benchmark.series
        if not each.workload.startswith(("run", "harness", "node", "guards/node"))
    ]
    tested = {each.subject for each in loops if each.role == "tested"}
    one_at_a_time = len({each.workload for each in loops}) == sum(e.role == "tested" for e in loops)
    looks = zip(itertools.cycle(_LINES), itertools.cycle(_MARKERS))
    styles = dict.fromkeys(tested, next(looks)) if one_at_a_time else {}
    for series in loops:
        if series.subject not in styles:
            styles[series.subject] = next(looks)
    return styles


def _sweep(benchmark: Benchmark, pattern: str, setting: str) -> dict[str, int]:
    """The measured workloads that differ only in one setting, in its order."""
    found = {
        name: int(workload.settings[setting])
        for name in benchmark.workloads
        if re.fullmatch(pattern, name)
        and standings(benchmark.of(name))
        and (workload := sized(name))
    }
    return dict(sorted(found.items(), key=lambda item: item[1]))


def _curves(benchmark: Benchmark, steps: Sequence[tuple[str, str]]) -> _Curves:
    def order(series: Series) -> bool:
        return series.role != "tested"

    curves: _Curves = {}
    for index, (workload, metric) in enumerate(steps):
        for series in sorted(standings(benchmark.of(workload)), key=order):
            if min(series.samples.get(metric, [0])) > 0:
                curve = curves.setdefault(series.subject, [None] * len(steps))
                curve[index] = series.samples[metric]
    return curves


def _round_duration(nanoseconds: float) -> str:
    return re.sub(r"(\.\d*?)0+ ", r"\1 ", units.duration(nanoseconds)).replace(". ", " ")


def _round_count(count: float) -> str:
    return f"{count / 1e6:g}M" if count >= 1e6 else f"{count / 1e3:g}k"


def _label(name: str) -> str:
    # Matplotlib hides a label that starts with an underscore.
    return " " + " ".join(printable(name).split())[:24]


def _log_ticks(axes: Axes, axis: str, show: Callable[[float], str]) -> None:
    low, high = axes.get_xlim() if axis == "x" else axes.get_ylim()
    steps = next(steps for span, steps in _TICKS.items() if high > low * span)
    scale = axes.xaxis if axis == "x" else axes.yaxis
    ticks = [
        step * 10.0**power
        for power in range(floor(log10(low)), ceil(log10(high)) + 1)
        for step in steps
    ]
    # The axis ends on ticks, so that every series lies between two labels.
    ticks = ticks[max(bisect_right(ticks, low) - 1, 0) : bisect_left(ticks, high) + 1]
    scale.set_ticks(ticks)
    axes.set(**{f"{axis}lim": (ticks[0], ticks[-1])})
    scale.set_minor_locator(NullLocator())
    scale.set_major_formatter(FuncFormatter(lambda value, _: show(value)))
    scale.grid(True)


def _lines(
    curves: _Curves,
    styles: _Styles,
    steps: Sequence[str],
    x_label: str,
    y_label: str,
    show: Callable[[float], str],
) -> str:
    figure = Figure(figsize=(_WIDTH_INCHES, 3.6), layout="constrained")
    axes = figure.subplots()
    for index, (subject, curve) in enumerate(curves.items()):
        colour, marker = styles[subject]
        # The shift keeps subjects with equal figures apart.
        shift = (index - (len(curves) - 1) / 2) * 0.5 / len(curves)
        points = [(step + shift, values) for step, values in enumerate(curve) if values]
        medians = [median(values) for _, values in points]
        axes.plot(
            [x for x, _ in points],
            medians,
            color=colour,
            marker=marker,
            markersize=7.5,
            markeredgewidth=0,
            linewidth=1.3 if index else 2.4,
            label=_label(subject),
            zorder=3 if index else 4,
        )
        for x, values in points:
            if interval := median_interval(values):
                axes.vlines(x, *interval, color=colour, linewidth=1.1)
    axes.set_yscale("log")
    _log_ticks(axes, "y", show)
    axes.set_xticks(range(len(steps)), steps)
    axes.set(xlabel=x_label, ylabel=f"{y_label} (log scale)", xlim=(-0.3, len(steps) - 0.7))
    figure.legend(
        loc="outside upper center", ncols=3, frameon=False, columnspacing=0.8, handletextpad=0.2
    )
    return _svg(figure)


def _speed_ups(benchmark: Benchmark) -> str:
    entries = [(entry, entry.speedup) for entry in benchmark.summary if entry.speedup]
    several = len({entry.workload for entry, _ in entries}) < len(entries)
    figure = Figure(figsize=(_WIDTH_INCHES, 0.7 + 0.42 * len(entries)), layout="constrained")
    axes = figure.subplots()
    reach = []
    for row, (entry, speedup) in enumerate(entries):
        axes.barh(row, speedup - 1, 0.3, left=1, color=_OUTCOMES[entry.outcome])
        if entry.interval:
            axes.hlines(row, *entry.interval, color=_INK, linewidth=1)
        reach += [speedup, *(entry.interval or ())]
    names = [entry.workload + (_label(entry.subject) if several else "") for entry, _ in entries]
    remarks = [
        f"{units.ratio(speedup)} vs{_label(entry.fastest_peer or '')}"
        + (f", {entry.outcome}" if entry.outcome in ("tie", "loss") else "")
        for entry, speedup in entries
    ]
    _speed_up_axes(axes, reach, names, remarks)
    return _svg(figure)


def _families(benchmark: Benchmark) -> str:
    groups: dict[tuple[str | None, str], list[tuple[float, str]]] = {}
    for entry in benchmark.summary:
        if entry.speedup:
            dot = entry.speedup, _OUTCOMES[entry.outcome]
            groups.setdefault((entry.family, entry.subject), []).append(dot)
    rows = [
        (each, each.mean, each.worst, dots)
        for each in benchmark.families
        if each.mean and each.worst and (dots := groups.get((each.family, each.subject)))
    ]
    figure = Figure(figsize=(_WIDTH_INCHES, 0.7 + 0.42 * len(rows)), layout="constrained")
    axes = figure.subplots()
    reach = []
    for row, (_, mean, _, dots) in enumerate(rows):
        for speedup, colour in dots:
            axes.plot(speedup, row, "o", color=colour, markersize=5, markeredgewidth=0, alpha=0.7)
            reach.append(speedup)
        axes.vlines(mean, row - 0.2, row + 0.2, color=_INK, linewidth=2)
    names = [f"{each.family},{_label(each.subject)}" for each, *_ in rows]
    remarks = [f"{units.ratio(mean)}, worst {units.ratio(worst)}" for _, mean, worst, _ in rows]
    _speed_up_axes(axes, reach, names, remarks)
    return _svg(figure)


def _speed_up_axes(
    axes: Axes, reach: Sequence[float], names: Sequence[str], remarks: Sequence[str]
) -> None:
    low, high = max(min(0.8, *reach), 1e-6), max(1.25, *reach)
    axes.set_xscale("log")
    axes.set(xlim=(low / 1.15, high * 1.15), ylim=(len(names) - 0.4, -0.7))
    _log_ticks(axes, "x", lambda value: f"{value:g}{units.TIMES}")
    axes.set(xlabel="speed-up (log scale)", yticks=[])
    axes.spines["left"].set_visible(False)
    axes.axvline(1, color=_MUTED, linewidth=1)
    # Labels go above their row, which leaves the whole width to the data.
    style: dict[str, Any] = {
        "transform": axes.get_yaxis_transform(),
        "bbox": {"color": _PAPER, "pad": 1},
    }
    for row, (name, remark) in enumerate(zip(names, remarks, strict=True)):
        axes.text(0, row - 0.32, printable(name), in_layout=False, **style)
        axes.text(1, row - 0.32, remark, ha="right", color=_MUTED, in_layout=False, **style)


def _svg(figure: Figure) -> str:
    output = io.StringIO()
    figure.savefig(
        output, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
    )
    svg = output.getvalue()
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"font(-family)?: [^;\"]*?'DejaVu Sans'[^;\"]*", _system_font, svg)
    names = {colour: f"--c{number}" for number, colour in enumerate(_DARK)}
    svg = re.sub(
        rf"(fill|stroke): ({'|'.join(names)})",
        lambda match: f"{match[1]}: var({names[match[2]]}, {match[2]})",
        svg,
    )
    dark = "; ".join(f"{names[light]}: {colour}" for light, colour in _DARK.items())
    style = f"<style>@media (prefers-color-scheme: dark) {{ svg {{ {dark} }} }}</style>\n <defs>"
    return svg.replace("<defs>", style, 1)


def _system_font(match: re.Match[str]) -> str:
    return match[0].partition("'DejaVu Sans'")[0] + "system-ui, 'Segoe UI', Arial, sans-serif"
