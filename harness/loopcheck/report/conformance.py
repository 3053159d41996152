"""The verdicts of several runs, arranged by subject and by case."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from loopcheck.corpus.cases import TIERS, topic_of
from loopcheck.report.sources import Source
from loopcheck.runs.results import Result, Run, TargetInfo
from loopcheck.runs.scores import RuleScore, Score, counted, rule_score, score, scores_by
from loopcheck.subjects.targets import target_entries
from loopcheck.terminal import count

_NAMED_FEATURES = 2


@dataclass(slots=True)
class Subject:
    """One target of one run."""

    name: str
    info: TargetInfo
    source: Source[Run]
    results: dict[str, Result]
    rules: RuleScore = field(init=False)
    score: Score = field(init=False)
    by_tier: dict[str, Score] = field(init=False)
    by_topic: dict[str, Score] = field(init=False)
    set_aside: int = field(init=False)  # Unsupported or inconclusive.

    def __post_init__(self) -> None:
        scored = counted(self.source.content, self.info)
        self.rules = rule_score(self.source.content, self.info)
        self.score = score(scored)
        self.by_tier = scores_by(scored, lambda result: result.tier)
        self.by_topic = scores_by(self.results.values(), lambda result: topic_of(result.case))
        self.set_aside = len(scored) - self.score.judged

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
        chosen = run.selection
        few = len(chosen.without) <= _NAMED_FEATURES
        without = " and ".join(chosen.without) if few else count(len(chosen.without), "feature")
        return [
            *([] if run.complete else ["incomplete"]),
            *([f"shard {run.shard.index} of {run.shard.count}"] if run.shard else []),
            *(
                ["filtered"]
                if chosen.filters or chosen.tiers or chosen.rules or chosen.groups
                else []
            ),
            *([f"without {without}"] if chosen.without else []),
        ]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results.values() if result.failed]


def percent(result: Score) -> str:
    """Rounded down, so that only a full score reads 100%."""
    if not result.judged:
        return "-"
    return f"{result.passed * 1000 // result.judged / 10:g}%"


def find_subjects(runs: Sequence[Source[Run]]) -> list[Subject]:
    """Loops, then runtimes, each with the most rules kept first."""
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
        key=lambda each: (not each.is_loop, -each.rules.kept, each.info.evidence != "native"),
    )


def topics_of(subjects: Sequence[Subject]) -> list[str]:
    return sorted({topic for subject in subjects for topic in subject.by_topic})


def tiers_of(subjects: Sequence[Subject]) -> list[str]:
    return [tier for tier in TIERS if any(tier in subject.by_tier for subject in subjects)]
