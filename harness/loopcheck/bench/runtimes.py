"""Sampling a whole JavaScript runtime, through the scripts of bench/runtimes."""

import functools
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from pydantic import TypeAdapter, ValidationError

from loopcheck import layout
from loopcheck.bench.results import Figure
from loopcheck.bench.sampling import NoFigureError, Sample, require_clean_exit
from loopcheck.bench.workloads import Workload
from loopcheck.files import read_text
from loopcheck.processes.process import Outcome
from loopcheck.processes.scratch import Script, make_scratch
from loopcheck.subjects.targets import Target

NODE_SAMPLE_MS = 50

_STARTS_A_SAMPLE = 3
_REPORT = re.compile(rb"^finished (\d+) in (\d+(?:\.\d+)?) ms with (\d+) KiB\r?$", re.MULTILINE)
_FIGURES = re.compile(rb"^figures (.*)", re.MULTILINE)


def sample_runtime(runtime: Target, workload: Workload, timeout_s: float, _seed: int) -> Sample:
    def run(*parts: str) -> Outcome:
        with _kept_to_one_core("one_core" in workload.settings):
            outcome = runtime.run(Script("workload.cjs", "\n".join(parts)), timeout_s=timeout_s)
        require_clean_exit(outcome)
        return outcome

    if workload.program.endswith("start-up"):
        # An empty script cannot show that it ran, and this one warms the caches too.
        if b"42" not in run("console.log(6 * 7);").stdout:
            raise NoFigureError("it did not run the script")
        return {"time": median(run().seconds for _ in range(_STARTS_A_SAMPLE)) * 1e9}

    if workload.needs_node:
        outcome = run(_settings(workload), _source("node/meter"), _source(workload.program))
        return _figures(outcome, workload.metric)

    count = int(workload.settings["count"])
    outcome = run(f"const count = {count};", _source("measure"), _source(workload.program))
    report = _REPORT.search(outcome.stdout)
    if report is None or int(report[1]) != count or not float(report[2]):
        raise NoFigureError("it did not finish the work")
    sample = {"time": float(report[2]) * 1e6 / count}
    if peak_kib := int(report[3]):
        sample["peak_bytes"] = peak_kib * 1024
    return sample


def _source(name: str) -> str:
    return read_text(layout.BENCH_SCRIPTS / f"{name}.js")


@functools.cache
def _fixtures() -> str:
    """A folder for what takes too long to make for each sample."""
    return str(make_scratch())


def _settings(workload: Workload) -> str:
    common = {
        "sample_ms": NODE_SAMPLE_MS,
        "client": str(layout.program("bench-client")),
        "fixtures": _fixtures(),
    }
    return f"const settings = {json.dumps({**common, **workload.settings})};"


def _figures(outcome: Outcome, metric: str) -> Sample:
    report = _FIGURES.search(outcome.stdout)
    try:
        sample = TypeAdapter(dict[str, Figure]).validate_json(report[1] if report else b"{}")
    except ValidationError:
        raise NoFigureError("its report is malformed") from None
    if metric not in sample:
        raise NoFigureError("it did not finish the work")
    return sample


@contextmanager
def _kept_to_one_core(wanted: bool) -> Iterator[None]:
    """A child inherits this thread's affinity."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)} if wanted else cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
