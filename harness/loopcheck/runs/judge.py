"""Giving one case on one target its verdict."""

import math
import os
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.loop_dependence import depends_on_loop
from loopcheck.corpus.native import HUNG_STATUS, WALL_TIME_FACTOR, Family, NativeCase
from loopcheck.corpus.traces import (
    VOID_LIMIT,
    VOID_STATUS,
    Trace,
    broken_constraint,
    can_be_void,
    conforms,
    first_difference,
    missing_api,
    trace_of,
)
from loopcheck.errors import CannotStartError
from loopcheck.files import remove_tree
from loopcheck.generated.native.player import Player
from loopcheck.generated.native.report import shrunk_failure
from loopcheck.oracle.origins import origins_of
from loopcheck.processes.process import (
    DEFAULT_TIMEOUT_S,
    Outcome,
    decode,
    describe_status,
    run_process,
)
from loopcheck.processes.scratch import scratch_error
from loopcheck.runs.results import Cause, Result, Verdict
from loopcheck.runs.symptoms import classify
from loopcheck.subjects.targets import Target
from loopcheck.terminal import clipped

# What a result keeps of a failure, so that a flooding target cannot swell a report.
_TRACE_LINES = 60
_STDERR_LINES = 24
_LINE_WIDTH = 200
# In time-outs of CPU time, which a crowded machine does not use up.
_SPIN_FACTOR = 2
_WRONG_ORDER = "the order is wrong"

# What the dynamic loader, a shell or env says when the real program never ran.
_NEVER_RAN = re.compile(
    rb"error while loading shared|not found$|No such file|Permission denied|cannot execute", re.M
)


@dataclass(frozen=True, slots=True)
class Judge:
    repeat: int = 1
    timeout_s: float = DEFAULT_TIMEOUT_S
    keep: bool = False
    without: Collection[str] = ()
    folder: Path | None = None  # Of the user's own cases.

    def case(self, target: Target, case: Case, expected: Trace) -> Result:
        if lacking := [need for need in case.needs if need in target.lacks or need in self.without]:
            return _unsupported(target, case, lacking)
        return self._repeated(
            target,
            case,
            lambda: target.run(case.script, case.env, self.timeout_s, self.keep),
            lambda outcome: _assess(target, case, expected, outcome, self.folder),
        )

    def native_case(self, target: Target, case: NativeCase) -> Result:
        if lacking := target.unmet(case, self.without):
            return _unsupported(target, case, lacking)
        command = [*target.native_command, "--timeout", str(self.timeout_s)]
        command += [f"--gtest_filter={case.test}", "--gtest_brief=1"]
        # A loop that calls back for ever makes progress, so its own watchdog lets it spin.
        cpu_limit_s = math.inf if isinstance(case, Family) else self.timeout_s * _SPIN_FACTOR
        run = partial(
            run_process,
            command,
            env=target.env,
            timeout_s=self.timeout_s * WALL_TIME_FACTOR,
            cpu_limit_s=cpu_limit_s,
            keep=self.keep,
        )
        return self._repeated(
            target,
            case,
            run,
            lambda outcome: _assess_native(Player(target, self.timeout_s), case, outcome),
        )

    def _repeated(
        self,
        target: Target,
        case: Case | NativeCase,
        run: Callable[[], Outcome],
        assess: Callable[[Outcome], Result | None],
    ) -> Result:
        """`assess` gives None for a void run."""
        seen: Result | None = None
        voids = 0
        while (seen is None or seen.runs < self.repeat) and voids < VOID_LIMIT:
            outcome = run()
            result = assess(outcome)
            if result and result.failed:
                check_room(outcome)
            if self.keep and result and result.failed and not (seen and seen.failed):
                result.scratch = str(outcome.scratch)
            elif self.keep:
                remove_tree(outcome.scratch)
            if result is None:
                voids += 1
                continue
            seen, voids = combined(seen, result) if seen else result, 0
            if seen.verdict == "flaky" or (result.verdict == "hang" and seen.runs > 1):
                break
        detail = f"its precondition failed {VOID_LIMIT} times in a row"
        return seen or _result(target, case, "inconclusive", detail)


def combined(earlier: Result, later: Result) -> Result:
    """Runs of one case as one result, which describes the first of them that failed."""
    passes = earlier.passes + later.passes
    result = replace(
        earlier if earlier.failed else later,
        runs=earlier.runs + later.runs,
        ways=sorted({*earlier.ways, *later.ways}),
    )
    if result.failed and passes:
        cause = result.detail.partition("; ")[2] if result.verdict == "flaky" else result.detail
        result.verdict, result.flaky_passes = "flaky", passes
        result.detail = f"{result.runs - passes} of {result.runs} runs failed; {cause}"
    return result


def _result(
    target: Target,
    case: Case | NativeCase,
    verdict: Verdict,
    detail: str = "",
    cause: Cause | None = None,
) -> Result:
    result = Result(
        case.id,
        target.name,
        verdict,
        list(case.rules),
        case.tier,
        target.evidence,
        depends_on_loop(case),
        list(case.needs),
        case.shape,
        cause=cause,
        detail=detail,
    )
    if result.failed:
        result.claim, result.ways = case.claim, [cause or verdict]
    return result


def _unsupported(target: Target, case: Case | NativeCase, lacking: Sequence[str]) -> Result:
    return _result(target, case, "unsupported", f"it needs {', '.join(lacking)}")


