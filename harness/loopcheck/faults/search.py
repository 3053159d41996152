"""Searching the cases for those that catch a faulty target, the likeliest first."""

import math
import re
import time
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from loopcheck.corpus.cases import Case
from loopcheck.corpus.loop_dependence import depends_on_loop
from loopcheck.corpus.native import NativeCase
from loopcheck.faults.results import Catch
from loopcheck.oracle.profiles import find_profile
from loopcheck.runs.judge import Judge
from loopcheck.runs.plan import make_plan
from loopcheck.runs.results import Result
from loopcheck.subjects.targets import Target
from loopcheck.terminal import note

_LEAST_TIMEOUT_S = 2.0
_TIMEOUT_FACTOR = 10
_STEM_LENGTH = 5
# What each earlier catch adds to a case's relevance: about as much as one rare word.
_CATCH_WEIGHT = 4

type AnyCase = Case | NativeCase
# Whether a search that has so many catches may stop before this case.
type Enough = Callable[[int, AnyCase], bool]


@dataclass(frozen=True, slots=True)
class Hints:
    """What is known of a fault. Only `in_loop` chooses cases; the rest puts them in order."""

    in_loop: bool
    cases: Sequence[str] = ()
    rules: Sequence[str] = ()
    text: str = ""


def one_catch(found: int, _upcoming: AnyCase) -> bool:
    return found > 0


def _stems(text: str) -> set[str]:
    return {word.lower()[:_STEM_LENGTH] for word in re.findall(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}", text)}


class CaseSearch:
    """All the cases that `run` gives the sound target. Any thread may search."""

    def __init__(self, sound: Target, filters: Sequence[str] = ()) -> None:
        self._sound = sound
        self._plan = make_plan([sound], find_profile(), filters=filters)
        # Shuffled, so that a search meets every topic early.
        self.cases = sorted(
            (case for _, case in self._plan.tasks), key=lambda case: zlib.crc32(case.id.encode())
        )
        self.ids = {case.id for case in self.cases}
        self._failing_anyway: set[str] = set()
        self._catches: Counter[str] = Counter()
        self._timeouts_s: dict[str, float] = {}
        self._stems = {
            case.id: _stems(f"{case.id} {case.claim} {' '.join(case.needs)}") for case in self.cases
        }
        uses = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(len(self.cases) / count) for stem, count in uses.items()}

    def candidates(self, hints: Hints) -> list[AnyCase]:
        """The cases that can reach the fault: those named, those on its rules, then the rest."""
        rank = {case_id: place for place, case_id in enumerate(dict.fromkeys(hints.cases))}
        stems = _stems(hints.text)

        def order(case: AnyCase) -> tuple[int, list[bool], float]:
            relevance = sum(self._rarity[stem] for stem in stems & self._stems[case.id])
            relevance += _CATCH_WEIGHT * self._catches[case.id]
            off_rules = [rule not in case.rules for rule in hints.rules]
            return rank.get(case.id, len(rank)), off_rules, -relevance

        def reaches(case: AnyCase) -> bool:
            if hints.in_loop:
                return depends_on_loop(case) or (isinstance(case, Case) and case.may_use_loop)
            return isinstance(case, Case)

        return sorted(filter(reaches, self.cases), key=order)

    def find(
        self, faulty: Target, cases: Sequence[AnyCase], is_enough: Enough = one_catch
    ) -> tuple[list[Catch], int]:
        """The catches, and how many cases were tried."""
        catches: list[Catch] = []
        for tried, case in enumerate(cases):
            if is_enough(len(catches), case):
                return catches, tried
            if catch := self._catch(faulty, case):
                catches.append(catch)
                self._catches[case.id] += 1
        return catches, len(cases)

    def _catch(self, faulty: Target, case: AnyCase) -> Catch | None:
        """A catch is two failures with a pass of the sound target between them.

        That pass also shows how slow the machine is just now, and so what counts as a hang.
        """
        if case.id in self._failing_anyway or not self._run_faulty(faulty, case).failed:
            return None
        started = time.monotonic()
        control = self._run(self._sound, case, Judge())
        self._timeouts_s[case.id] = _TIMEOUT_FACTOR * (time.monotonic() - started)
        if control.verdict != "pass":
            self._failing_anyway.add(case.id)
            note(f"{case.id} does not pass without a fault either, so it catches nothing")
            return None
        second = self._run_faulty(faulty, case)
        return Catch(case.id, second.verdict) if second.failed else None

    def _run_faulty(self, faulty: Target, case: AnyCase) -> Result:
        timeout_s = max(_LEAST_TIMEOUT_S, self._timeouts_s.get(case.id, 0))
        return self._run(faulty, case, Judge(timeout_s=timeout_s))

    def _run(self, target: Target, case: AnyCase, judge: Judge) -> Result:
        if isinstance(case, Case):
            return judge.case(target, case, self._plan.expectations.traces[case.id])
        return judge.native_case(target, case)
