"""What broke and what was mended between two runs."""

from loopcheck.errors import LoopcheckError
from loopcheck.markdown import markdown_table, markdown_text
from loopcheck.runs.results import Result, Run
from loopcheck.terminal import say, table

BROKE = "Broke"
NEW_FAILURE = "New and failing"
LOST = "Passed before, and now set aside"
MENDED = "Mended"
CHANGED = "Changed otherwise"
_REGRESSIONS = (BROKE, LOST)


def _kind_of_change(before: Result | None, after: Result) -> str:
    if before is None:
        return NEW_FAILURE if after.failed else ""
    if before.verdict == after.verdict:
        return ""
    if before.verdict == "pass" and after.failed:
        return BROKE
    if before.verdict == "pass" and after.verdict == "unsupported":
        return LOST
    return MENDED if before.failed and after.verdict == "pass" else CHANGED


def compare_runs(old: Run, new: Run, markdown: bool) -> int:
    """Prints the changes and returns the exit status."""
    if old.profile.name != new.profile.name:
        raise LoopcheckError(
            f"the runs were judged against different profiles: {old.profile.name} and "
            f"{new.profile.name}"
        )
    # A lone subject is compared with a lone subject, whatever each is called.
    lone = len(old.targets) == len(new.targets) == 1
    earlier = {(result.case, "" if lone else result.target): result for result in old.results}
    pairs = [
        (earlier.get((result.case, "" if lone else result.target)), result)
        for result in new.results
    ]
    shared = sum(before is not None for before, _ in pairs)
    if not shared:
        raise LoopcheckError("the runs have no case and target in common")
    changes: dict[str, list[list[str]]] = {
        kind: [] for kind in (BROKE, LOST, NEW_FAILURE, MENDED, CHANGED)
    }
    for before, after in pairs:
        if kind := _kind_of_change(before, after):
            was = before.verdict if before else "-"
            changes[kind].append([after.case, after.target, was, after.verdict, after.detail])
    for kind, rows in changes.items():
        if rows:
            rows = [["case", "target", "was", "is", "detail"], *rows]
            say(f"### {kind}\n" if markdown else kind, bold=not markdown)
            say((markdown_table if markdown else table)(rows, text_columns=5) + "\n")
    worse = sum(len(changes[kind]) for kind in _REGRESSIONS)
    closing = (
        f"Of {shared} shared results, {worse} got worse and {len(changes[MENDED])} were mended."
    )
    if len(earlier) > shared:
        closing += f" {len(earlier) - shared} of the old results have no new one."
    say(markdown_text(closing) if markdown else closing)
    if not worse and not new.complete:
        raise LoopcheckError("the new run is incomplete, so it may hide a regression")
    return int(worse > 0)
