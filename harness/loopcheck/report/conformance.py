"""The verdicts of several runs, arranged by subject and by case."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from loopcheck.corpus.cases import TIERS, topic_of
from loopcheck.corpus.features import features
from loopcheck.oracle.profiles import find_profile
from loopcheck.report.sources import Source
from loopcheck.runs.groups import Group, group_failures
from loopcheck.runs.results import Result, Run, TargetInfo
from loopcheck.runs.scores import RuleScore, Score, counted, rule_score, score, scores_by
from loopcheck.subjects.targets import target_entries
from loopcheck.terminal import count

_NAMED_FEATURES = 2


@dataclass(slots=True, eq=False)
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
    groups: list[Group] = field(init=False)
    set_aside: int = field(init=False)  # Unsupported or inconclusive.

    def __post_init__(self) -> None:
        scored = counted(self.source.content, self.info)
        self.rules = rule_score(self.source.content, self.info)
        self.score = score(scored)
        self.by_tier = scores_by(scored, lambda result: result.tier)
        self.by_topic = scores_by(self.results.values(), lambda result: topic_of(result.case))
        self.groups = group_failures(self.failures)
        self.set_aside = len(scored) - self.score.judged

    @property
    def is_loop(self) -> bool:
        return self.info.kind == "loop"

    @property
    def about(self) -> str:
        entry = target_entries().get(self.info.name)
        return entry.about if entry else ""

    @property
    def is_control(self) -> bool:
        """Whether its passes are no news, since the cases come from it or it is made for them."""
        entry = target_entries().get(self.info.name)
        return entry is not None and entry.role == "control"

    @property
    def is_baseline(self) -> bool:
        entry = target_entries().get(self.info.name)
        return entry is not None and entry.role == "baseline"

    @property
    def broken_rules(self) -> int:
        scored = counted(self.source.content, self.info)
        return len({rule for result in scored if result.failed for rule in result.rules})

    @property
    def lacks(self) -> list[str]:
        """Without the features that no loop has."""
        beyond = {name for name, each in features().items() if each.runtime_only and self.is_loop}
        return [name for name in self.info.lacks if name not in beyond]

    def command_for(self, case_id: str) -> str:
        name = self.info.name
        if name in target_entries():
            subject = ["--target", name]
        elif self.info.sha256:
            subject = ["--libuv", "libuv.so.1"]
        else:
            subject = ["--adapter", f"{name}.so"] if self.is_loop else ["--command", f"{name} {{}}"]
        profile = self.source.content.profile.name
        options = ["--profile", profile] * (profile != find_profile().name)
        return shlex.join(["./loopcheck", "run", *subject, *options, "--filter", case_id])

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


def find_subjects(runs: Sequence[Source[Run]]) -> list[Subject]:
    """Runtimes, then loops, each with the most rules kept first."""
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
        key=lambda each: (each.is_loop, -each.rules.kept, each.info.evidence != "native"),
    )


def topics_of(subjects: Sequence[Subject]) -> list[str]:
    return sorted({topic for subject in subjects for topic in subject.by_topic})


def tiers_of(subjects: Sequence[Subject]) -> list[str]:
    return [tier for tier in TIERS if any(tier in subject.by_tier for subject in subjects)]
