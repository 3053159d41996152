"""The `report` command."""

from pathlib import Path
from typing import Annotated

import typer

from loopcheck import layout, options
from loopcheck.errors import LoopcheckError
from loopcheck.report.publish import publish
from loopcheck.report.site import build_site
from loopcheck.report.sources import read_sources
from loopcheck.terminal import count, say

Results = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[RESULTS]...", help="Result files, or folders of them. Default: the suite's own."
    ),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the site.")]


Repository = Annotated[
    str, typer.Option(metavar="URL", help="Where the site's readers can get loopcheck.")
]


def report(
    results: Results = None,
    out: Out = Path("site"),
    cases_folder: options.CasesFolder = None,
    repository: Repository = "",
) -> None:
    """Build a static site, a Markdown summary and badges from results."""
    if not results and not layout.RESULTS.is_dir():
        raise LoopcheckError("name the files that `run --json` or `bench --json` wrote")
    if repository and not repository.startswith(("https://", "http://")):
        raise LoopcheckError(f"--repository takes a web address, not {repository!r}")
    sources = read_sources(results or [layout.RESULTS])
    publish(build_site(sources, cases_folder, repository), out)
    say(f"Built {out / 'index.html'} from {count(len(sources.copies), 'result file')}.")
