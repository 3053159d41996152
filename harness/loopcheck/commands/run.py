"""`loopcheck run`."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import __version__, layout, options
from loopcheck.corpus import native
from loopcheck.corpus.cases import TIERS, Tier, matches
from loopcheck.corpus.rules import load_rules
from loopcheck.errors import LoopcheckError
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.systems import default_profile
from loopcheck.processes import system
from loopcheck.processes.parallel import default_jobs
from loopcheck.processes.process import DEFAULT_TIMEOUT_S
from loopcheck.runs.choice import Choice
from loopcheck.runs.execute import execute
from loopcheck.runs.finish import JunitFile, Outputs, SummaryFile, UpdateExpect, finish
from loopcheck.runs.judge import Judge
from loopcheck.runs.known import SIGNATURE_PREFIX
from loopcheck.runs.plan import Plan, count_rule_cases, make_plan, parse_shard
from loopcheck.runs.recheck import Rechecker
from loopcheck.runs.results import Result, Run, Selection, TargetInfo, this_machine, utc_now
from loopcheck.subjects.targets import Labels, Target, open_targets
from loopcheck.terminal import count, note

Repeat = Annotated[
    int, typer.Option("--repeat", metavar="N", min=1, help="Runs of each case; all must agree.")
]
Tiers = Annotated[
    list[str] | None,
    typer.Option("--tier", metavar="NAME", help="Only that tier, as documented. Repeatable."),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="ID", help="Only the cases on that rule. Repeatable."),
]
Groups = Annotated[
    list[str] | None,
    typer.Option("--group", metavar="NAME", help="Only that group of failures. Repeatable."),
]
ShardOption = Annotated[
    str | None, typer.Option("--shard", metavar="I/N", help="Run the Ith of N parts.")
]
FailFast = Annotated[bool, typer.Option("--fail-fast", help="Stop at the first surprise.")]
Keep = Annotated[bool, typer.Option("--keep", help="Leave each failure's scratch folder.")]


def run(
    names: options.Targets = None,
    commands: options.Commands = None,
    adapters: options.Adapters = None,
    libuvs: options.Libuvs = None,
    subject_names: options.SubjectNames = None,
    versions: options.SubjectVersions = None,
    prelude: options.Prelude = None,
    filters: options.Filters = None,
    tiers: Tiers = None,
    rules: Rules = None,
    groups: Groups = None,
    without: options.Without = None,
    profile_name: options.ProfileName = None,
    folder: options.CasesFolder = None,
    shard: ShardOption = None,
    repeat: Repeat = 1,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    fail_fast: FailFast = False,
    keep: Keep = False,
    expect: options.ExpectFile = None,
    update_expect: UpdateExpect = False,
    json: options.JsonFile = None,
    junit: JunitFile = None,
    summary: SummaryFile = None,
) -> int:
    """Run cases on loops or runtimes, and compare with what real Node printed."""
    profile = default_profile(folder) if profile_name is None else find_profile(profile_name)
    part = parse_shard(shard) if shard is not None else None
    features = options.chosen_features(without)
    selection = Selection(
        "", filters or [], _tiers(tiers), features, repeat, _rules(rules, folder), groups or []
    )
    outputs = Outputs(json, junit, summary, expect, update_expect)
    choice = Choice(selection, outputs.known)
    if part and choice.by_outcome:
        raise LoopcheckError("--group cannot go with --shard, unless --expect lists that group")
    judge = Judge(repeat, timeout or DEFAULT_TIMEOUT_S, keep, selection.without, folder)
    labels = Labels(subject_names, versions, prelude)
    denied: dict[str, str] = {}
    with open_targets(names, commands, adapters, libuvs, labels, denied) as targets:
        plan = make_plan(
            targets, profile, folder, selection.filters, selection.tiers, part, choice.cases
        )
        if left_out := plan.expectations.left_out:
            listing = f"see `loopcheck list --profile {profile.name}`"
            note(f"{profile.name} leaves out {count(len(left_out), 'case')}; {listing}")
        record = _start_record(plan, targets, selection)
        record.left_out = denied
        record.rule_cases = count_rule_cases(plan, profile, folder, bool(filters))
        stop = _carry_out(plan, record, judge, outputs, jobs, fail_fast, timeout is None)
    if isinstance(stop, LoopcheckError) and not record.results:
        raise stop
    record.results = choice.results(record.results)
    ids = {case.id for case in plan.found}

    def is_gone(case_id: str) -> bool:
        listed = not case_id.startswith(native.PREFIX) or plan.with_native
        listed &= not case_id.startswith(SIGNATURE_PREFIX)
        return listed and matches(case_id, selection.filters) and case_id not in ids

    same = {"--cases": folder, "--profile": profile_name, "--timeout": timeout}
    try:
        status = finish(
            record, outputs, folder, lambda result: _repeat_command(result, targets, same), is_gone
        )
    except LoopcheckError as error:
        raise LoopcheckError(f"{stop} Also, {error}") if stop and str(stop) else error from None
    if stop:
        raise stop
    return status


def _carry_out(
    plan: Plan,
    record: Run,
    judge: Judge,
    outputs: Outputs,
    jobs: int | None,
    fail_fast: bool,
    may_give_up: bool,
) -> KeyboardInterrupt | LoopcheckError | None:
    """Fills in the record. Returns what stopped it, to be raised once the verdicts are safe."""
    recheck = None
    if known := outputs.known:
        recheck = Rechecker(
            known, record.runtimes, outputs.update_expect, len(plan.tasks), judge.timeout_s
        )

    def accept(result: Result) -> bool:
        if recheck:
            recheck.mark(result)
        record.results.append(result)
        return not (fail_fast and result.surprising)

    started, stop = time.monotonic(), None
    try:
        execute(plan, judge, jobs or default_jobs(), accept, may_give_up, recheck)
    except (KeyboardInterrupt, LoopcheckError) as error:
        stop = error
    record.seconds = round(time.monotonic() - started, 2)
    record.complete = len(record.results) == len(plan.tasks) and not stop
    return stop


def _rules(given: Sequence[str] | None, folder: Path | None) -> list[str]:
    ids = sorted({name.strip().upper() for text in given or () for name in text.split(",")})
    if ids and (unknown := {*ids} - load_rules(folder).keys()):
        raise LoopcheckError(f"unknown rule '{min(unknown)}'; see `loopcheck list rules`")
    return ids


def _tiers(given: Sequence[str] | None) -> list[Tier]:
    names = options.chosen("tier", given, TIERS)
    return [tier for tier in TIERS if tier in names]


def _start_record(plan: Plan, targets: Sequence[Target], selection: Selection) -> Run:
    selection.corpus = plan.corpus
    return Run(
        loopcheck=__version__,
        started=utc_now(),
        seconds=0,
        machine=this_machine(),
        profile=plan.expectations.version,
        selection=selection,
        complete=False,
        targets=[
            TargetInfo(
                target.name,
                "loop" if target.loop else "runtime",
                target.version,
                target.evidence,
                dict(target.facilities),
                sorted(target.lacks),
                target.sha256,
            )
            for target in targets
        ],
        results=[],
        shard=plan.shard,
    )


def _repeat_command(
    result: Result, targets: Sequence[Target], same: dict[str, Path | str | float | None]
) -> str:
    target = next(target for target in targets if target.name == result.target)
    words = [layout.command_name(), "run", *target.option, "--filter", result.case]
    words += [word for flag, value in same.items() if value for word in (flag, str(value))]
    if preload := os.environ.get("LD_PRELOAD"):
        words = ["env", f"LD_PRELOAD={preload}", *words]
    return system.join_command([*words, "--repeat", "20"] if result.verdict == "flaky" else words)
