"""What the reports of a run say, apart from how they lay it out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from loopcheck.corpus.cases import TIERS, topic_of
from loopcheck.corpus.traces import Trace, show_difference
from loopcheck.oracle.profiles import describe
from loopcheck.runs.results import VERDICTS, Result, Run, grouped
from loopcheck.runs.scores import counted, rule_score, scores_by
from loopcheck.terminal import count

_ORDER, _SHAPE = "order and liveness", "API shape"


@dataclass(frozen=True, slots=True)
class Remark:
    """Results that deserve a word, though they are no new failures."""

    title: str
    results: Sequence[Result]
    explain: Callable[[Result], str]
    advice: str = ""


def remarks(run: Run) -> list[Remark]:
    def those(test: Callable[[Result], bool]) -> list[Result]:
        return list(filter(test, run.results))

    found = [
        Remark(
            "No longer supported",
            those(lambda result: result.surprising and not result.judged),
            lambda result: f"as {result.detail}; {result.changed}",
            "If that is meant, --update-expect records it.",
        ),
        Remark(
            "Unexpected pass",
            those(lambda result: result.surprising and result.verdict == "pass"),
            lambda result: f"listed as: {result.known}",
            "--update-expect takes them off the list of known failures.",
        ),
        Remark(
            "Flaky",
            those(lambda result: result.tolerated),
            lambda result: f"a surprise that did not repeat: {result.symptom}",
            "The known failures show that this runtime is racy, so these do not fail the run.",
        ),
        Remark(
            "Inconclusive",
            those(lambda result: result.verdict == "inconclusive"),
            lambda result: f"as {result.detail}",
        ),
    ]
    return [remark for remark in found if remark.results]


def score_rows(run: Run) -> list[list[str]]:
    """A heading, then passes by topic, scores and counts of verdicts, for each target."""
    by_target = grouped(run.results, lambda result: result.target)
    everything = [by_target[info.name] for info in run.targets]
    scored = [counted(run, info) for info in run.targets]

    def rows(
        columns: list[list[Result]], key: Callable[[Result], str], names: Iterable[str]
    ) -> list[list[str]]:
        parts = [scores_by(results, key) for results in columns]
        return [
            [name, *(str(part.get(name, "-")) for part in parts)]
            for name in names
            if any(name in part for part in parts)
        ]

    topics = sorted({topic_of(result.case) for result in run.results})
    verdicts = [Counter(result.verdict for result in results) for results in everything]
    blank = [""] * (len(run.targets) + 1)
    return [
        ["", *(info.name for info in run.targets)],
        ["version", *(info.version or "-" for info in run.targets)],
        ["evidence", *(info.evidence for info in run.targets)],
        blank,
        *rows(everything, lambda result: topic_of(result.case), topics),
        blank,
        *(
            [verdict, *(str(counts[verdict]) for counts in verdicts)]
            for verdict in VERDICTS
            if verdict == "pass" or any(counts[verdict] for counts in verdicts)
        ),
        blank,
        *rows(scored, lambda result: result.tier, TIERS),
        *rows(scored, lambda result: _SHAPE if result.shape else _ORDER, (_ORDER, _SHAPE)),
        ["rules kept", *(str(rule_score(run, info)) for info in run.targets)],
    ]


def score_notes(run: Run) -> list[str]:
    notes = ["A rule is kept when all its cases pass; one that is unsupported or not run does not."]
    if any(info.kind == "loop" for info in run.targets):
        notes.append("For a loop, the last block counts only the cases that depend on the loop.")
    for info in run.targets:
        if built := [name for name, kind in info.facilities.items() if kind == "emulated"]:
            supplied = ", ".join(built)
            notes.append(f"The adapter of {info.name} supplies what its library lacks: {supplied}.")
    return notes + [f"{name} is left out: {why}" for name, why in run.left_out.items()]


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
    strays = sum(result.tolerated and not result.known for result in failures)
    mended = sum(result.surprising and result.verdict == "pass" for result in run.results)
    lost = sum(result.surprising and not result.judged for result in run.results)
    figures = [
        (len(failures) - known - strays, "failed"),
        (known, "failed as known"),
        (strays, "flaky"),
        (mended, "passed unexpectedly"),
        (verdicts["inconclusive"], "inconclusive"),
        (lost, "no longer supported"),
        (verdicts["unsupported"] - lost, "unsupported"),
    ]
    parts = [f"{verdicts['pass']} passed", *(f"{n} {what}" for n, what in figures if n)]
    shard = f"Shard {run.shard.index}/{run.shard.count}: " if run.shard else ""
    return (
        f"{'' if run.complete else 'INCOMPLETE. '}{shard}{', '.join(parts)} on "
        f"{count(len(run.targets), 'target')} in {run.seconds:.1f} s, "
        f"against {describe(run.profile)}."
    )
