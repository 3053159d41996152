"""`loopcheck merge`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import options
from loopcheck.errors import LoopcheckError
from loopcheck.runs.finish import JunitFile, Outputs, SummaryFile, UpdateExpect, finish
from loopcheck.runs.results import Run, Shard
from loopcheck.runs.run_file import read_run


def merge(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Each shard's --json.")],
    expect: options.ExpectFile = None,
    update_expect: UpdateExpect = False,
    json: options.JsonFile = None,
    junit: JunitFile = None,
    summary: SummaryFile = None,
) -> int:
    """Join the shards of one run, and report and exit as the whole run would have."""
    outputs = Outputs(json, junit, summary, expect, update_expect)
    return finish(_joined([(path, read_run(path)) for path in paths]), outputs)


def _what_must_agree(run: Run, shard: Shard) -> dict[str, object]:
    return {
        "the number of shards": shard.count,
        "the version of loopcheck": run.loopcheck,
        "the profile": run.profile,
        "the targets or their versions": run.targets,
        "the options": replace(run.selection, corpus=""),
        "the cases or their recordings": (run.selection.corpus, shard.total, run.rule_cases),
    }


def _joined(runs: Sequence[tuple[Path, Run]]) -> Run:
    seen: dict[int, Path] = {}
    agreed: dict[str, object] = {}
    for path, run in runs:
        if run.shard is None:
            raise LoopcheckError(f"{path} is not a shard: it was run without --shard")
        shard, facts = run.shard, _what_must_agree(run, run.shard)
        agreed = agreed or facts
        if differing := [what for what, fact in facts.items() if fact != agreed[what]]:
            raise LoopcheckError(
                f"mismatched shards: {runs[0][0]} and {path} differ in {differing[0]}"
            )
        name = f"shard {shard.index}/{shard.count}"
        if shard.index in seen:
            raise LoopcheckError(f"{name} is given twice: in {seen[shard.index]} and in {path}")
        if not run.complete:
            raise LoopcheckError(f"{name} in {path} is incomplete: its run was stopped")
        seen[shard.index] = path
    if missing := next((index for index in range(1, shard.count + 1) if index not in seen), None):
        others = shard.count - len(seen) - 1
        more = f", and {others} more" if others > 0 else ""
        raise LoopcheckError(f"shard {missing}/{shard.count} is missing{more}")
    results = [result for _, run in runs for result in run.results]
    if not len(results) == len({(result.case, result.target) for result in results}) == shard.total:
        raise LoopcheckError(
            f"the shards are damaged: they should hold {shard.total} distinct results"
        )
    return replace(
        runs[0][1],
        started=min(run.started for _, run in runs),
        seconds=round(sum(run.seconds for _, run in runs), 2),
        results=results,
        shard=None,
    )
