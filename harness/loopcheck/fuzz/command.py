"""`loopcheck fuzz`."""

import random
import shlex
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import __version__, layout, options
from loopcheck.corpus.traces import Trace, show_difference
from loopcheck.errors import INTERRUPTED, LoopcheckError
from loopcheck.files import check_writable
from loopcheck.fuzz.comparison import DEFAULT_SHRINK_S, Comparer
from loopcheck.fuzz.findings import Campaign, Finding, Tally, finding_folder, write_campaign
from loopcheck.fuzz.known import known_differences
from loopcheck.fuzz.native.command import DEFAULT_COUNT, Settings, fuzz_natively
from loopcheck.fuzz.native.search import Campaign as NativeCampaign
from loopcheck.fuzz.search import Search, Subject
from loopcheck.oracle.profiles import describe
from loopcheck.oracle.qualify import open_oracle
from loopcheck.processes.parallel import default_jobs
from loopcheck.processes.process import DEFAULT_TIMEOUT_S
from loopcheck.runs.judge import Judge
from loopcheck.runs.known import read_known
from loopcheck.runs.results import this_machine, utc_now
from loopcheck.subjects.targets import Labels, Target, open_targets
from loopcheck.terminal import count, note, progress, say, say_diff, say_stderr, table

Native = Annotated[
    bool, typer.Option("--native", help="Generate adapter calls, and compare loops with libuv.")
]
Families = Annotated[
    list[str] | None,
    typer.Option("--family", metavar="NAME", help="With --native: only this family. Repeatable."),
]
Count = Annotated[
    int | None,
    typer.Option(
        "--count", metavar="N", min=1, help="How many programs. Default: 200, or 20000 native ones."
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="Chooses the programs. Default: a random one."),
]
Start = Annotated[
    int, typer.Option("--start", metavar="N", min=0, help="The index of the first program.")
]
MaxFindings = Annotated[
    int,
    typer.Option("--max-findings", metavar="N", min=1, help="Leave a target after so many."),
]
ShrinkTime = Annotated[
    float,
    typer.Option("--shrink-time", metavar="SECONDS", min=0, help="How long to shrink a finding."),
]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where findings are saved.")]

_UNFINISHED = {
    "out of time": "its time ran out; --shrink-time gives it more",
    "racy": "Node has no one trace for the smallest program found",
    "interrupted": "it was interrupted",
}


def fuzz(
    names: options.Targets = None,
    commands: options.Commands = None,
    adapters: options.Adapters = None,
    libuvs: options.Libuvs = None,
    subject_names: options.SubjectNames = None,
    versions: options.SubjectVersions = None,
    prelude: options.Prelude = None,
    native: Native = False,
    families: Families = None,
    programs: Count = None,
    seed: Seed = None,
    start: Start = 0,
    without: options.Without = None,
    expect: options.ExpectFile = None,
    max_findings: MaxFindings = 3,
    shrink_s: ShrinkTime = DEFAULT_SHRINK_S,
    out: Out = Path("fuzz-findings"),
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    json: options.JsonFile = None,
) -> int:
    """Compare targets with real Node on generated programs, and shrink the differences."""
    left_out = options.chosen_features(without)
    _check_outputs(out, json)
    labels = Labels(subject_names, versions, prelude)
    seed, jobs = random.randrange(1_000_000) if seed is None else seed, jobs or default_jobs()
    if native:
        if without or expect or prelude:
            raise LoopcheckError("--native takes no --without, --expect or --prelude; see --family")
        settings = Settings(
            families or (), programs or DEFAULT_COUNT, seed, start, max_findings, jobs,
            timeout or DEFAULT_TIMEOUT_S, shrink_s, out, json,
        )  # fmt: skip
        with open_targets(names, commands, adapters, libuvs, labels) as targets:
            chosen = names or commands or adapters or libuvs
            loops = targets if chosen else [target for target in targets if target.loop]
            return _conclude(fuzz_natively(loops, settings), max_findings)
    if families:
        raise LoopcheckError("--family needs --native")
    programs = programs or 200
    known = read_known(expect) if expect else None
    same = ["--without", ",".join(left_out)] if left_out else []
    same += ["--expect", str(expect)] if expect else []
    with (
        open_oracle(timeout_s=timeout) as oracle,
        open_targets(names, commands, adapters, libuvs, labels) as targets,
    ):
        campaign = Campaign(
            loopcheck=__version__,
            started=utc_now(),
            machine=this_machine(),
            profile=oracle.version,
            seed=seed,
            start=start,
            count=programs,
            without=left_out,
            targets=[Tally(target.name, target.version, target.evidence) for target in targets],
        )
        subjects = [
            Subject(target, tally, known_differences(known, target.name) if known else None)
            for target, tally in zip(targets, campaign.targets, strict=True)
        ]
        say(
            f"Seed {campaign.seed}: {count(programs, 'program')} against {describe(oracle.version)}"
        )
        search = Search(
            campaign,
            Comparer(oracle, Judge(timeout_s=oracle.timeout_s), shrink_s),
            subjects,
            out,
            jobs,
            max_findings,
            lambda finding: _show(finding, out, _repeat_command(finding, targets, same)),
        )
        _carry_out(search, json)
    return _conclude(campaign, max_findings)


