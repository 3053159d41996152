"""Giving one case on one target its verdict."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.native import NativeCase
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
from loopcheck.processes.process import (
    DEFAULT_TIMEOUT_S,
    Outcome,
    decode,
    describe_status,
    run_process,
)
from loopcheck.processes.scratch import scratch_error
from loopcheck.runs.results import Cause, Result, Verdict
from loopcheck.subjects.targets import Target
from loopcheck.terminal import clipped

# What a result keeps of a failure, so that a flooding target cannot swell a report.
_TRACE_LINES = 60
_STDERR_LINES = 24
_LINE_WIDTH = 200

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

    def case(self, target: Target, case: Case, expected: Trace) -> Result:
        if lacking := [need for need in case.needs if need in target.lacks or need in self.without]:
            return _unsupported(target, case, lacking)
        return self._repeated(
            target,
            case,
            lambda: target.run(case.script, case.env, self.timeout_s, self.keep),
            lambda outcome: _assess(target, case, expected, outcome),
        )

    def native_case(self, target: Target, case: NativeCase) -> Result:
        offered = {*target.facilities, "posix"} - target.lacks - set(self.without)
        if lacking := [need for need in case.needs if need not in offered]:
            return _unsupported(target, case, lacking)
        command = [*target.native_command, f"--gtest_filter={case.test}", "--gtest_brief=1"]
        return self._repeated(
            target,
            case,
            lambda: run_process(command, env=target.env, timeout_s=self.timeout_s, keep=self.keep),
            lambda outcome: _assess_native(target, case, outcome),
        )

    def _repeated(
        self,
        target: Target,
        case: Case | NativeCase,
        run: Callable[[], Outcome],
        assess: Callable[[Outcome], Result | None],
    ) -> Result:
        """`assess` gives None for a void run."""
        first: Result | None = None
        runs = voids = 0
        while runs < self.repeat and voids < VOID_LIMIT:
            outcome = run()
            result = assess(outcome)
            if result and result.failed:
                check_room(outcome)
            if self.keep and result and result.failed and not (first and first.failed):
                result.scratch = str(outcome.scratch)
            elif self.keep:
                remove_tree(outcome.scratch)
            if result is None:
                voids += 1
                continue
            runs, voids, first = runs + 1, 0, first or result
            if result.failed != first.failed:
                failure = result if result.failed else first
                detail = f"run {runs} disagrees with the runs before it; {failure.detail}"
                return replace(failure, verdict="flaky", detail=detail)
            if result.verdict == "hang" and runs > 1:
                break
        detail = f"its precondition failed {VOID_LIMIT} times in a row"
        return first or _result(target, case, "inconclusive", detail)


def _result(
    target: Target,
    case: Case | NativeCase,
    verdict: Verdict,
    detail: str = "",
    cause: Cause | None = None,
) -> Result:
    result = Result(
        case.id, target.name, verdict, list(case.rules), case.tier, target.evidence, case.uses_loop
    )
    result.cause, result.detail = cause, detail
    if result.failed:
        result.claim = case.claim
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


def _assess(target: Target, case: Case, expected: Trace, outcome: Outcome) -> Result | None:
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
    result.stderr = _excerpt(stderr)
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
        return "the order is wrong" + (f": {broken}" if broken else ""), "order"
    if trace.status not in (0, expected.status):
        return f"it stopped with {statuses}", "error"
    if not trace.lines:
        return "it printed nothing", "no-output"
    return "it printed other lines than Node", "output"


def _assess_native(target: Target, case: NativeCase, outcome: Outcome) -> Result | None:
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
    return result


def _without_paths(text: str, target: Target, outcome: Outcome) -> str:
    """Results are compared and published, so they name no folder of this machine."""
    text = text.replace(f"file://{outcome.scratch}/", "")
    programs = [Path(target.command[0]).parent, Path(target.loop).parent]
    for folder in (outcome.scratch, *programs, layout.ROOT):
        if len(folder.parts) > 2:
            text = text.replace(f"{folder}/", "").replace(str(folder), ".")
    return text


def _excerpt(stderr: str) -> str:
    lines = [line.rstrip() for line in stderr.split("\n") if line.strip()]
    return "\n".join(clipped(lines, _STDERR_LINES, _LINE_WIDTH))
