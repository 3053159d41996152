"""What broke and what was mended between two runs."""

from collections.abc import Sequence

from loopcheck.errors import LoopcheckError
from loopcheck.markdown import markdown_table, markdown_text
from loopcheck.runs.results import Result, Run, grouped
from loopcheck.terminal import count, say, table

BROKE = "Broke"
WORSE = "Failed before, and now hangs or crashes"
LOST = "Judged before, and now set aside"
NEW_FAILURE = "New and failing"
MENDED = "Mended"
RACED = "Changed by a known race"
CHANGED = "Changed otherwise"
_REGRESSIONS = (BROKE, WORSE, LOST)
# A slow machine may cost a run this share of its verdicts, and it can still be compared.
_INCONCLUSIVE_SHARE = 0.05


def _kind_of_change(before: Result | None, after: Result) -> str:
    if before is None:
        return NEW_FAILURE if after.failed else ""
    grave = {"hang", "crash"} & {*after.ways} - {*before.ways}
    if before.verdict == after.verdict and not grave:
        return ""
    if before.judged and after.verdict == "unsupported":
        return LOST
    if after.tolerated or (after.varies and not after.surprising):
        return RACED
    if after.failed and (before.verdict == "pass" or (before.passes and after.changed)):
        return BROKE
    if before.tolerated and not before.known and after.failed and not after.passes:
        return BROKE
    if before.failed and grave:
        return WORSE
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
        (earlier.pop((result.case, "" if lone else result.target), None), result)
        for result in new.results
    ]
    shared = [(before, after) for before, after in pairs if before]
    if not shared:
        raise LoopcheckError("the runs have no case and target in common")
    changes: dict[str, list[list[str]]] = {
        kind: [] for kind in (*_REGRESSIONS, NEW_FAILURE, MENDED, RACED, CHANGED)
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
    mended = len(changes[MENDED])
    closing = f"Of {len(shared)} shared results, {worse} got worse and {mended} were mended."
    missing = [result for result in earlier.values() if result.judged]
    if missing:
        closing += f" {len(missing)} of the old results have no new one."
    say(markdown_text(closing) if markdown else closing)
    if not worse and (gap := _gap(old, new, shared, missing)):
        raise LoopcheckError(f"{gap}, so it may hide a regression")
    return int(worse > 0)


def _gap(
    old: Run, new: Run, shared: Sequence[tuple[Result, Result]], missing: Sequence[Result]
) -> str:
    """What keeps the new run from vouching for the old one's verdicts, or nothing."""
    if not new.complete:
        return "the new run is incomplete"
    # A new release of the suite may drop cases.
    upgraded = old.loopcheck != new.loopcheck and _scope(old) == _scope(new)
    if missing and not (upgraded and len(missing) < len(shared) * _INCONCLUSIVE_SHARE):
        first = f"{missing[0].case} on {missing[0].target}"
        return f"the new run lacks {count(len(missing), 'result')}, such as {first}"
    judged_before = [after for before, after in shared if before.judged]
    if not judged_before:
        return "the old run judged none of these cases"
    for target, results in grouped(judged_before, lambda result: result.target).items():
        void = sum(not result.judged for result in results)
        if void == len(results) or void > max(len(results) * _INCONCLUSIVE_SHARE, 1):
            return f"the new run is inconclusive on {count(void, 'case')} of {target}"
    return ""


def _scope(run: Run) -> object:
    chosen = run.selection
    return chosen.filters, chosen.tiers, chosen.rules, chosen.groups, run.shard, len(run.targets)
