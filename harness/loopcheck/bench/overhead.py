"""What the harness costs, against the same processes under `xargs -P2`."""

import re
import shlex
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from loopcheck import layout
from loopcheck.bench.results import Role
from loopcheck.bench.sampling import Sample, Sampler, require_clean_exit
from loopcheck.bench.workloads import Workload
from loopcheck.corpus.cases import load_cases
from loopcheck.corpus.features import features
from loopcheck.files import MIB
from loopcheck.generated.scripts.generate import generate
from loopcheck.generated.scripts.render import render
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.qualify import open_oracle
from loopcheck.oracle.reference import Reference
from loopcheck.processes.process import PLACEHOLDER, Script, run_process
from loopcheck.subjects.targets import loop_target

_TIMEOUT_S = 600
_SOME_PROCESS_FAILED = 123  # xargs's status. Many cases end in a failure on purpose.


@dataclass(frozen=True, slots=True)
class Process:
    command: Sequence[str]  # "{}" stands for the script.
    script: Script
    env: Mapping[str, str] = field(default_factory=dict)
    dies_of_signal: bool = False


@dataclass(frozen=True, slots=True)
class Job:
    """A call of loopcheck with two jobs, and the processes that it runs."""

    arguments: Sequence[str]
    processes: Sequence[Process]


def _run_job() -> Job:
    # xargs needs `env` to give each case its folder and variables, so both sides pay for it.
    command = loop_target("loopjs", "refloop").command
    cases = load_cases()
    traces = Reference().expectations(cases, find_profile()).traces
    return Job(
        ["run", "--jobs", "2", "--command", shlex.join(["env", *command])],
        [Process(command, case.script, case.env, traces[case.id].status < 0) for case in cases],
    )


def _fuzz_job() -> Job:
    seed, programs = 1, 200
    command = loop_target("loopjs", "refloop").command
    with open_oracle() as oracle:
        node = oracle.node.command
    beyond = frozenset(name for name, each in features().items() if each.runtime_only)
    scripts = [render(generate(seed, index, beyond)) for index in range(programs)]
    arguments = ["fuzz", "--jobs", "2", "--seed", str(seed), "--count", str(programs)]
    arguments += ["--without", ",".join(sorted(beyond))]
    return Job(
        [*arguments, "--command", shlex.join(["env", *command])],
        [Process(each, script) for script in scripts for each in (node, command)],
    )


# By a workload's `program`.
JOBS: dict[str, Callable[[], Job]] = {"run": _run_job, "fuzz": _fuzz_job}


def entrants(workload: Workload) -> list[tuple[str, Role, Sampler]]:
    job = JOBS[workload.program]()
    return [
        ("loopcheck", "tested", partial(_sample_harness, job.arguments)),
        ("xargs", "peer", partial(_sample_xargs, job.processes)),
    ]


def _sample_harness(arguments: Sequence[str], _seed: int) -> Sample:
    outcome = run_process(
        [sys.executable, "-P", "-m", "loopcheck", *arguments],
        env={"PYTHONPATH": str(layout.PACKAGE.parent), "LOOPCHECK_BUILD": str(layout.build())},
        timeout_s=_TIMEOUT_S,
    )
    require_clean_exit(outcome)
    return {"time": outcome.seconds * 1e9}


def _sample_xargs(processes: Sequence[Process], _seed: int) -> Sample:
    with tempfile.TemporaryDirectory(prefix="loopcheck-") as root:
        # xargs gives up when a process dies of a signal, so each of those gets its own.
        batches: list[list[str]] = [[]]
        for number, process in enumerate(processes):
            line = _prepare(process, Path(root, str(number)))
            if process.dies_of_signal:
                batches.append([line])
            else:
                batches[0].append(line)
        seconds = 0.0
        for batch in batches:
            outcome = run_process(
                ["xargs", "-P2", "-L1", "-a", PLACEHOLDER, "env"],
                Script("processes", "".join(batch)),
                timeout_s=_TIMEOUT_S,
                output_limit=64 * MIB,
            )
            if batch is batches[0] and outcome.status != _SOME_PROCESS_FAILED:
                require_clean_exit(outcome)
            seconds += outcome.seconds
    return {"time": seconds * 1e9}


def _prepare(process: Process, folder: Path) -> str:
    """Makes the process's folder, which is not timed, and returns its line for xargs."""
    folder.mkdir()
    script = folder / process.script.name
    script.write_text(process.script.text, encoding="utf-8")
    variables = [f"{name}={value}" for name, value in {"TMPDIR": folder, **process.env}.items()]
    command = [word.replace(PLACEHOLDER, str(script)) for word in process.command]
    words = ["-C", str(folder), *variables, *command]
    return " ".join(re.sub(r"""[\s'"\\]""", r"\\\g<0>", word) for word in words) + "\n"
