"""`loopcheck record`."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

import typer

from loopcheck import options
from loopcheck.corpus.cases import Case, load_cases, matches
from loopcheck.corpus.features import features_used
from loopcheck.corpus.traces import broken_constraint, conforms, show_difference
from loopcheck.errors import LoopcheckError, NewerFormatError
from loopcheck.files import check_writable
from loopcheck.generated.native.oracle import record_fixed_set
from loopcheck.oracle.noise import ROUND
from loopcheck.oracle.origins import record_origins
from loopcheck.oracle.profiles import Profile, describe, find_profile, profiles
from loopcheck.oracle.qualify import ENDINGS, Observation, Oracle, Qualification, open_oracle
from loopcheck.oracle.reference import Reference, variation_key
from loopcheck.oracle.second_host import find_second_host, race_on_second_host
from loopcheck.oracle.variations import find_variation, rewrite_tier, wrong_tiers
from loopcheck.processes.parallel import default_jobs, in_parallel
from loopcheck.processes.process import DEFAULT_TIMEOUT_S
from loopcheck.runs.plan import no_case_error
from loopcheck.terminal import clipped, count, note, progress, say, say_diff, say_stderr

_SAVE_EVERY_S = 5


@dataclass(frozen=True, slots=True)
class _Session:
    reference: Reference
    cases: Sequence[Case]
    filters: Sequence[str]
    force: bool
    runs: int | None
    jobs: int

    @contextmanager
    def each[Result](
        self, cases: Sequence[Case], label: str, work: Callable[[Case], Result]
    ) -> Iterator[Iterator[tuple[Case, Result]]]:
        def counted(results: Iterator[tuple[Case, Result]]) -> Iterator[tuple[Case, Result]]:
            for result in results:
                advance()
                yield result

        with (
            progress(label, len(cases)) as advance,
            in_parallel(lambda case: (case, work(case)), cases, self.jobs) as results,
        ):
            yield counted(results)

    def orphans(self, recorded: Sequence[str]) -> set[str]:
        """The recordings, within the filters, whose cases are gone."""
        chosen = {case_id for case_id in recorded if matches(case_id, self.filters)}
        return chosen - {case.id for case in self.cases}


def record(
    filters: options.Filters = None,
    folder: options.CasesFolder = None,
    check: Annotated[
        bool, typer.Option("--check", help="Compare Node with the recordings; write nothing.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Qualify unchanged cases again too.")
    ] = False,
    profile_names: Annotated[
        list[str] | None,
        typer.Option("--profile", metavar="NAME", help="The Node to record, or 'all'. Repeatable."),
    ] = None,
    command: Annotated[
        str | None,
        typer.Option("--command", metavar="COMMAND", help="How to start that Node: 'PATH {}'."),
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(
            "--runs", metavar="N", min=1, help=f"Runs per case: {ROUND} or more, or 1 for --check."
        ),
    ] = None,
    native: Annotated[
        bool, typer.Option("--native", help="Record the generated native programs from libuv.")
    ] = False,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
) -> int:
    """Qualify new and changed cases on real Node, and record what it prints."""
    if native:
        if filters or folder or check or profile_names or command or runs:
            raise LoopcheckError("--native takes no option but --jobs and --timeout")
        return record_fixed_set(jobs or default_jobs(), timeout or DEFAULT_TIMEOUT_S)
    names = list(profiles()) if profile_names == ["all"] else profile_names
    chosen = [find_profile(name) for name in names] if names else [find_profile()]
    if runs is not None and runs < ROUND and not check:
        raise LoopcheckError(f"qualifying a case takes at least {ROUND} runs, not {runs}")
    cases = load_cases(folder, filters or ())
    if not cases:
        raise no_case_error(folder, filters or ())
    session = _Session(Reference(folder), cases, filters or (), force, runs, jobs or default_jobs())
    if not check:
        session.reference.folder.mkdir(exist_ok=True)
        check_writable(session.reference.profile_path(chosen[0]))
    for profile in chosen:
        step = _check if check else _record_normative if profile.normative else _record_variations
        with open_oracle(profile, command, timeout) as oracle:
            if not step(session, oracle, profile):
                return 1
        if profile.stable and not check:
            for case, tier in wrong_tiers(session.reference, load_cases(folder, session.filters)):
                rewrite_tier(case, tier)
                say(f"{case.id} is now in the {tier} tier")
    return 0


def _record_normative(session: _Session, oracle: Oracle, _: Profile) -> bool:
    reference = session.reference
    due = [case for case in session.cases if session.force or not _is_current(reference, case)]

    host = find_second_host() if due else None
    runs = session.runs or ROUND

    def qualify(case: Case) -> tuple[Qualification, str]:
        found = oracle.qualify_case(case, runs)
        fault = _fault(case, found)
        if (
            host
            and not fault
            and (race := race_on_second_host(oracle, host, case, found.first.trace, runs))
        ):
            return race, "it is racy on loopjs with libuv: only some runs agree with Node"
        return found, fault

    refused = 0
    with session.each(due, "Qualifying", qualify) as results:
        for case, (found, fault) in results:
            if fault:
                refused += 1
                reference.path(case.id).unlink(missing_ok=True)
                _show_refusal(case, fault, found.first, found.last)
            else:
                reference.write(case, found.first.trace, oracle.version, found.runs)
                _show_recorded(case, found.first)
    for case_id in session.orphans(list(reference.recorded_ids())):
        reference.path(case_id).unlink()
        say(f"removed the recording of {case_id}, whose case is gone")
    recordings = [(case, read[0]) for case in session.cases if (read := reference.read(case))]
    record_origins(reference, oracle.node, recordings, session.jobs)
    for case in session.cases:
        if missing := features_used(case.code) - set(case.needs):
            note(f"{case.id} uses {', '.join(sorted(missing))}, which its 'needs' does not name")
    say(
        f"{describe(oracle.version)}: {len(due) - refused} recorded, {refused} refused, "
        f"{len(session.cases) - len(due)} unchanged"
    )
    return not refused


def _is_current(reference: Reference, case: Case) -> bool:
    try:
        return reference.read(case) is not None
    except NewerFormatError:
        raise
    except LoopcheckError:
        return False  # It is damaged, and recording again mends it.


def _fault(case: Case, found: Qualification) -> str:
    if found.refusal in ENDINGS:
        return f"{ENDINGS[found.refusal]}, with {found.last.noise}"
    if case.events:
        for observation in (found.first, found.last):
            if broken := broken_constraint(case, observation.trace.lines):
                return f"{broken}, with {observation.noise}"
    if found.refusal:
        return f"Node is racy on it: run {found.runs} differs from run 1"
    return "" if found.first.trace.lines else "it prints nothing, so doing nothing would pass"


def _show_recorded(case: Case, observation: Observation) -> None:
    say(f"recorded {case.id}")
    if observation.trace.status != 0:
        # A slip in a case is as repeatable as a throw that was meant.
        errors = [
            line for line in observation.stderr.splitlines() if "Error" in line.partition(":")[0]
        ]
        say(
            "  ".join(
                [f"    with status {observation.trace.status}", *clipped(errors[-1:], 1, 120)]
            )
        )


def _show_refusal(case: Case, fault: str, first: Observation, last: Observation) -> None:
    say(f"REFUSED {case.id}: {fault}", "red", bold=True)
    if first.trace != last.trace:
        say(f"  - with {first.noise}\n  + with {last.noise}")
    say_diff(show_difference(first.trace, last.trace))
    say_stderr(last.stderr)


def _record_variations(session: _Session, oracle: Oracle, profile: Profile) -> bool:
    reference = session.reference
    normative = reference.expectations(session.cases, find_profile()).traces
    variations, _ = reference.read_variations(profile)
    for case_id in session.orphans(list(variations)):
        del variations[case_id]
    keys = {case_id: variation.key for case_id, variation in variations.items()}
    due = [
        case
        for case in session.cases
        if session.force or keys.get(case.id) != variation_key(case, normative[case.id])
    ]
    saved = time.monotonic()
    try:
        with session.each(
            due,
            f"Recording {profile.name}",
            lambda case: find_variation(oracle, case, normative[case.id], session.runs),
        ) as results:
            for case, variation in results:
                variations[case.id] = variation
                if time.monotonic() > saved + _SAVE_EVERY_S:
                    reference.write_variations(profile, variations, oracle.version)
                    saved = time.monotonic()
    finally:
        reference.write_variations(profile, variations, oracle.version)
    found = [variations[case.id] for case in session.cases]
    say(
        f"{profile.name}, {describe(oracle.version)}: {sum(each.same for each in found)} the same, "
        f"{sum(each.trace is not None for each in found)} different, "
        f"{sum(bool(each.left_out) for each in found)} left out ({len(due)} newly recorded)"
    )
    return True


def _check(session: _Session, oracle: Oracle, profile: Profile) -> bool:
    expected = session.reference.expectations(session.cases, profile).traces
    cases = [case for case in session.cases if case.id in expected]
    if not cases:
        raise LoopcheckError(f"all of these cases are left out of {profile.name}")

    def first_mismatch(case: Case) -> Observation | None:
        for seen in islice(oracle.observations(case.script, case.env), session.runs or 1):
            agrees = seen.ending == "exit" and conforms(case, expected[case.id], seen.trace)
            if not agrees and seen.ending != "void":
                return seen
        return None

    differing = 0
    with session.each(cases, "Checking", first_mismatch) as results:
        for case, seen in results:
            if seen:
                differing += 1
                say(f"DIFFERS {case.id}: - recorded, + with {seen.noise}", "red", bold=True)
                say_diff(show_difference(expected[case.id], seen.trace))
    say(f"{describe(oracle.version)}: {count(len(cases), 'case')} checked, {differing} different")
    return not differing
