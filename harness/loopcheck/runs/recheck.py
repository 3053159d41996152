"""Running a case again, to learn whether its outcome varies.

No rerun turns a failure into a pass: a case that both fails and passes is flaky.
"""

import time
from collections import Counter
from collections.abc import Callable, Collection

from loopcheck.runs.judge import combined
from loopcheck.runs.known import KnownFailures
from loopcheck.runs.results import Result

LEARNING_RUNS = 20
_RECHECKS = 40
# Cases that pass are run again too, the more often the fewer there are.
_SPARE_RUNS = 1000
# Past this many the run is red for sure, and more rechecks would only take time.
_CONFIRMED_LIMIT = 20
# Limits on all the reruns of a case, so that a hang is run less often than a quick case.
_LEARNING_TIMEOUTS = 1.5
_RECHECK_TIMEOUTS = 4.5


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
        self._racy = set(filter(known.shows_races, runtimes))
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

            return self._rerun(result, again, is_learnt, LEARNING_RUNS, _LEARNING_TIMEOUTS)
        if result.target not in self._racy or self._confirmed[result.target] >= _CONFIRMED_LIMIT:
            return result

        def is_expected(seen: Result) -> bool:
            self.mark(seen)
            return not seen.surprising

        result = self._rerun(result, again, is_expected, _RECHECKS, _RECHECK_TIMEOUTS)
        self._confirmed[result.target] += not is_expected(result)
        return result

    def _rerun(
        self,
        result: Result,
        again: Callable[[], Result],
        is_settled: Callable[[Result], bool],
        runs: int,
        timeouts: float,
    ) -> Result:
        deadline = time.monotonic() + timeouts * self._timeout_s
        for _ in range(runs - result.runs):
            if is_settled(result) or time.monotonic() >= deadline:
                break
            if (following := again()).judged:
                result = combined(result, following)
            elif result.failed:
                result.ways = sorted({*result.ways, "inconclusive"})
        return result