def check_started(target: Target, outcome: Outcome) -> None:
    """A wrapper that cannot find its program is a broken set-up, and earns no verdict."""
    complaint = outcome.stderr[:1000]
    if outcome.status in (126, 127) and not outcome.stdout and _NEVER_RAN.search(complaint):
        raise CannotStartError(f"cannot start {target.name}: {decode(complaint).strip()}")


def check_room(outcome: Outcome) -> None:
    """A failure on a full disk may be the disk's, and earns no verdict."""
    if not outcome.had_room:
        raise scratch_error("its disk is full, or nearly so")


def abnormal_end(
    outcome: Outcome, expected_status: int
) -> tuple[Verdict, str, Cause | None] | None:
    if outcome.ending == "flood":
        return "fail", "it printed more than 1 MiB", "flood"
    if outcome.ending == "timeout":
        return "hang", "it did not end in time", None
    if outcome.status < 0 and outcome.status != expected_status:
        return "crash", f"it died of {describe_status(outcome.status)}", None
    return None


def _assess(
    target: Target, case: Case, expected: Trace, outcome: Outcome, folder: Path | None
) -> Result | None:
    trace = trace_of(outcome)
    if outcome.ending == "exit":
        if conforms(case, expected, trace):
            return _result(target, case, "pass")
        if trace.status == VOID_STATUS and can_be_void(case.code):
            return None
    check_started(target, outcome)
    stderr = _without_paths(decode(outcome.stderr), target, outcome)
    fault = abnormal_end(outcome, expected.status)
    result = _result(target, case, *fault or ("fail", *_diagnose(case, expected, trace, stderr)))
    result.skipped = max(first_difference(expected.lines, trace.lines) - _TRACE_LINES // 2, 0)
    shown = [
        _without_paths(line, target, outcome)
        for line in trace.lines[result.skipped : result.skipped + _TRACE_LINES]
    ]
    result.trace = clipped(
        [*shown, *trace.lines[result.skipped + _TRACE_LINES :]], _TRACE_LINES, _LINE_WIDTH
    )
    result.expected = clipped(expected.lines[result.skipped :], _TRACE_LINES, _LINE_WIDTH)
    result.expected_status = expected.status
    result.status = trace.status if outcome.ending == "exit" else None
    result.stderr, result.size = _excerpt(stderr), len(case.code)
    result.env = " ".join(map("=".join, case.env.items()))
    classify(result, origins_of(folder, case, expected), case.before)
    if result.detail == _WRONG_ORDER and not case.shape:
        result.detail += f": {result.symptom}"
    return result


def _diagnose(case: Case, expected: Trace, trace: Trace, stderr: str) -> tuple[str, Cause]:
    # A case that listens for uncaught errors prints the error itself.
    surprises = "\n".join(line for line in trace.lines[:_TRACE_LINES] if line not in expected.lines)
    if missing := missing_api(stderr) or missing_api(surprises):
        return f"an API is missing: {missing}", "missing-api"
    statuses = f"{describe_status(trace.status)}, where Node has {describe_status(expected.status)}"
    if conforms(case, expected, replace(trace, status=expected.status)):
        return f"it ended with {statuses}", "status"
    if sorted(trace.lines) == sorted(expected.lines):
        broken = broken_constraint(case, trace.lines) if case.events else ""
        return _WRONG_ORDER + (f": {broken}" if broken else ""), "order"
    if trace.status not in (0, expected.status):
        return f"it stopped with {statuses}", "error"
    if not trace.lines:
        return "it printed nothing", "no-output"
    return "it printed other lines than Node", "output"


def _assess_native(subject: Player, case: NativeCase, outcome: Outcome) -> Result | None:
    target = subject.target
    if outcome.status == HUNG_STATUS:
        outcome = replace(outcome, ending="timeout")
    if outcome.ending == "exit":
        # A loop that calls exit(0) halfway has not passed.
        if outcome.status == 0 and b"[  PASSED  ] 1 test." in outcome.stdout:
            return _result(target, case, "pass")
        if outcome.status == VOID_STATUS:
            return None
    detail = "a check failed" if b"Failure" in outcome.stdout else "it ended before its checks did"
    result = _result(target, case, *abnormal_end(outcome, 0) or ("fail", detail, "check"))
    result.status = outcome.status if outcome.ending == "exit" else None
    report = re.sub(r"(?m)^\[[ =A-Z-]{10}\].*\n", "", decode(outcome.stdout + outcome.stderr))
    result.stderr = _excerpt(_without_paths(report, target, outcome))
    if isinstance(case, Family) and (shrunk := shrunk_failure(case, subject, outcome)):
        result.stderr = "\n".join(clipped(shrunk.splitlines(), 2 * _TRACE_LINES, _LINE_WIDTH))
    classify(result)
    return result


def _without_paths(text: str, target: Target, outcome: Outcome) -> str:
    """Results are compared and published, so they name no folder of this machine."""
    text = text.replace(f"{outcome.scratch.as_uri()}/", "").replace(
        f"file://{outcome.scratch}/", ""
    )
    programs = [Path(target.command[0]).parent, Path(target.loop).parent]
    for folder in (outcome.scratch, *programs, layout.ROOT):
        if len(folder.parts) > 2:
            text = text.replace(f"{folder}{os.sep}", "").replace(str(folder), ".")
    return text


def _excerpt(stderr: str) -> str:
    lines = [line.rstrip() for line in stderr.split("\n") if line.strip()]
    return "\n".join(clipped(lines, _STDERR_LINES, _LINE_WIDTH))
