"""Searching the cases for those that catch a faulty build."""

import time
import zlib
from collections.abc import Callable, Sequence

from loopcheck.corpus.cases import Case
from loopcheck.corpus.native import NativeCase
from loopcheck.faults.results import Catch
from loopcheck.faults.workshop import is_in_loop
from loopcheck.oracle.profiles import find_profile
from loopcheck.runs.judge import Judge
from loopcheck.runs.plan import make_plan
from loopcheck.runs.results import Result
from loopcheck.subjects.targets import Target
from loopcheck.terminal import note

_FIRST_TIMEOUT_S = 1.0
_LEAST_PATIENCE_S = 2.0
_PATIENCE_FACTOR = 10

type AnyCase = Case | NativeCase
# Whether a search that has so many catches may stop before this case.
type Enough = Callable[[int, AnyCase], bool]


class Hunt:
    """Any thread may search."""

    def __init__(self, sound: Target, filters: Sequence[str] = ()) -> None:
        self._sound = sound
        self._plan = make_plan([sound], find_profile(), filters=filters)
        # Shuffled, so that a search meets every topic early.
        self.cases = sorted(
            (case for _, case in self._plan.tasks), key=lambda case: zlib.crc32(case.id.encode())
        )
        self.ids = {case.id for case in self.cases}
        self._failing_anyway: set[str] = set()

    def candidates(self, file: str, likely: Sequence[str], rules: Sequence[str]) -> list[AnyCase]:
        """The cases that run the file's code: the likely ones, those on the rules, and the rest."""
        rank = {case_id: place for place, case_id in enumerate(dict.fromkeys(likely))}
        in_loop = is_in_loop(file)
        reaching = (
            case for case in self.cases if (case.uses_loop if in_loop else isinstance(case, Case))
        )
        return sorted(
            reaching,
            key=lambda case: (
                rank.get(case.id, len(rank)),
                [rule not in case.rules for rule in rules],
            ),
        )

    def search(
        self, faulty: Target, cases: Sequence[AnyCase], is_enough: Enough
    ) -> tuple[list[Catch], int]:
        """The catches, and how many cases were tried."""
        catches: list[Catch] = []
        for tried, case in enumerate(cases):
            if is_enough(len(catches), case):
                return catches, tried
            if catch := self._catch(faulty, case):
                catches.append(catch)
        return catches, len(cases)

    def _catch(self, faulty: Target, case: AnyCase) -> Catch | None:
        """A catch is two failures with a pass of the sound build between them.

        That pass also shows how slow the machine is just now, and so what counts as a hang.
        """
        if case.id in self._failing_anyway:
            return None
        if not self._run(faulty, case, Judge(timeout_s=_FIRST_TIMEOUT_S)).failed:
            return None
        started = time.monotonic()
        control = self._run(self._sound, case, Judge())
        patience_s = max(_LEAST_PATIENCE_S, _PATIENCE_FACTOR * (time.monotonic() - started))
        if control.verdict != "pass":
            self._failing_anyway.add(case.id)
            note(f"{case.id} does not pass without a fault either, so it catches nothing")
            return None
        second = self._run(faulty, case, Judge(timeout_s=patience_s))
        return Catch(case.id, second.verdict) if second.failed else None

    def _run(self, target: Target, case: AnyCase, judge: Judge) -> Result:
        if isinstance(case, Case):
            return judge.case(target, case, self._plan.expectations.traces[case.id])
        return judge.native_case(target, case)
