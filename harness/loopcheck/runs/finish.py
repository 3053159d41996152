"""The end of `run` and `merge`: the reports and the exit status."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from loopcheck.corpus.rules import load_rules
from loopcheck.errors import LoopcheckError
from loopcheck.files import check_writable, write_atomically
from loopcheck.processes.children import interruptions_deferred
from loopcheck.runs.known import KnownFailures, read_known
from loopcheck.runs.results import Result, Run
from loopcheck.runs.run_file import write_run
from loopcheck.runs.summary import markdown_summary
from loopcheck.runs.text import show_run
from loopcheck.terminal import note

_NAMED = 5

JunitFile = Annotated[
    Path | None, typer.Option("--junit", metavar="FILE", help="Write the results as JUnit XML.")
]
SummaryFile = Annotated[
    Path | None, typer.Option("--summary", metavar="FILE", help="Write a summary in Markdown.")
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
    known: KnownFailures | None = None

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
            self.known = read_known(self.expect, may_be_new=self.update_expect)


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
        _update_known(run, outputs)
    finally:
        # However the update ends, the verdicts are kept.
        try:
            with interruptions_deferred():
                if outputs.known:
                    outputs.known.mark_run(run)
                _write_reports(run, outputs)
        finally:
            # The files come first, in case nobody reads on; the verdicts show even on a full disk.
            show_run(run, load_rules(folder), repeat_command)
    if outputs.known:
        _remark_on(outputs.known, is_gone)
    if not run.complete or any(result.surprising for result in run.results):
        return 1
    judged = {result.target for result in run.results if result.judged}
    idle = [info.name for info in run.targets if info.name not in judged]
    # One shard may hold nothing that a target can run; `merge` judges the whole.
    if not judged or (idle and not run.shard and not run.selection.groups):
        raise LoopcheckError(f"no case was judged on {', '.join(idle)}")
    return 0


def _update_known(run: Run, outputs: Outputs) -> None:
    if outputs.expect is None or not outputs.update_expect:
        return
    if not run.complete:
        note(f"{outputs.expect} is left as it was, since the run is incomplete")
        return
    from loopcheck.runs.known_update import update_known  # tomlkit is slow to import.

    outputs.known = update_known(outputs.expect, run.results, run.runtimes)


def _write_reports(run: Run, outputs: Outputs) -> None:
    """One that cannot be written does not cost the others."""

    def write_junit(path: Path, run: Run) -> None:
        from loopcheck.runs.junit import junit_xml

        write_atomically(path, junit_xml(run))

    errors = []
    for path, write in (
        (outputs.json, write_run),
        (outputs.junit, write_junit),
        (outputs.summary, lambda path, run: write_atomically(path, markdown_summary(run))),
    ):
        try:
            if path:
                write(path, run)
        except LoopcheckError as error:
            errors.append(str(error))
    if errors:
        raise LoopcheckError("; ".join(errors))


def _remark_on(known: KnownFailures, is_gone: Callable[[str], bool]) -> None:
    # These stay: they may be renamed, or belong to another folder of cases.
    if gone := sorted({case_id for _, case_id in known.entries if is_gone(case_id)}):
        more = f" and {len(gone) - _NAMED} more" if gone[_NAMED:] else ""
        note(f"{known.path} lists what is not a case here: {', '.join(gone[:_NAMED])}{more}")
    if not known.supports:
        note(f"--update-expect would pin in {known.path} what is supported and how cases fail")
