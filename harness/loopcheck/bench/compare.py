"""Finding what got slower between two benchmarks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

from scipy.stats import mannwhitneyu, ttest_ind

from loopcheck.bench import units
from loopcheck.bench.intervals import FEWEST_SAMPLES
from loopcheck.bench.results import Benchmark, Series, read_benchmark
from loopcheck.bench.tables import NONE, Table
from loopcheck.errors import LoopcheckError
from loopcheck.markdown import markdown_text
from loopcheck.terminal import count, say

DEFAULT_THRESHOLD = 0.10
# The chance of any false alarm in one comparison, before the threshold lowers it further.
SIGNIFICANCE = 0.05


@dataclass(slots=True)
class Change:
    workload: str
    subject: str
    verdict: str = "same"
    regressed: bool = False
    basis: str = NONE
    old: Sequence[float] = ()
    new: Sequence[float] = ()
    p_value: float | None = None  # For the direction in which the median moved, after correction.

    @property
    def growth(self) -> float:
        return median(self.new) / median(self.old)


def compare_benchmarks(old: Path, new: Path, *, threshold: float | None, markdown: bool) -> int:
    """Prints the changes and returns the exit status. `threshold` is a fraction."""
    before, after = read_benchmark(old), read_benchmark(new)
    for path, benchmark in ((old, before), (new, after)):
        if not benchmark.complete:
            raise LoopcheckError(f"{path} is from an interrupted benchmark")
    if None not in (before.grid, after.grid) and before.grid != after.grid:
        raise LoopcheckError(
            f"{old} and {new} are from different seeds; use one --grid SEED for both"
        )
    threshold = DEFAULT_THRESHOLD if threshold is None else threshold
    changes = find_changes(before, after, threshold)
    if not any(change.regressed or change.p_value is not None for change in changes):
        reasons = sorted({change.verdict for change in changes})
        cause = "; ".join(reasons) or "they share no workload and subject"
        raise LoopcheckError(f"nothing in {old} and {new} can be compared: {cause}")

    listing = _table(changes)
    regressions = sum(change.regressed for change in changes)
    closing = f"{count(regressions, 'regression')}, at a threshold of {threshold * 100:g}%."
    if not before.machine.same_as(after.machine):
        closing += " The machines differ, so only ratios to peers were compared."
    say(listing.as_markdown() if markdown else listing.as_text())
    say()
    say(markdown_text(closing) if markdown else closing, bold=not markdown)
    return int(regressions > 0)


def find_changes(before: Benchmark, after: Benchmark, threshold: float) -> list[Change]:
    olds, news = _tested(before), _tested(after)
    changes = [
        _pair_up(before, old, after, news[key])
        if key in news
        else Change(*key, verdict="not in the new file")
        for key, old in olds.items()
    ]
    changes += _pool_families(after, changes)
    _test([change for change in changes if change.old], threshold)
    return [*changes, *_broken_guards(before, after)]


def _tested(benchmark: Benchmark) -> dict[tuple[str, str], Series]:
    return {
        (series.workload, series.subject): series
        for series in benchmark.series
        if series.role == "tested" and not series.workload.startswith("guards/")
    }


def _pair_up(before: Benchmark, old: Series, after: Benchmark, new: Series) -> Change:
    change = Change(old.workload, old.subject)
    if not old.values:
        change.verdict = "no old figure"
    elif not new.values:
        change.verdict, change.regressed = f"LOST: {new.failure or new.unsupported}", True
    elif min(len(old.values), len(new.values)) < FEWEST_SAMPLES or not min(
        *old.values, *new.values
    ):
        change.verdict = "too few rounds"
    else:
        # Even one machine drifts by more than the threshold, and peers drift with it.
        old_peers, new_peers = _yardsticks(before, old), _yardsticks(after, new)
        if shared := sorted(old_peers.keys() & new_peers.keys()):
            change.basis = "ratio to " + ", ".join(dict.fromkeys(key[0] for key in shared))
            change.old = _relative(old, [old_peers[key] for key in shared])
            change.new = _relative(new, [new_peers[key] for key in shared])
        elif before.machine.same_as(after.machine):
            change.basis, change.old, change.new = "time", old.values, new.values
        else:
            change.verdict = "no peer in common"
    return change


def _pool_families(benchmark: Benchmark, changes: Sequence[Change]) -> list[Change]:
    """A small slowdown of a whole family shows long before that of any one workload."""
    families = {entry.workload: entry.family for entry in benchmark.summary}
    pooled: dict[tuple[str, str], Change] = {}
    for change in changes:
        if change.old and (family := families.get(change.workload)):
            key = f"family {family}", change.subject
            whole = pooled.setdefault(key, Change(*key, basis="all its workloads"))
            scale = median([*change.old, *change.new])
            whole.old = [*whole.old, *(value / scale for value in change.old)]
            whole.new = [*whole.new, *(value / scale for value in change.new)]
    return list(pooled.values())


def _yardsticks(benchmark: Benchmark, tested: Series) -> dict[tuple[str, str, str], Series]:
    """The peers that ran in every round. Another version of one is another yardstick."""
    return {
        (peer.subject, peer.role, benchmark.versions.get(peer.subject, "")): peer
        for peer in benchmark.of(tested.workload)
        if peer.role in ("peer", "direct")
        and len(peer.values) == len(tested.values)
        and min(peer.values) > 0
    }


def _relative(tested: Series, peers: Sequence[Series]) -> list[float]:
    rounds = zip(tested.values, *(peer.values for peer in peers), strict=True)
    return [ours / geometric_mean(theirs) for ours, *theirs in rounds]


def _test(changes: Sequence[Change], threshold: float) -> None:
    """A one-sided Mann-Whitney test of each, with Holm's correction for their number."""

    def p_value(change: Change) -> float:
        side = "greater" if change.growth > 1 else "less"
        by_rank = float(mannwhitneyu(change.new, change.old, alternative=side).pvalue)
        if min(change.new) <= max(change.old) and min(change.old) <= max(change.new):
            return by_rank
        # Five ranks cannot outweigh the correction for a whole grid, however wide the gap.
        new, old = ([*map(math.log, values)] for values in (change.new, change.old))
        return min(by_rank, float(ttest_ind(new, old, equal_var=False, alternative=side).pvalue))

    corrected = 0.0
    ranked = sorted(((p_value(change), change) for change in changes), key=lambda pair: pair[0])
    for rank, (raw, change) in enumerate(ranked):
        change.p_value = corrected = min(1, max(corrected, raw * (len(ranked) - rank)))
        if abs(math.log(change.growth)) <= math.log1p(threshold):
            continue
        if corrected > SIGNIFICANCE:
            change.verdict = "within noise"
        else:
            change.regressed = change.growth > 1
            change.verdict = "SLOWER" if change.regressed else "faster"


def _broken_guards(before: Benchmark, after: Benchmark) -> Iterator[Change]:
    held = {(guard.name, guard.subject) for guard in before.guards if guard.holds}
    for guard in after.guards:
        if guard.exact and not guard.holds and (guard.name, guard.subject) in held:
            yield Change(f"guard {guard.name}", guard.subject, f"BROKEN: {guard.measured}", True)


def _table(changes: Sequence[Change]) -> Table:
    def figures(change: Change) -> list[str]:
        if change.p_value is None:
            return [NONE] * 4
        show = units.duration if change.basis == "time" else "{:.3g}".format
        medians = [show(median(values)) for values in (change.old, change.new)]
        return [*medians, f"{change.growth - 1:+.1%}", f"{change.p_value:.2g}"]

    rows = [
        [change.workload, change.subject, change.verdict, change.basis, *figures(change)]
        for change in sorted(changes, key=lambda change: not change.regressed)
    ]
    heading = ["workload", "subject", "verdict", "compared", "old", "new", "change", "p"]
    return Table("changes", "Changes", heading, rows, 4)
