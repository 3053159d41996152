"""Sampling a loop, through the Google Benchmark programs of bench/."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from loopcheck.bench.sampling import NoFigureError, Sample, UnsupportedError, require_clean_exit
from loopcheck.bench.workloads import Workload
from loopcheck.corpus.native import load_native_cases
from loopcheck.processes.process import run_process
from loopcheck.runs.judge import Judge
from loopcheck.runs.scores import score
from loopcheck.subjects.targets import Target

SAMPLE_S = 0.04

_COUNTERS = (
    *("time", "cpu", "p50", "p90", "p99"),
    *("start", "restart", "cancel", "expire", "bytes", "worst_turn"),
    *("misordered", "early", "cpu_share"),
)


def _report(
    command: Sequence[str], timeout_s: float, env: Mapping[str, str] | None = None
) -> dict[str, Any]:
    outcome = run_process(
        [*command, f"--benchmark_min_time={SAMPLE_S}s", "--benchmark_format=json"],
        env={"UV_THREADPOOL_SIZE": "4", **(env or {})},
        timeout_s=timeout_s,
    )
    require_clean_exit(outcome)
    try:
        report: dict[str, Any] = json.loads(outcome.stdout)
    except ValueError:
        raise NoFigureError("it ended without a report") from None
    return report


def ask_program(
    command: Sequence[str], key: Literal["subject_version", "build"], timeout_s: float
) -> str:
    return str(_report([*command, "workload=none"], timeout_s)["context"][key])


def sample_program(
    command: Sequence[str],
    workload: Workload,
    timeout_s: float,
    seed: int,
    env: Mapping[str, str] | None = None,
) -> Sample:
    settings = {"workload": workload.program, **workload.settings, "seed": seed}
    settings["sample_ms"] = round(SAMPLE_S * 1000)
    arguments = [f"{key}={value}" for key, value in settings.items()]
    result = _report([*command, *arguments], timeout_s, env)["benchmarks"][0]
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
    judge = Judge(timeout_s=timeout_s)
    results = [
        judge.native_case(loop, case)
        for case in load_native_cases()
        if any(rule.startswith("POOL-") for rule in case.rules)
    ]
    passes = score(results)
    if not passes.judged:
        raise UnsupportedError("it has no thread pool")
    return {"cases": passes.judged, "failed": passes.judged - passes.passed}
