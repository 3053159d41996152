"""The end of `run` and `merge`: the reports and the exit status."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loopcheck.corpus.rules import load_rules
from loopcheck.errors import LoopcheckError
from loopcheck.files import check_writable, write_atomically
from loopcheck.runs.results import Result, Run, write_run
from loopcheck.runs.summary import markdown_summary
from loopcheck.runs.text import show_run
from loopcheck.terminal import note

if TYPE_CHECKING:
    from loopcheck.runs.known import KnownFailures

_NAMED = 5

JunitFile = Annotated[
    Path | None, typer.Option("--junit", metavar="FILE", help="Write the results as JUnit XML.")
]
SummaryFile = Annotated[
    Path | None, typer.Option("--summary", metavar="FILE", help="Write a summary in Markdown.")
]
ExpectFile = Annotated[
    Path | None, typer.Option("--expect", metavar="FILE", help="A TOML list of known failures.")
]
UpdateExpect = Annotated[
    bool, typer.Option("--update-expect", help="Rewrite that list to match this run.")
]


@dataclass(slots=True)
class Outputs:
    """Making one refuses what could not be read or written later."""

    json: Path | None
    junit: Path | None
    summary: Path | None
    expect: Path | None
    update_expect: bool
    known: "KnownFailures | None" = None

    def __post_init__(self) -> None:
        if self.update_expect and self.expect is None:
            raise LoopcheckError("--update-expect needs --expect FILE")
        written = [self.json, self.junit, self.summary, self.expect if self.update_expect else None]
        for path in filter(None, written):
            check_writable(path)
        named = [path.resolve() for path in filter(None, [*written[:3], self.expect])]
        if twice := [path for path in named if named.count(path) > 1]:
            raise LoopcheckError(f"{twice[0]} is named by two options")
        if self.expect:
            from loopcheck.runs.known import KnownFailures  # tomlkit is slow to import.

            self.known = KnownFailures(self.expect, may_be_new=self.update_expect)

    def mark(self, result: Result) -> None:
        if self.known:
            self.known.mark(result)


def finish(
    run: Run,
    outputs: Outputs,
    folder: Path | None = None,
    repeat_command: Callable[[Result], str] | None = None,
    is_gone: Callable[[str], bool] = lambda _: False,
) -> int:
    """Writes and shows the run, and returns its exit status."""
    order = {info.name: index for index, info in enumerate(run.targets)}
    run.results.sort(key=lambda result: (result.case, order[result.target]))
    try:
        _settle_known(run, outputs, is_gone)
        if outputs.json:
            write_run(outputs.json, run)
        if outputs.junit:
            from loopcheck.runs.junit import junit_xml

            write_atomically(outputs.junit, junit_xml(run))
        if outputs.summary:
            write_atomically(outputs.summary, markdown_summary(run, load_rules(folder)))
    finally:
        # The files come first, in case nobody reads on; the verdicts show even if a disk is full.
        show_run(run, load_rules(folder), repeat_command)
    if not run.complete or any(result.surprising for result in run.results):
        return 1
    judged = {result.target for result in run.results if result.judged}
    idle = [info.name for info in run.targets if info.name not in judged]
    # One shard may hold nothing that a target can run; `merge` judges the whole.
    if not judged or (idle and not run.shard):
        raise LoopcheckError(f"no case was judged on {', '.join(idle)}")
    return 0


def _settle_known(run: Run, outputs: Outputs, is_gone: Callable[[str], bool]) -> None:
    known = outputs.known
    if known is None:
        return
    if outputs.update_expect and run.complete:
        note(known.update(run.results))
    elif outputs.update_expect:
        note(f"{known.path} is left as it was, since the run is incomplete")
    # These stay: they may be renamed, or belong to another folder of cases.
    if gone := sorted({case_id for _, case_id in known.entries if is_gone(case_id)}):
        more = f" and {len(gone) - _NAMED} more" if gone[_NAMED:] else ""
        note(f"{known.path} lists what is not a case here: {', '.join(gone[:_NAMED])}{more}")
    for result in run.results:
        known.mark(result)
