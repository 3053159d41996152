"""Running a case again, to learn whether its outcome varies.

No rerun turns a failure into a pass: a case that both fails and passes is flaky.
"""

import time
from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from loopcheck.runs.judge import combined
from loopcheck.runs.known import KnownFailures
from loopcheck.runs.results import Result


class _Budget(NamedTuple):
    """For all the runs of one case."""

    runs: int
    timeouts: float  # So that a hang is run less often than a quick case.


LEARNING_RUNS = 20
_LEARNING = _Budget(LEARNING_RUNS, 1.5)
# Under load, a case that always passes on an idle machine may pass only one run in 25.
_DECIDING = _Budget(300, 9)
# Once a surprise is confirmed the run is red, and rechecks only keep races out of its report.
_SORTING = _Budget(40, 4.5)
# Cases that pass are run again too, the more often the fewer there are.
_SPARE_RUNS = 1000
# Past this many confirmed surprises, more rechecks would only take time.
_CONFIRMED_LIMIT = 20


class Rechecker:
    """Any thread may use it."""

    def __init__(
        self,
        known: KnownFailures,
        runtimes: Collection[str],
        learning: bool,
        cases: int,
        timeout_s: float,
    ) -> None:
        self._known, self._learning, self._timeout_s = known, learning, timeout_s
        self._runtimes = runtimes
        self._racy = known.racy_among(runtimes)
        self._runs_of_a_pass = min(max(_SPARE_RUNS // cases, 2), LEARNING_RUNS)
        self._confirmed: Counter[str] = Counter()

    def mark(self, result: Result) -> None:
        self._known.mark(result, result.target in self._racy)

    def __call__(self, result: Result, again: Callable[[], Result]) -> Result:
        if not result.judged:
            return result
        is_runtime = result.target in self._runtimes
        if self._learning:

            def is_learnt(seen: Result) -> bool:
                plain = not seen.failed and not self._known.lists(seen)
                return plain and seen.runs >= (self._runs_of_a_pass if is_runtime else 1)

            return self._rerun(result, again, is_learnt, _LEARNING)
        if result.target not in self._racy or self._confirmed[result.target] >= _CONFIRMED_LIMIT:
            return result

        def is_expected(seen: Result) -> bool:
            self.mark(seen)
            return not seen.surprising

        budget = _SORTING if self._confirmed[result.target] else _DECIDING
        result = self._rerun(result, again, is_expected, budget)
        self._confirmed[result.target] += not is_expected(result)
        return result

    def _rerun(
        self,
        result: Result,
        again: Callable[[], Result],
        is_settled: Callable[[Result], bool],
        budget: _Budget,
    ) -> Result:
        deadline = time.monotonic() + budget.timeouts * self._timeout_s
        for _ in range(budget.runs - result.runs):
            if is_settled(result) or time.monotonic() >= deadline:
                break
            if (following := again()).judged:
                result = combined(result, following)
            elif result.failed:
                result.ways = sorted({*result.ways, "inconclusive"})
        return result
