"""Rewrites the manual's figures from results/. scripts/refresh-figures runs it.

A table goes between `<!-- figures: KEY -->` and `<!-- end of figures -->`.
"""

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from loopcheck import layout
from loopcheck.bench.results import Benchmark
from loopcheck.bench.tables import tables
from loopcheck.errors import LoopcheckError
from loopcheck.faults import figures
from loopcheck.files import read_text, write_atomically
from loopcheck.markdown import markdown_text
from loopcheck.report.charts import draw_charts
from loopcheck.report.conformance import find_subjects
from loopcheck.report.site import scores_table
from loopcheck.report.sources import Sources, read_sources

_BLOCK = re.compile(r"(<!-- figures: (\S+) -->\n).*?(<!-- end of figures -->)", re.DOTALL)


def fill(text: str, blocks: Mapping[str, str]) -> str:
    return _BLOCK.sub(
        lambda match: f"{match[1]}\n{blocks.get(match[2], 'Not measured.')}\n\n{match[3]}", text
    )


def _setting(benchmark: Benchmark) -> str:
    versions = ", ".join(
        f"{name} {number}" for name, number in benchmark.versions.items() if number
    )
    grid = "" if benchmark.grid is None else f" with seed {benchmark.grid}"
    build = f"Built with {benchmark.build}. " if benchmark.build else ""
    return markdown_text(
        f"One run of {benchmark.seconds:.0f} s{grid} on {benchmark.started[:10]}: "
        f"{benchmark.machine}. {build}Versions: {versions}."
    )


def _fault_blocks(sources: Sources) -> dict[str, str]:
    blocks = {}
    if sources.blind:
        blocks["blind-faults"] = figures.blind_table([trial.content for trial in sources.blind])
    if sources.faults:
        blocks["named-faults"] = figures.named_table(sources.faults.content)
    if sources.mutants:
        blocks["mutants"] = figures.mutant_table(sources.mutants.content)
    if sources.regressions:
        blocks["regressions"] = figures.regression_table(sources.regressions.content)
    return blocks


def refresh(root: Path) -> None:
    sources = read_sources([root / "results"])
    blocks = _fault_blocks(sources)
    if sources.runs:
        blocks["scores"] = scores_table(find_subjects(sources.runs)).as_markdown()
    if sources.benchmark:
        benchmark = sources.benchmark.content
        blocks |= {key: table.as_markdown() for key, table in tables(benchmark).items()}
        blocks["machine"] = _setting(benchmark)
        if chart := draw_charts(benchmark).get("speed-ups"):
            write_atomically(root / "docs" / "speed-ups.svg", chart.svg)
    for page in [*root.glob("*.md"), *root.glob("docs/*.md")]:
        text = read_text(page)
        if (filled := fill(text, blocks)) != text:
            write_atomically(page, filled)


if __name__ == "__main__":
    try:
        refresh(layout.ROOT)
    except LoopcheckError as error:
        sys.exit(str(error))
