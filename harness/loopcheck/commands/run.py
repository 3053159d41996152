"""`loopcheck run`."""

import shlex
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import __version__, layout, options
from loopcheck.corpus import native
from loopcheck.corpus.cases import TIERS, Tier, matches
from loopcheck.errors import INTERRUPTED
from loopcheck.oracle.profiles import find_profile
from loopcheck.processes.parallel import default_jobs
from loopcheck.processes.process import DEFAULT_TIMEOUT_S
from loopcheck.runs.execute import execute
from loopcheck.runs.finish import ExpectFile, JunitFile, Outputs, SummaryFile, UpdateExpect, finish
from loopcheck.runs.judge import Judge
from loopcheck.runs.plan import Plan, make_plan, parse_shard
from loopcheck.runs.results import Result, Run, Selection, TargetInfo, this_machine, utc_now
from loopcheck.subjects.targets import Labels, Target, open_targets
from loopcheck.terminal import count, note

Repeat = Annotated[
    int, typer.Option("--repeat", metavar="N", min=1, help="Runs of each case; all must agree.")
]
Tiers = Annotated[
    list[str] | None,
    typer.Option("--tier", metavar="NAME", help="Only documented, stable or quirk. Repeatable."),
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
    without: options.Without = None,
    profile_name: options.ProfileName = None,
    folder: options.CasesFolder = None,
    shard: ShardOption = None,
    repeat: Repeat = 1,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    fail_fast: FailFast = False,
    keep: Keep = False,
    expect: ExpectFile = None,
    update_expect: UpdateExpect = False,
    json: options.JsonFile = None,
    junit: JunitFile = None,
    summary: SummaryFile = None,
) -> int:
    """Run cases on loops or runtimes, and compare with what real Node printed."""
    profile, part = find_profile(profile_name), parse_shard(shard) if shard is not None else None
    selection = Selection(
        "", filters or [], _tiers(tiers), options.chosen_features(without), repeat
    )
    outputs = Outputs(json, junit, summary, expect, update_expect)
    judge = Judge(repeat, timeout or DEFAULT_TIMEOUT_S, keep, selection.without)
    labels = Labels(subject_names, versions, prelude)
    with open_targets(names, commands, adapters, libuvs, labels) as targets:
        plan = make_plan(targets, profile, folder, selection.filters, selection.tiers, part)
        if left_out := plan.expectations.left_out:
            note(f"{profile.name} leaves out {count(len(left_out), 'case')}")
        record = _start_record(plan, targets, selection)

        def accept(result: Result) -> bool:
            outputs.mark(result)
            record.results.append(result)
            return not (fail_fast and result.surprising)

        started, interrupted = time.monotonic(), False
        try:
            execute(plan, judge, jobs or default_jobs(), accept, may_give_up=timeout is None)
        except KeyboardInterrupt:
            interrupted = True
        record.seconds = round(time.monotonic() - started, 2)
        record.complete = len(record.results) == len(plan.tasks) and not interrupted

    def is_gone(case_id: str) -> bool:
        listed = not case_id.startswith(native.PREFIX) or plan.with_native
        return listed and matches(case_id, selection.filters) and case_id not in plan.ids

    same = {"--cases": folder, "--profile": profile_name, "--timeout": timeout}
    status = finish(
        record, outputs, folder, lambda result: _repeat_command(result, targets, same), is_gone
    )
    return INTERRUPTED if interrupted else status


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
    return shlex.join([*words, "--repeat", "20"] if result.verdict == "flaky" else words)
