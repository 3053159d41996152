"""Carrying out a plan."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from loopcheck.corpus.cases import Case
from loopcheck.processes.parallel import in_parallel
from loopcheck.runs.judge import Judge
from loopcheck.runs.plan import Plan, Task
from loopcheck.runs.recheck import Rechecker
from loopcheck.runs.results import Result
from loopcheck.terminal import note, progress

_HANGS_BEFORE_GIVING_UP = 6


class _HangCounter:
    """Gives up on a target that never ends, which would take an hour to hang on every case."""

    def __init__(self) -> None:
        self.given_up: set[str] = set()
        self._has_ended: set[str] = set()
        self._hangs: Counter[str] = Counter()

    def see(self, result: Result) -> None:
        if result.verdict != "hang":
            if result.verdict != "unsupported":
                self._has_ended.add(result.target)
            return
        self._hangs[result.target] += 1
        hopeless = self._hangs[result.target] == _HANGS_BEFORE_GIVING_UP
        if hopeless and result.target not in self._has_ended:
            self.given_up.add(result.target)
            note(
                f"giving up on {result.target}: it hung on each of its first "
                f"{_HANGS_BEFORE_GIVING_UP} cases. With --timeout, every case is tried."
            )


def execute(
    plan: Plan,
    judge: Judge,
    jobs: int,
    accept: Callable[[Result], bool],
    may_give_up: bool,
    recheck: Rechecker | None = None,
) -> None:
    """Hands each result to `accept`, until that returns False."""
    once = replace(judge, repeat=1, keep=False)

    def verdict(judge: Judge, task: Task) -> Result:
        target, case = task
        if isinstance(case, Case):
            return judge.case(target, case, plan.expectations.traces[case.id])
        return judge.native_case(target, case)

    def carry_out(task: Task) -> Result:
        result = verdict(judge, task)
        return recheck(result, lambda: verdict(once, task)) if recheck else result

    hangs = _HangCounter()
    tasks = (task for task in plan.tasks if task[0].name not in hangs.given_up)
    with (
        progress("Running", len(plan.tasks)) as advance,
        in_parallel(carry_out, tasks, jobs) as results,
    ):
        for result in results:
            advance()
            if may_give_up:
                hangs.see(result)
            if not accept(result):
                return
