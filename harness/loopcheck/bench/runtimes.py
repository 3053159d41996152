"""Sampling a whole JavaScript runtime, through the scripts of bench/runtimes."""

import re
from statistics import median

from loopcheck import layout
from loopcheck.bench.catalog import Workload
from loopcheck.bench.sampling import NoFigureError, Sample, require_clean_exit
from loopcheck.files import read_text
from loopcheck.processes.process import Outcome, Script
from loopcheck.subjects.targets import Target

_STARTS_A_SAMPLE = 3
_REPORT = re.compile(rb"^finished (\d+) in (\d+(?:\.\d+)?) ms with (\d+) KiB\r?$", re.MULTILINE)


def sample_runtime(runtime: Target, workload: Workload, timeout_s: float, _seed: int) -> Sample:
    def run(text: str) -> Outcome:
        outcome = runtime.run(Script("workload.cjs", text), timeout_s=timeout_s)
        require_clean_exit(outcome)
        return outcome

    if workload.program == "start-up":
        # An empty script cannot show that it ran, and this one warms the caches too.
        if b"42" not in run("console.log(6 * 7);").stdout:
            raise NoFigureError("it did not run the script")
        return {"time": median(run("").seconds for _ in range(_STARTS_A_SAMPLE)) * 1e9}

    count = int(workload.settings["count"])
    parts = [
        read_text(layout.BENCH_SCRIPTS / f"{name}.js") for name in ("measure", workload.program)
    ]
    report = _REPORT.search(run("\n".join([f"const count = {count};", *parts])).stdout)
    if report is None or int(report[1]) != count or not float(report[2]):
        raise NoFigureError("it did not finish the work")
    sample = {"time": float(report[2]) * 1e6 / count}
    if peak_kib := int(report[3]):
        sample["peak_bytes"] = peak_kib * 1024
    return sample
