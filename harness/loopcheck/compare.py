"""`loopcheck compare`."""

from pathlib import Path
from typing import Annotated

import typer

from loopcheck import options
from loopcheck.errors import LoopcheckError
from loopcheck.files import read_json_object
from loopcheck.parts import require_charts
from loopcheck.runs.changes import compare_runs
from loopcheck.runs.known import read_known
from loopcheck.runs.run_file import read_run


def compare(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier --json file.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later one.")],
    threshold: Annotated[
        float | None,
        typer.Option(
            "--threshold",
            metavar="PERCENT",
            min=0,
            help="The least slowdown of a benchmark that counts. Default: 10.",
        ),
    ] = None,
    expect: options.ExpectFile = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
) -> int:
    """Show what got worse between two runs or two benchmarks."""
    kinds = [read_json_object(path).get("kind") for path in (old, new)]
    for path, kind in zip((old, new), kinds, strict=True):
        if kind not in ("run", "bench"):
            raise LoopcheckError(
                f"{path} is not the result of `loopcheck run` or `loopcheck bench`"
            )
    if kinds[0] != kinds[1]:
        raise LoopcheckError(f"{old} is from `loopcheck {kinds[0]}`, but {new} from `{kinds[1]}`")
    if kinds[0] == "run":
        runs = read_run(old), read_run(new)
        if expect:
            known = read_known(expect)
            for run in runs:
                known.mark_run(run)
        return compare_runs(*runs, markdown)
    require_charts()
    from loopcheck.bench.compare import compare_benchmarks

    fraction = None if threshold is None else threshold / 100
    return compare_benchmarks(old, new, threshold=fraction, markdown=markdown)