def _carry_out(search: Search, json: Path | None) -> None:
    started = time.monotonic()
    try:
        with progress("Fuzzing", search.campaign.count) as advance:
            search.run(advance)
    except KeyboardInterrupt:
        note("interrupted; the findings so far are kept")
    finally:
        search.campaign.seconds = round(time.monotonic() - started, 2)
        if json:
            write_campaign(json, search.campaign)


def _check_outputs(out: Path, json: Path | None) -> None:
    """The folder is made only when there is something to put in it."""
    if out.exists() and not out.is_dir():
        raise LoopcheckError(f"cannot save findings in {out}: it is not a folder")
    check_writable(out / "finding.json" if out.exists() else out)
    if json:
        check_writable(json)


def _repeat_command(finding: Finding, targets: Sequence[Target], same: Sequence[str]) -> str:
    option = next(target.option for target in targets if target.name == finding.target)
    words = [layout.command_name(), "fuzz", *option, "--seed", str(finding.seed)]
    words += ["--start", str(finding.index), "--count", "1"]
    return shlex.join([*words, *same])


def _show(finding: Finding, out: Path, repeat: str) -> None:
    heading = f"{finding.verdict.upper()} program {finding.index} on {finding.target}"
    say(f"\n{heading}: {finding.detail}", "red", bold=True)
    for line in finding.program.splitlines():
        say(f"    {line}")
    say(f"  - Node, + {finding.target}")
    status = finding.expected_status if finding.status is None else finding.status
    expected = Trace(tuple(finding.expected), finding.expected_status)
    say_diff(show_difference(expected, Trace(tuple(finding.trace), status), finding.skipped))
    say_stderr(finding.stderr)
    say(f"  Saved as {finding_folder(out, finding) / finding.file}\n  To repeat: {repeat}")
    if finding.shrinking == "finished":
        say(f'  To pass over it with --expect, list "{finding.signature}"')
    else:
        say(f"  Shrinking is unfinished: {_UNFINISHED[finding.shrinking]}.", "yellow")


def _conclude(campaign: Campaign | NativeCampaign, max_findings: int) -> int:
    rows = [["target", "programs", "differences", "known", "unsupported"]]
    for tally in campaign.targets:
        counts = (tally.programs, tally.differences, sum(tally.known.values()), tally.unsupported)
        rows.append([tally.name, *map(str, counts)])
    say(f"\n{table(rows)}\n")
    for tally in campaign.targets:
        for entry, programs in tally.known.items():
            say(f"Known on {tally.name}: {entry}, in {count(programs, 'program')}.")
    if left := [tally.name for tally in campaign.targets if tally.differences >= max_findings]:
        say(f"Stopped at {count(max_findings, 'finding')} on {', '.join(left)} (--max-findings).")
    if campaign.unqualified:
        aside = count(len(campaign.unqualified), "program")
        say(f"Set aside {aside} whose trace varies from run to run.")
    summary = f"{count(len(campaign.findings), 'difference')} in {campaign.seconds:.1f} s."
    say(summary if campaign.complete else f"INCOMPLETE. {summary}")
    if not campaign.complete:
        return INTERRUPTED
    if campaign.findings:
        return 1
    if unjudged := [tally.name for tally in campaign.targets if not tally.programs]:
        raise LoopcheckError(f"no program was judged on {', '.join(unjudged)}")
    return 0
