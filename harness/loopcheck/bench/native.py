"""Sampling a loop, through the Google Benchmark programs of bench/."""

import json
from collections.abc import Sequence
from typing import Any

from loopcheck.bench.catalog import Workload
from loopcheck.bench.sampling import NoFigureError, Sample, UnsupportedError, require_clean_exit
from loopcheck.process import run_process
from loopcheck.targets import Target

SAMPLE_S = 0.04

_COUNTERS = (
    *("time", "cpu", "p50", "p90", "p99"),
    *("start", "restart", "cancel", "expire", "bytes", "worst_turn"),
    *("misordered", "early", "cpu_share"),
)


def _report(command: Sequence[str], timeout_s: float) -> dict[str, Any]:
    outcome = run_process(
        [*command, f"--benchmark_min_time={SAMPLE_S}s", "--benchmark_format=json"],
        env={"UV_THREADPOOL_SIZE": "4"},
        timeout_s=timeout_s,
    )
    require_clean_exit(outcome)
    try:
        report: dict[str, Any] = json.loads(outcome.stdout)
    except ValueError:
        raise NoFigureError("it ended without a report") from None
    return report


def library_version(command: Sequence[str], timeout_s: float) -> str:
    return str(_report([*command, "workload=none"], timeout_s)["context"]["subject_version"])


def sample_program(
    command: Sequence[str], workload: Workload, timeout_s: float, seed: int
) -> Sample:
    settings = {"workload": workload.program, **workload.settings, "seed": seed}
    arguments = [f"{key}={value}" for key, value in settings.items()]
    result = _report([*command, *arguments], timeout_s)["benchmarks"][0]
    if "error_message" in result:
        raise NoFigureError(result["error_message"])
    if "skip_message" in result:
        raise UnsupportedError(result["skip_message"])
    if workload.program == "timer-order":
        return {name: result[name] for name in ("misordered", "early")}
    counters = {name: result[name] for name in _COUNTERS if name in result}
    return {"time": result["real_time"], "cpu": result["cpu_time"], **counters}


def sample_pool_rules(loop: Target, timeout_s: float, _seed: int) -> Sample:
    """The pool's guarantees are those that the native cases already judge."""
    listing = run_process([loop.native_command[0], "--list"])
    require_clean_exit(listing)
    cases = [
        case
        for case in json.loads(listing.stdout)
        if any(rule.startswith("POOL-") for rule in case["rules"])
        and set(case["needs"]) <= {*loop.facilities, "posix"}
    ]
    if not cases:
        raise UnsupportedError("it has no thread pool")
    outcomes = (
        run_process([*loop.native_command, f"--gtest_filter={case['test']}"], timeout_s=timeout_s)
        for case in cases
    )
    return {"cases": len(cases), "failed": sum(outcome.status != 0 for outcome in outcomes)}
