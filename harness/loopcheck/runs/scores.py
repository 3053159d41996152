"""The figures of a run. The headline is the number of rules that a target keeps."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from loopcheck.corpus.cases import topic_of
from loopcheck.runs.results import Result, Run, TargetInfo, grouped


@dataclass(frozen=True, slots=True)
class Score:
    passed: int
    judged: int

    def __str__(self) -> str:
        return f"{self.passed}/{self.judged}" if self.judged else "-"


@dataclass(frozen=True, slots=True)
class RuleScore:
    kept: int
    total: int

    def __str__(self) -> str:
        return f"{self.kept}/{self.total}" if self.total else "-"


def score(results: Iterable[Result]) -> Score:
    """Passes among judged cases."""
    judged = [result for result in results if result.judged]
    return Score(sum(result.verdict == "pass" for result in judged), len(judged))


def scores_by(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, Score]:
    return {name: score(part) for name, part in grouped(results, key).items()}


def counted(run: Run, info: TargetInfo) -> list[Result]:
    """The target's results that count for it. loopjs, not a loop, earns the other passes."""
    return [
        result
        for result in run.results
        if result.target == info.name and (result.uses_loop or info.kind != "loop")
    ]


def rules_kept(run: Run, info: TargetInfo) -> dict[str, bool]:
    """For each rule, whether all its cases passed. One that was not run did not pass."""
    results = counted(run, info)
    # Files from before the totals were stored know only their own cases.
    totals = run.rule_cases.get(info.kind) or Counter(
        rule for result in results for rule in set(result.rules)
    )
    passes = Counter(
        rule for result in results if result.verdict == "pass" for rule in set(result.rules)
    )
    return {rule: passes[rule] >= total for rule, total in totals.items()}


def rule_score(run: Run, info: TargetInfo) -> RuleScore:
    kept = rules_kept(run, info)
    return RuleScore(sum(kept.values()), len(kept))


def all_scores(run: Run) -> dict[str, object]:
    """The `scores` of a run's JSON."""

    def of(info: TargetInfo) -> dict[str, object]:
        results = counted(run, info)
        return {
            "rules": rule_score(run, info),
            "all": score(results),
            "shape": score(result for result in results if result.shape),
            "tiers": scores_by(results, lambda result: result.tier),
            "topics": scores_by(results, lambda result: topic_of(result.case)),
        }

    return {info.name: of(info) for info in run.targets}
