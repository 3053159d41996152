"""What the reports of a run say, apart from how they lay it out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from loopcheck.corpus.cases import TIERS, topic_of
from loopcheck.corpus.rules import Rule
from loopcheck.corpus.traces import Trace, show_difference
from loopcheck.oracle.profiles import describe
from loopcheck.runs.results import VERDICTS, Result, Run, grouped, score
from loopcheck.terminal import count

LOOP_SCORE_NOTE = "A loop's score counts only the cases that depend on the loop."


@dataclass(frozen=True, slots=True)
class Group:
    """Failures with one likely cause."""

    label: str
    text: str
    results: Sequence[Result]


def score_rows(run: Run) -> list[list[str]]:
    """A heading, then passes by topic, scores by tier and counts of verdicts, for each target."""
    by_target = grouped(run.results, lambda result: result.target)
    columns = [(info.kind == "loop", by_target[info.name]) for info in run.targets]

    def scores(key: Callable[[Result], str], names: Iterable[str], scored: bool) -> list[list[str]]:
        parts = [(is_loop and scored, grouped(results, key)) for is_loop, results in columns]
        return [
            [name, *(str(score(part[name], loop_only)) for loop_only, part in parts)]
            for name in names
        ]

    topics = sorted({topic_of(result.case) for result in run.results})
    tiers = [f"score, {tier}" for tier in TIERS]
    verdicts = [Counter(result.verdict for result in results) for _, results in columns]
    blank = [""] * (len(columns) + 1)
    return [
        ["", *(info.name for info in run.targets)],
        ["version", *(info.version or "-" for info in run.targets)],
        ["evidence", *(info.evidence for info in run.targets)],
        blank,
        *scores(lambda result: topic_of(result.case), topics, scored=False),
        blank,
        *scores(lambda result: f"score, {result.tier}", tiers, scored=True),
        *scores(lambda _: "score", ["score"], scored=True),
        blank,
        *(
            [verdict, *(str(counts[verdict]) for counts in verdicts)]
            for verdict in VERDICTS
            if verdict == "pass" or any(counts[verdict] for counts in verdicts)
        ),
    ]


def group_failures(failures: Sequence[Result], rules: Mapping[str, Rule]) -> list[Group]:
    """Missing APIs together, and each other failure under the rule that explains the most."""
    missing = [result for result in failures if result.cause == "missing-api"]
    rest = [result for result in failures if result.cause != "missing-api"]
    groups = []
    while citations := Counter(rule for result in rest for rule in result.rules):
        rule = citations.most_common(1)[0][0]
        citing = [result for result in rest if rule in result.rules]
        groups.append(Group(rule, rules[rule].text if rule in rules else "", citing))
        rest = [result for result in rest if rule not in result.rules]
    if rest:
        groups.append(Group("no rule", "", rest))
    by_error = defaultdict(list)
    for result in missing:
        by_error[result.detail.partition("missing: ")[2]].append(result)
    groups += [Group("missing API", error, results) for error, results in by_error.items()]
    return sorted(groups, key=lambda group: -len(group.results))


def difference(result: Result) -> list[str]:
    """Node's trace against the target's, if the case has one."""
    if result.expected is None or result.trace is None:
        return []
    status = result.expected_status or 0
    expected = Trace(tuple(result.expected), status)
    found = Trace(tuple(result.trace), status if result.status is None else result.status)
    return show_difference(expected, found, result.skipped)


def conclusion(run: Run) -> str:
    failures = [result for result in run.results if result.failed]
    known = sum(bool(result.known) for result in failures)
    verdicts = Counter(result.verdict for result in run.results)
    figures = [
        (len(failures) - known, "failed"),
        (known, "failed as known"),
        (
            sum(result.surprising and not result.failed for result in run.results),
            "passed unexpectedly",
        ),
        (verdicts["inconclusive"], "inconclusive"),
        (verdicts["unsupported"], "unsupported"),
    ]
    parts = [f"{verdicts['pass']} passed", *(f"{n} {what}" for n, what in figures if n)]
    shard = f"Shard {run.shard.index}/{run.shard.count}: " if run.shard else ""
    return (
        f"{'' if run.complete else 'INCOMPLETE. '}{shard}{', '.join(parts)} on "
        f"{count(len(run.targets), 'target')} in {run.seconds:.1f} s, "
        f"against {describe(run.profile)}."
    )
