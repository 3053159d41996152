"""Running one program on Node and on targets, and turning a difference into a short finding."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from loopcheck.corpus.cases import Case
from loopcheck.corpus.features import features_used
from loopcheck.corpus.traces import Trace, trace_of
from loopcheck.fuzz.program import Program
from loopcheck.fuzz.render import render
from loopcheck.fuzz.shrink import shrink
from loopcheck.oracle.qualify import Oracle
from loopcheck.processes.process import Script
from loopcheck.runs.judge import Judge
from loopcheck.runs.results import Result
from loopcheck.subjects.targets import Target

SHRINK_LIMIT_S = 120
# While a hang is shrunk, a candidate gets this many times as long as Node took on the original.
_HANG_FACTOR = 10


@dataclass(frozen=True, slots=True)
class Comparison:
    program: Program
    script: Script
    expected: Trace
    node_seconds: float
    results: Sequence[Result]  # One for each target.


@dataclass(frozen=True, slots=True)
class Referee:
    oracle: Oracle
    judge: Judge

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

    def shrunk(self, comparison: Comparison, target: Target) -> Comparison:
        """The smallest qualified program found on which the one target fails in the same way."""
        hangs = comparison.results[0].verdict == "hang"
        patience_s = min(self.judge.timeout_s, _HANG_FACTOR * comparison.node_seconds)
        hasty = replace(self, judge=replace(self.judge, timeout_s=patience_s)) if hangs else self
        for smaller in _latest_first(hasty._reductions(comparison, target)):
            # Only a run with the whole time limit shows a hang.
            final = self.compare(smaller.program, [target]) if hangs else smaller
            if final and _alike(final, comparison) and self.qualifies(final):
                return final
        return comparison

    def _reductions(self, comparison: Comparison, target: Target) -> list[Comparison]:
        """The failing programs that the shrinker passed through."""
        deadline = time.monotonic() + SHRINK_LIMIT_S
        verdicts = {comparison.script: True}
        passed = []

        def still_fails(program: Program) -> bool:
            script = render(program)
            if script not in verdicts and time.monotonic() < deadline:
                trial = self.compare(program, [target])
                verdicts[script] = trial is not None and _alike(trial, comparison)
                if trial and verdicts[script]:
                    passed.append(trial)
            return verdicts.get(script, False)

        shrink(comparison.program, still_fails)
        return passed


def _latest_first(reductions: Sequence[Comparison]) -> Iterator[Comparison]:
    """The last, and then ever further back, so that one refusal does not undo all the work."""
    back = 1
    while back <= len(reductions):
        yield reductions[-back]
        back *= 4


def _alike(left: Comparison, right: Comparison) -> bool:
    """Shrinking must not slide from a wrong order to a crash or to a missing API."""
    first, second = left.results[0], right.results[0]
    return first.verdict == second.verdict and (
        (first.cause == "missing-api") == (second.cause == "missing-api")
    )


def _as_case(script: Script) -> Case:
    needs = tuple(sorted(features_used(script.text)))
    return Case("fuzz", Path(script.name), script.text, script.text, "", (), "quirk", needs)
