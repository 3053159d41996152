"""What `--rule` and `--group` choose."""

import re
from collections.abc import Sequence

from loopcheck.corpus.cases import Case
from loopcheck.corpus.native import NativeCase
from loopcheck.errors import LoopcheckError
from loopcheck.runs.groups import group_failures
from loopcheck.runs.known import KnownFailures
from loopcheck.runs.results import Result, Selection

_NAMED = 20


class Choice:
    """A group's cases are in the file of known failures; or else only a run of all can tell."""

    def __init__(self, selection: Selection, known: KnownFailures | None) -> None:
        self._rules, self._groups = {*selection.rules}, {*selection.groups}
        # A group whose cases fail in several ways is listed as NAME, NAME-2 and so on.
        listed = [
            (names, case_id)
            for (_, case_id), entry in (known.entries if known and self._groups else {}).items()
            if (names := {entry.group, re.sub(r"-\d+$", "", entry.group)} & self._groups)
        ]
        self.by_outcome = bool(self._groups.difference(*(names for names, _ in listed)))
        self._listed = {case_id for _, case_id in listed}

    def cases(self, cases: Sequence[Case | NativeCase]) -> Sequence[Case | NativeCase]:
        if self._rules:
            cases = [case for case in cases if self._rules.intersection(case.rules)]
            if not cases:
                rules = ", ".join(sorted(self._rules))
                raise LoopcheckError(f"none of the cases for these targets is on {rules}")
        if self._groups and not self.by_outcome:
            cases = [case for case in cases if case.id in self._listed]
            if not cases:
                raise LoopcheckError("none of the chosen cases is in that group")
        return cases

    def results(self, results: list[Result]) -> list[Result]:
        if not self.by_outcome:
            return results
        kept = [each for each in results if each.group in self._groups or each.case in self._listed]
        if not kept:
            found = group_failures([result for result in results if result.failed])
            names = ", ".join(group.name for group in found[:_NAMED])
            there = f"the groups are {names}" if found else "nothing failed"
            raise LoopcheckError(f"no failure is in {', '.join(sorted(self._groups))}; {there}")
        return kept
