"""Running one program on Node and on targets, and turning a difference into a short finding."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from loopcheck.corpus.cases import Case
from loopcheck.corpus.features import features_used
from loopcheck.corpus.traces import Trace, trace_of
from loopcheck.fuzz.findings import Shrinking
from loopcheck.fuzz.shrink import shrink
from loopcheck.generated.scripts.program import Program
from loopcheck.generated.scripts.render import render
from loopcheck.oracle.qualify import Oracle
from loopcheck.processes.process import Script
from loopcheck.runs.judge import Judge
from loopcheck.runs.results import Result
from loopcheck.runs.symptoms import missing_api_of
from loopcheck.subjects.targets import Target

DEFAULT_SHRINK_S = 120
# While a hang is shrunk, a candidate gets this many times as long as Node took on the original.
_HANG_FACTOR = 10


@dataclass(frozen=True, slots=True)
class Comparison:
    program: Program
    script: Script
    expected: Trace
    node_seconds: float
    results: Sequence[Result]  # One for each target.

    @property
    def result(self) -> Result:
        """That of its only target."""
        (only,) = self.results
        return only


@dataclass(frozen=True, slots=True)
class Comparer:
    oracle: Oracle
    judge: Judge
    shrink_s: float = DEFAULT_SHRINK_S

    def compare(self, program: Program, targets: Sequence[Target]) -> Comparison | None:
        """One run on Node serves all the targets. None if Node itself did not end properly."""
        script = render(program)
        outcome = self.oracle.node.run(script, timeout_s=self.oracle.timeout_s)
        if outcome.ending != "exit" or outcome.status < 0:
            return None
        expected, case = trace_of(outcome), _as_case(script)
        results = [self.judge.case(target, case, expected) for target in targets]
        return Comparison(program, script, expected, outcome.seconds, results)

    def qualifies(self, comparison: Comparison) -> bool:
        """Whether Node gives that same trace under every kind of noise."""
        found = self.oracle.qualify(comparison.script)
        return found.refusal is None and found.first.trace == comparison.expected

    def shrunk(self, comparison: Comparison, target: Target) -> tuple[Comparison, Shrinking]:
        """The smallest qualified program found on which the one target fails in the same way."""
        hangs = comparison.result.verdict == "hang"
        timeout_s = min(self.judge.timeout_s, _HANG_FACTOR * comparison.node_seconds)
        quick = replace(self, judge=replace(self.judge, timeout_s=timeout_s)) if hangs else self
        reductions, shrinking = quick._reductions(comparison, target)
        for smaller in _latest_first(reductions):
            # Only a run with the whole time limit shows a hang.
            final = self.compare(smaller.program, [target]) if hangs else smaller
            if final and _alike(final, comparison) and self.qualifies(final):
                return final, shrinking
            shrinking = "racy"
        return comparison, shrinking

    def _reductions(
        self, comparison: Comparison, target: Target
    ) -> tuple[list[Comparison], Shrinking]:
        """The failing programs that the shrinker passed through, and whether it had the time."""
        deadline = time.monotonic() + self.shrink_s
        verdicts = {comparison.script: True}
        passed = []
        untried = []

        def still_fails(program: Program) -> bool:
            script = render(program)
            if script not in verdicts and time.monotonic() >= deadline:
                untried.append(script)
            elif script not in verdicts:
                trial = self.compare(program, [target])
                verdicts[script] = trial is not None and _alike(trial, comparison)
                if trial and verdicts[script]:
                    passed.append(trial)
            return verdicts.get(script, False)

        shrink(comparison.program, still_fails)
        return passed, "out of time" if untried else "finished"


def _latest_first(reductions: Sequence[Comparison]) -> Iterator[Comparison]:
    """The last, and then ever further back, so that one refusal does not undo all the work."""
    back = 1
    while back <= len(reductions):
        yield reductions[-back]
        back *= 4


def _alike(left: Comparison, right: Comparison) -> bool:
    """Shrinking must not slide from a wrong order to a crash or to a missing API."""
    first, second = left.result, right.result
    return first.verdict == second.verdict and (
        bool(missing_api_of(first)) == bool(missing_api_of(second))
    )


def _as_case(script: Script) -> Case:
    needs = tuple(sorted(features_used(script.text)))
    return Case("fuzz", Path(script.name), script.text, script.text, "", (), "quirk", needs)
