"""The `bench` command."""

import platform
import re
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import psutil
import typer

from loopcheck import __version__, options
from loopcheck.bench.catalog import choose
from loopcheck.bench.guards import judge_budgets, judge_guards
from loopcheck.bench.intervals import median_interval
from loopcheck.bench.lineup import Lineup, compiler_and_flags, refuse_emulated
from loopcheck.bench.results import Benchmark, Machine, write_benchmark
from loopcheck.bench.sampling import Contest, take_samples
from loopcheck.bench.summary import summarize, summarize_families
from loopcheck.bench.tables import RANKED_AREAS, tables
from loopcheck.errors import LoopcheckError
from loopcheck.files import check_writable
from loopcheck.processes.parallel import default_jobs
from loopcheck.runs.results import utc_now
from loopcheck.subjects.targets import Labels, open_targets
from loopcheck.terminal import note, progress, say

Rounds = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=1000, help="Samples of each subject. Default: up to 9."),
]
Grid = Annotated[
    int | None,
    typer.Option(
        metavar="SEED",
        min=0,
        max=2**53,
        help="Draw workloads of random sizes and patterns, and judge each family of them.",
    ),
]
Timeout = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        min=0.001,
        help="When a sample counts as hung. Default: 10, and more for a large workload.",
    ),
]


def bench(
    names: options.Targets = None,
    commands: options.Commands = None,
    adapters: options.Adapters = None,
    libuvs: options.Libuvs = None,
    subject_names: options.SubjectNames = None,
    versions: options.SubjectVersions = None,
    prelude: options.Prelude = None,
    grid: Grid = None,
    filters: options.Filters = None,
    rounds: Rounds = None,
    timeout: Timeout = None,
    json_file: options.JsonFile = None,
) -> int:
    """Benchmark loops beside their peers, and whole runtimes beside each other.

    A filter may also name a size of your own, such as timers/250k-skewed-60s, pool/3us-64 or
    node/gzip-2k-x16. The status is 1 if a subject crashed, hung or did not do the work.
    """
    workloads = [
        replace(workload, rounds=rounds) if rounds and not workload.fixed_rounds else workload
        for workload in choose(filters or (), grid)
    ]
    if commands and not filters and grid is None:
        # These need far more of Node's library than a runtime must have.
        workloads = [workload for workload in workloads if not workload.needs_node]
    refuse_emulated(names or (), adapters or ())
    if json_file:
        check_writable(json_file)
    machine = describe_machine()
    started, began = utc_now(), time.monotonic()
    with ExitStack() as stack:
        asked = names or commands or adapters or libuvs
        labels = Labels(subject_names, versions, prelude)
        if not asked and labels != Labels():
            raise LoopcheckError("--name, --subject-version and --prelude need a subject")
        opening = open_targets(names, commands, adapters, libuvs, labels)
        chosen = stack.enter_context(opening) if asked else []
        lineup = Lineup(chosen, timeout, stack)
        contests = [contest for each in workloads if (contest := lineup.contest(each))]
        if not contests:
            raise LoopcheckError(
                "no chosen workload has a subject: runtimes/* and node/* are for runtimes, "
                "the rest for loops"
            )
        if machine.was_busy:
            note("the machine is busy with other work, which will blur these figures")
        complete = _sample(contests)

    benchmark = _conclude(contests, lineup, machine, started, time.monotonic() - began, complete)
    benchmark.grid = grid
    if json_file:
        write_benchmark(json_file, benchmark)
    _show(benchmark)
    if not complete:
        raise KeyboardInterrupt
    return int(any(series.failure for series in benchmark.series))


def describe_machine() -> Machine:
    cpu = platform.machine()
    with suppress(OSError):
        found = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
        cpu = found[1] if found else cpu
    return Machine(
        cpu=cpu,
        cores=default_jobs(),
        memory_gib=round(psutil.virtual_memory().total / 2**30, 1),
        system=f"{platform.system()} {platform.release().partition('-')[0]}",
        load=round(sum(psutil.cpu_percent(interval=0.25, percpu=True)) / 100, 2),
    )


def _sample(contests: Sequence[Contest]) -> bool:
    """Whether it got to the end."""
    try:
        with progress("Measuring", sum(contest.workload.rounds for contest in contests)) as advance:
            for _ in take_samples(contests):
                advance()
    except KeyboardInterrupt:
        return False
    return True


def _conclude(
    contests: Sequence[Contest],
    lineup: Lineup,
    machine: Machine,
    started: str,
    seconds: float,
    complete: bool,
) -> Benchmark:
    everything = [series for contest in contests for series in contest.field]
    for series in everything:
        series.interval = median_interval(series.values)
    return Benchmark(
        loopcheck=__version__,
        started=started,
        seconds=round(seconds, 1),
        complete=complete,
        machine=machine,
        build=compiler_and_flags(),
        versions=lineup.versions,
        missing=lineup.missing,
        workloads={contest.workload.name: contest.workload.about for contest in contests},
        families=list(
            summarize_families(
                [(each.workload, each.field) for each in contests], not lineup.chosen
            )
        ),
        summary=[
            entry
            for contest in contests
            if contest.workload.name.startswith(RANKED_AREAS)
            for entry in summarize(contest.workload, contest.field)
        ],
        guards=judge_guards(everything),
        budgets=[] if lineup.chosen else judge_budgets(everything),
        series=everything,
    )


def _show(benchmark: Benchmark) -> None:
    for each in tables(benchmark).values():
        say(each.title, bold=True)
        say(each.as_text())
        say()
    state = "" if benchmark.complete else "Interrupted, so incomplete. "
    say(f"{state}{benchmark.seconds:.0f} s on {benchmark.machine}")
    if benchmark.build:
        say(f"Built with {benchmark.build}")
