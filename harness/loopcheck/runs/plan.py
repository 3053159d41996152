"""Which cases a run gives to which targets."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from loopcheck import layout
from loopcheck.corpus.cases import Case, load_cases, matches
from loopcheck.corpus.loop_dependence import depends_on_loop
from loopcheck.corpus.native import NativeCase, load_native_cases
from loopcheck.errors import LoopcheckError
from loopcheck.oracle.profiles import Profile
from loopcheck.oracle.reference import Expectations, Reference
from loopcheck.oracle.systems import unfit_cases
from loopcheck.runs.results import Shard
from loopcheck.subjects.targets import Target
from loopcheck.terminal import note

type Task = tuple[Target, Case | NativeCase]


@dataclass(frozen=True, slots=True)
class Plan:
    tasks: list[Task]
    expectations: Expectations
    corpus: str  # The same for all shards of a run.
    shard: Shard | None
    with_native: bool
    found: Sequence[Case | NativeCase]  # Every case that matches the filters, in this run or not.


def parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise LoopcheckError(f"--shard takes I/N with I from 1 to N, such as 2/4, not '{text}'")
    return int(match[1]), int(match[2])


def make_plan(
    targets: Sequence[Target],
    profile: Profile,
    folder: Path | None = None,
    filters: Sequence[str] = (),
    tiers: Sequence[str] = (),
    shard: tuple[int, int] | None = None,
    narrow: Callable[[Sequence[Case | NativeCase]], Sequence[Case | NativeCase]] = list,
) -> Plan:
    scripts = load_cases(folder, filters)
    # The native cases describe the normative libuv, and only a loop can run them.
    with_native = folder is None and profile.normative and any(target.loop for target in targets)
    natives = load_native_cases(filters) if with_native else []
    if not scripts and not natives:
        raise no_case_error(folder, filters)
    found: list[Case | NativeCase] = [*scripts, *natives]
    for glob in filters:
        if not any(matches(case.id, [glob]) for case in found):
            note(str(no_case_error(folder, [glob])))
    cases = [case for case in narrow(found) if not tiers or case.tier in tiers]
    if not cases:
        raise LoopcheckError(f"none of the chosen cases is in the tier {', '.join(tiers)}")
    scripts = [case for case in cases if isinstance(case, Case)]
    unfit = unfit_cases(scripts, profile, folder)
    fit = [case for case in scripts if case.id not in unfit]
    expectations = Reference(folder).expectations(fit, profile)
    expectations.left_out |= unfit
    cases = [case for case in cases if case.id not in expectations.left_out]
    if not cases:
        first, reason = min(expectations.left_out.items())
        raise LoopcheckError(
            f"all of the chosen cases are left out of {profile.name}, such as {first}: {reason}"
        )
    tasks = _tasks(targets, cases)
    part = None
    if shard:
        index, count = shard
        part, tasks = Shard(index, count, len(tasks)), _tasks(targets, cases[index - 1 :: count])
        if not tasks:
            raise LoopcheckError(f"shard {index}/{count} is empty: there are {len(cases)} cases")
    return Plan(tasks, expectations, _digest(cases, expectations), part, with_native, found)


def count_rule_cases(
    plan: Plan, profile: Profile, folder: Path | None, filtered: bool
) -> dict[str, dict[str, int]]:
    """For each kind of target, how many cases each rule has, whichever of them the run chose."""
    cases = plan.found
    if filtered:
        natives = load_native_cases() if plan.with_native else []
        # A case outside the filters may be half written.
        with suppress(LoopcheckError):
            cases = [*load_cases(folder), *natives]
    variations, _ = Reference(folder).read_variations(profile)
    cases = [case for case in cases if not (found := variations.get(case.id)) or not found.left_out]
    unfit = unfit_cases([case for case in cases if isinstance(case, Case)], profile, folder)
    cases = [case for case in cases if case.id not in unfit]
    kinds = {"loop" if target.loop else "runtime" for target, _ in plan.tasks}
    counts = {"loop": depends_on_loop, "runtime": lambda case: isinstance(case, Case)}
    return {
        kind: Counter(
            rule for case in filter(counts[kind], cases) for rule in sorted({*case.rules})
        )
        for kind in sorted(kinds)
    }


def no_case_error(folder: Path | None, filters: Sequence[str]) -> LoopcheckError:
    if not filters:
        return LoopcheckError(f"there is no .cjs or .mjs case in {folder or layout.CASES}")
    native = any(glob.startswith("native") for glob in filters)
    hint = "only loops get native cases" if native else "see `loopcheck list cases`"
    return LoopcheckError(f"no case matches the filter {', '.join(map(repr, filters))}; {hint}")


def _tasks(targets: Sequence[Target], cases: Sequence[Case | NativeCase]) -> list[Task]:
    return [
        (target, case)
        for case in cases
        for target in targets
        if target.loop or isinstance(case, Case)
    ]


def _digest(cases: Sequence[Case | NativeCase], expectations: Expectations) -> str:
    digest = hashlib.sha256()
    for case in cases:
        content = (case.source, expectations.traces[case.id]) if isinstance(case, Case) else ()
        digest.update(ascii((case.id, content)).encode())
    return digest.hexdigest()[:16]
