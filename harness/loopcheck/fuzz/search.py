"""Going through a seed's programs, and keeping what is found."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from loopcheck.fuzz.comparison import Comparison, Referee
from loopcheck.fuzz.findings import Campaign, Finding, Tally, save_finding
from loopcheck.fuzz.generate import generate
from loopcheck.processes.parallel import in_parallel
from loopcheck.subjects.targets import Target


@dataclass(slots=True)
class Search:
    """Fills in `campaign` as it goes, so that an interrupted search has lost nothing."""

    campaign: Campaign
    referee: Referee
    targets: Sequence[Target]
    out: Path
    jobs: int
    max_findings: int
    on_finding: Callable[[Finding], None]
    _done: int = field(default=0, init=False)

    def run(self, advance: Callable[[], None]) -> None:
        while self._done < self.campaign.count and (subjects := self._subjects()):
            if suspect := self._scan(subjects, advance):
                self._investigate(*suspect, subjects)
        self.campaign.complete = True

    def _subjects(self) -> list[tuple[Target, Tally]]:
        pairs = zip(self.targets, self.campaign.targets, strict=True)
        return [(target, tally) for target, tally in pairs if tally.differences < self.max_findings]

    def _scan(
        self, subjects: Sequence[tuple[Target, Tally]], advance: Callable[[], None]
    ) -> tuple[int, Comparison] | None:
        """Goes on to the next program that some target fails."""
        campaign, targets = self.campaign, [target for target, _ in subjects]
        without = frozenset(campaign.without)

        def compare(index: int) -> tuple[int, Comparison | None]:
            return index, self.referee.compare(generate(campaign.seed, index, without), targets)

        indexes = range(campaign.start + self._done, campaign.start + campaign.count)
        with in_parallel(compare, indexes, self.jobs) as finished:
            for index, comparison in _in_order(finished, indexes.start):
                self._done += 1
                advance()
                if comparison is None:
                    campaign.unqualified.append(index)
                    continue
                for (_, tally), result in zip(subjects, comparison.results, strict=True):
                    tally.programs += result.verdict == "pass"
                    tally.unsupported += result.verdict == "unsupported"
                if any(result.failed for result in comparison.results):
                    return index, comparison
        return None

    def _investigate(
        self, index: int, comparison: Comparison, subjects: Sequence[tuple[Target, Tally]]
    ) -> None:
        if not self.referee.qualifies(comparison):
            self.campaign.unqualified.append(index)
            return
        findings = self.campaign.findings
        failures = []
        # All are kept before any is shrunk, which is when Ctrl-C is most likely to come.
        for (target, tally), result in zip(subjects, comparison.results, strict=True):
            if result.failed:
                own = replace(comparison, results=[result])
                tally.programs += 1
                tally.differences += 1
                failures.append((len(findings), target, own))
                findings.append(self._saved(index, own, comparison))
        for place, target, own in failures:
            try:
                findings[place] = self._saved(index, self.referee.shrunk(own, target), comparison)
            finally:
                self.on_finding(findings[place])

    def _saved(self, index: int, comparison: Comparison, original: Comparison) -> Finding:
        result = comparison.results[0]
        finding = Finding(
            target=result.target,
            seed=self.campaign.seed,
            index=index,
            verdict=result.verdict,
            detail=result.detail,
            file=comparison.script.name,
            program=comparison.script.text,
            original=original.script.text,
            expected=result.expected or [],
            expected_status=comparison.expected.status,
            trace=result.trace or [],
            status=result.status,
            skipped=result.skipped,
            stderr=result.stderr,
        )
        save_finding(self.out, finding)
        return finding


def _in_order[Value](
    finished: Iterator[tuple[int, Value]], first: int
) -> Iterator[tuple[int, Value]]:
    """Undoes the workers' overtaking, so that the number of jobs changes no finding."""
    waiting: dict[int, Value] = {}
    for index, value in finished:
        waiting[index] = value
        while first in waiting:
            yield first, waiting.pop(first)
            first += 1
