"""Checking that the suite reports what changed between real releases of libuv and Node."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from loopcheck import layout
from loopcheck.corpus.cases import matches
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.faults.catalog import DATA
from loopcheck.faults.results import Change, Evidence, SubjectResult
from loopcheck.files import read_toml
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.qualify import open_oracle
from loopcheck.runs.execute import execute
from loopcheck.runs.judge import Judge
from loopcheck.runs.plan import make_plan
from loopcheck.runs.results import Result
from loopcheck.runs.symptoms import missing_api_of
from loopcheck.subjects.libuv import preloading
from loopcheck.subjects.targets import Target, described, install_command, loop_target


@dataclass(frozen=True, slots=True)
class Release:
    name: str
    changes: Sequence[str]
    libuv: str = ""


def load_releases(filters: Sequence[str] = ()) -> list[Release]:
    entries = read_toml(DATA / "regressions.toml")
    return [Release(name, **entry) for name, entry in entries.items() if matches(name, filters)]


def judge_releases(releases: Sequence[Release], jobs: int) -> Iterator[SubjectResult]:
    """Every release is found before the first is judged."""
    with ExitStack() as stack:
        targets = [_old_libuv(each) if each.libuv else _node(each, stack) for each in releases]
        for release, target in zip(releases, targets, strict=True):
            failures = _failures(target, release.changes, jobs)
            if release.libuv:
                # A loop is to blame only for what loopjs gets right on the normative libuv.
                control = _failures(described(loop_target("libuv", "libuv")), release.changes, jobs)
                excused = {result.case for result in control}
                failures = [result for result in failures if result.case not in excused]
            changes = [
                Change(rule, [_evidence(result) for result in failures if rule in result.rules])
                for rule in release.changes
            ]
            yield SubjectResult(release.name, target.version, changes)


def _node(release: Release, stack: ExitStack) -> Target:
    oracle = stack.enter_context(open_oracle(find_profile(release.name)))
    return replace(oracle.node, version=f"{oracle.version.node} with libuv {oracle.version.uv}")


def _old_libuv(release: Release) -> Target:
    library = layout.runtime(release.name) / "lib" / "libuv.so.1"
    if not library.exists():
        install = install_command(release.name, [f"libuv={release.libuv}"])
        raise CannotStartError(f"this needs libuv {release.libuv}. To install it:\n  {install}")
    target = described(replace(loop_target(release.name, "libuv"), env=preloading(library)))
    if target.version != release.libuv:
        raise LoopcheckError(f"with {library}, libuv is {target.version}, not {release.libuv}")
    return target


def _failures(target: Target, rules: Sequence[str], jobs: int) -> list[Result]:
    """Among the cases that cite the rules. A case that the target cannot even run shows nothing."""
    plan = make_plan([target], find_profile())
    plan = replace(plan, tasks=[task for task in plan.tasks if set(rules) & set(task[1].rules)])
    results: list[Result] = []

    def accept(result: Result) -> bool:
        if result.failed and not missing_api_of(result) and "SyntaxError" not in result.stderr:
            results.append(result)
        return True

    execute(plan, Judge(), jobs, accept, may_give_up=False)
    return sorted(results, key=lambda result: result.case)


def _evidence(result: Result) -> Evidence:
    return Evidence(result.case, result.detail, result.expected or [], result.trace or [])
