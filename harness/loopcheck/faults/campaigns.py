"""Trying faults and mutants against the cases. Each result is yielded as soon as it is known."""

import functools
import os
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from loopcheck.errors import LoopcheckError
from loopcheck.faults.builder import DEFAULT_BACKEND, Builder, is_in_loop
from loopcheck.faults.catalog import Fault
from loopcheck.faults.mutations import Mutant, digest, survivor_reasons
from loopcheck.faults.results import CATCHES_NEEDED, FaultResult, MutantResult
from loopcheck.faults.search import AnyCase, CaseSearch, Enough, Hints
from loopcheck.faults.toolchain import DoesNotBuildError
from loopcheck.processes.parallel import in_parallel

_NEIGHBOURS_ASKED = 12


class Session:
    def __init__(
        self, builder: Builder, jobs: int, resume: bool, cases: Sequence[str] = ()
    ) -> None:
        self.builder, self.jobs = builder, jobs
        self.resume = resume  # Whether an earlier success stands while its file and cases do.
        self._search_on = functools.cache(lambda name: CaseSearch(builder.sound(name), cases))
        self.search = self._search_on(DEFAULT_BACKEND)

    def search_for(self, file: str) -> CaseSearch:
        return self._search_on(self.builder.backend_of(file) or DEFAULT_BACKEND)


def cpu_budget(minutes: float | None) -> Callable[[], bool]:
    """Whether this process and its children have yet to use that much CPU time."""
    return lambda: minutes is None or sum(os.times()[:4]) < minutes * 60


def try_faults(
    session: Session, faults: Sequence[Fault], earlier: Mapping[str, FaultResult], limit: int | None
) -> Generator[FaultResult]:
    texts = {fault.id: fault.planted() for fault in faults}

    def try_one(fault: Fault) -> FaultResult:
        text, before = texts[fault.id], earlier.get(fault.id)
        likely = [catch.case for catch in before.caught_by] if before else []
        if before and before.caught and _stands(session, before.digest, text, likely):
            catches, tried = before.caught_by, before.tried
        else:
            search = session.search_for(fault.file)
            hints = Hints(is_in_loop(fault.file), likely, fault.rules, f"{fault.id} {fault.about}")
            cases = search.candidates(hints)
            cases.sort(key=lambda case: set(fault.rules).isdisjoint(case.rules))
            try:
                with session.builder.target_with(fault.file, text) as faulty:
                    catches, tried = search.find(faulty, cases, _enough(fault, limit))
            except DoesNotBuildError as error:
                raise LoopcheckError(f"the fault {fault.id} does not build:\n{error}") from None
        facts = fault.id, fault.layer, fault.about, list(fault.rules), fault.file, digest(text)
        return FaultResult(*facts, tried, sorted(catches, key=lambda catch: catch.case))

    with in_parallel(try_one, faults, session.jobs) as results:
        yield from results


def try_mutants(
    session: Session,
    mutants: Sequence[Mutant],
    count: int,
    earlier: Mapping[str, MutantResult],
    may_go_on: Callable[[], bool] = lambda: True,
) -> Generator[MutantResult | str]:
    """Tries the first `count` mutants that compile. For each of the others it yields the id.

    They start in the sample's order and all finish, so a campaign that ends early is a fair sample.
    """
    known, reasons = dict(earlier), survivor_reasons()

    def try_one(mutant: Mutant) -> MutantResult | str:
        text, before = mutant.planted(), earlier.get(mutant.id)
        change = mutant.operator, mutant.original, mutant.mutated
        result = MutantResult(mutant.id, mutant.file, mutant.line, *change, digest(text))
        result.backend = session.builder.backend_of(mutant.file) or DEFAULT_BACKEND
        if before and before.killed_by:
            if _stands(session, before.digest, text, [before.killed_by.case]):
                return replace(result, killed_by=before.killed_by)
        elif before and mutant.id in reasons and _stands(session, before.digest, text, []):
            return replace(result, reason=reasons[mutant.id])
        likely = _killers_near(mutant, list(known.values()))
        search, words = session.search_for(mutant.file), f"{mutant.file} {mutant.original}"
        hints = Hints(is_in_loop(mutant.file), likely, mutant.rules, words)
        try:
            with session.builder.target_with(mutant.file, text) as faulty:
                catches, _ = search.find(faulty, search.candidates(hints))
        except DoesNotBuildError:
            return mutant.id
        if not catches:
            return replace(result, reason=reasons.get(mutant.id, ""))
        known[mutant.id] = result = replace(result, killed_by=catches[0])
        return result

    while count > 0 and mutants and may_go_on():
        drawn, mutants = mutants[:count], mutants[count:]
        affordable = takewhile(lambda _: may_go_on(), drawn)
        with in_parallel(try_one, affordable, session.jobs) as results:
            for result in results:
                count -= isinstance(result, MutantResult)
                yield result


def _enough(fault: Fault, limit: int | None) -> Enough:
    """Up to the limit among the cases on the fault's rules; beyond them, only what is needed."""

    def is_enough(found: int, upcoming: AnyCase) -> bool:
        is_on_rules = not set(fault.rules).isdisjoint(upcoming.rules)
        return limit is not None and found >= (limit if is_on_rules else CATCHES_NEEDED)

    return is_enough


def _stands(session: Session, old_digest: str, text: str, cases: Sequence[str]) -> bool:
    return session.resume and old_digest == digest(text) and session.search.ids.issuperset(cases)


def _killers_near(mutant: Mutant, results: Sequence[MutantResult]) -> list[str]:
    nearest = sorted(
        (result for result in results if result.file == mutant.file),
        key=lambda result: (result.id != mutant.id, abs(result.line - mutant.line)),
    )
    killers = dict.fromkeys(result.killed_by.case for result in nearest if result.killed_by)
    return list(killers)[:_NEIGHBOURS_ASKED]
