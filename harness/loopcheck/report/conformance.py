"""The verdicts of several runs, arranged by subject and by case."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from loopcheck.corpus.cases import TIERS, topic_of
from loopcheck.report.sources import Source
from loopcheck.runs.results import Result, Run, Score, TargetInfo, grouped, score
from loopcheck.subjects.targets import target_entries


@dataclass(slots=True)
class Subject:
    """One target of one run."""

    name: str
    info: TargetInfo
    source: Source[Run]
    results: dict[str, Result]
    score: Score = field(init=False)
    by_tier: dict[str, Score] = field(init=False)
    by_topic: dict[str, Score] = field(init=False)
    set_aside: int = field(init=False)  # Unsupported or inconclusive.

    def __post_init__(self) -> None:
        counted = [each for each in self.results.values() if each.uses_loop or not self.is_loop]
        self.score = score(counted)
        self.by_tier = _scores(counted, lambda result: result.tier)
        self.by_topic = _scores(self.results.values(), lambda result: topic_of(result.case))
        self.set_aside = len(counted) - self.score.judged

    @property
    def is_loop(self) -> bool:
        return self.info.kind == "loop"

    @property
    def about(self) -> str:
        entry = target_entries().get(self.info.name)
        return entry.about if entry else ""

    @property
    def is_flawless(self) -> bool:
        return 0 < self.score.passed == self.score.judged

    @property
    def caveats(self) -> list[str]:
        """Why its score is not that of a whole run."""
        run = self.source.content
        return [
            *([] if run.complete else ["incomplete"]),
            *([f"shard {run.shard.index} of {run.shard.count}"] if run.shard else []),
            *(["filtered"] if run.selection.filters or run.selection.tiers else []),
        ]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results.values() if result.failed]


def _scores(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, Score]:
    return {name: score(group) for name, group in grouped(results, key).items()}


def percent(result: Score) -> str:
    """Rounded down, so that only a full score reads 100%."""
    if not result.judged:
        return "-"
    return f"{result.passed * 1000 // result.judged / 10:g}%"


def find_subjects(runs: Sequence[Source[Run]]) -> list[Subject]:
    """Loops, then runtimes, each with the most passes first."""
    times_run = Counter(info.name for source in runs for info in source.content.targets)
    subjects: dict[str, Subject] = {}
    for source in runs:
        results: dict[str, dict[str, Result]] = defaultdict(dict)
        for result in source.content.results:
            results[result.target][result.case] = result
        for info in source.content.targets:
            name = info.name if times_run[info.name] == 1 else f"{info.name} ({source.path.stem})"
            while name in subjects:
                name += "+"
            subjects[name] = Subject(name, info, source, results[info.name])
    return sorted(
        subjects.values(),
        key=lambda each: (not each.is_loop, -each.score.passed, each.info.evidence != "native"),
    )


def topics_of(subjects: Sequence[Subject]) -> list[str]:
    return sorted({topic for subject in subjects for topic in subject.by_topic})


def tiers_of(subjects: Sequence[Subject]) -> list[str]:
    return [tier for tier in TIERS if any(tier in subject.by_tier for subject in subjects)]
