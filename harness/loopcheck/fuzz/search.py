"""Going through a seed's programs, and keeping what is found."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from loopcheck.corpus.features import features
from loopcheck.fuzz.comparison import Comparer, Comparison
from loopcheck.fuzz.findings import (
    Campaign,
    Finding,
    Shrinking,
    Tally,
    discard_finding,
    save_finding,
)
from loopcheck.fuzz.known import KnownDifferences, signature_of
from loopcheck.generated.scripts.generate import generate
from loopcheck.processes.parallel import in_parallel
from loopcheck.subjects.targets import Target


@dataclass(frozen=True, slots=True)
class Subject:
    target: Target
    tally: Tally
    known: KnownDifferences | None = None  # None without `--expect`.


@dataclass(frozen=True, slots=True)
class _Trial:
    """One subject on one program."""

    subject: Subject
    comparison: Comparison  # With that subject's result alone.
    known_as: str = ""


@dataclass(slots=True)
class Search:
    """Fills in `campaign` as it goes, so that an interrupted search has lost nothing."""

    campaign: Campaign
    comparer: Comparer
    subjects: Sequence[Subject]
    out: Path
    jobs: int
    max_findings: int
    on_finding: Callable[[Finding], None]
    _done: int = field(default=0, init=False)

    def run(self, advance: Callable[[], None]) -> None:
        while self._done < self.campaign.count and (subjects := self._remaining()):
            if suspect := self._scan(subjects, advance):
                self._investigate(*suspect)
        self.campaign.complete = True

    def _remaining(self) -> list[Subject]:
        return [each for each in self.subjects if each.tally.differences < self.max_findings]

    def _left_out(self) -> frozenset[str]:
        """Where a loop is among the subjects, it gets every program too."""
        beyond_loops = {
            name
            for name, feature in features().items()
            if feature.runtime_only and any(name in each.target.lacks for each in self.subjects)
        }
        return frozenset([*self.campaign.without, *beyond_loops])

    def _scan(
        self, subjects: Sequence[Subject], advance: Callable[[], None]
    ) -> tuple[int, list[_Trial]] | None:
        """Goes on to the next program that some subject fails in a way not known yet."""
        campaign, without = self.campaign, self._left_out()

        def try_program(index: int) -> tuple[int, list[_Trial]]:
            program = generate(campaign.seed, index, without)
            comparison = self.comparer.compare(program, [each.target for each in subjects])
            if comparison is None:
                return index, []
            return index, [
                self._beyond_known(subject, replace(comparison, results=[result]))
                for subject, result in zip(subjects, comparison.results, strict=True)
            ]

        indexes = range(campaign.start + self._done, campaign.start + campaign.count)
        with in_parallel(try_program, indexes, self.jobs) as finished:
            for index, trials in _in_order(finished, indexes.start):
                self._done += 1
                advance()
                if not trials:
                    campaign.unqualified.append(index)
                if failures := [trial for trial in trials if not _tallied(trial)]:
                    return index, failures
        return None

    def _beyond_known(self, subject: Subject, comparison: Comparison) -> _Trial:
        """Tries a failing program again without its known differences, which saves shrinking it."""
        if subject.known and comparison.result.failed:
            program, entry = subject.known.avoided(comparison.program, comparison.result.verdict)
            if program is None:
                return _Trial(subject, comparison, entry)
            if entry and (rest := self.comparer.compare(program, [subject.target])):
                return _Trial(subject, rest, "" if rest.result.failed else entry)
        return _Trial(subject, comparison)

    def _investigate(self, index: int, failures: Sequence[_Trial]) -> None:
        by_script = {trial.comparison.script: trial.comparison for trial in failures}
        sound = {script for script, each in by_script.items() if self.comparer.qualifies(each)}
        if len(sound) < len(by_script):
            self.campaign.unqualified.append(index)
        # All are kept before any is shrunk, which is when Ctrl-C is most likely to come.
        kept = [
            (trial, self._keep(index, trial))
            for trial in failures
            if trial.comparison.script in sound
        ]
        for trial, finding in kept:
            try:
                final = self._shrink(trial, finding)
            except KeyboardInterrupt:
                self.on_finding(finding)
                raise
            if final:
                self.on_finding(final)

    def _keep(self, index: int, trial: _Trial) -> Finding:
        finding = self._saved(index, trial.comparison, trial.comparison, "interrupted")
        trial.subject.tally.programs += 1
        trial.subject.tally.differences += 1
        self.campaign.findings.append(finding)
        return finding

    def _shrink(self, trial: _Trial, finding: Finding) -> Finding | None:
        """Replaces the finding with its shrunk form, or drops it if that is a known difference."""
        subject, findings = trial.subject, self.campaign.findings
        shrunk, shrinking = self.comparer.shrunk(trial.comparison, subject.target)
        # A program that is still long contains known differences by chance.
        if subject.known and shrinking == "finished":
            signature = signature_of(shrunk.program, shrunk.result.verdict)
            entry = subject.known.entry_for(shrunk.program, shrunk.result.verdict)
            subject.known.signatures[signature] = entry or str(signature)
            if entry:
                subject.tally.differences -= 1
                subject.tally.count_known(entry)
                findings.remove(finding)
                discard_finding(self.out, finding)
                return None
        final = self._saved(finding.index, shrunk, trial.comparison, shrinking)
        findings[findings.index(finding)] = final
        return final

    def _saved(
        self, index: int, comparison: Comparison, original: Comparison, shrinking: Shrinking
    ) -> Finding:
        result = comparison.result
        finding = Finding(
            target=result.target,
            seed=self.campaign.seed,
            index=index,
            verdict=result.verdict,
            detail=result.detail,
            signature=str(signature_of(comparison.program, result.verdict)),
            shrinking=shrinking,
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


def _tallied(trial: _Trial) -> bool:
    """Counts a trial that needs no investigation."""
    tally, result = trial.subject.tally, trial.comparison.result
    if trial.known_as:
        tally.count_known(trial.known_as)
    elif result.failed:
        return False
    tally.programs += bool(trial.known_as) or result.verdict == "pass"
    tally.unsupported += result.verdict == "unsupported"
    return True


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
