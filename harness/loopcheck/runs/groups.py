"""A target's failures as a short list: groups by symptom, and what the target plainly lacks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from loopcheck.runs.results import Result, grouped
from loopcheck.runs.symptoms import missing_api_of
from loopcheck.terminal import count

_SYMPTOMS = 2
_NEVER_GOT_GOING = ("no-output", "error")
# Fewer cases than this can all fail on a feature that is there.
_CASES_THAT_TELL = 3
# A few cases pass without their feature, as where the host swallows a callback's error.
_STOPS_A_PASS = 5


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    results: Sequence[Result]  # The smallest case first.

    @property
    def text(self) -> str:
        """Its commonest symptoms."""
        symptoms = Counter(result.symptom for result in self.results).most_common()
        if len(symptoms) == 1:
            return symptoms[0][0]
        named = [f"{symptom} ({times})" for symptom, times in symptoms[:_SYMPTOMS]]
        return "; ".join(named + ["and others"] * (len(symptoms) > _SYMPTOMS))

    @property
    def shape(self) -> bool:
        return all(result.shape for result in self.results)


def group_failures(failures: Sequence[Result]) -> list[Group]:
    """The largest first, and those about the shape of an API last."""
    # A native case has no size, and is the harder to read.
    by_size = sorted(failures, key=lambda result: (not result.size, result.size, result.case))
    groups = [Group(*each) for each in grouped(by_size, lambda result: result.group).items()]
    return sorted(groups, key=lambda group: (group.shape, -len(group.results), group.name))


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Failures that say nothing about any rule, since the case could not get going."""

    lines: Sequence[str]
    results: Sequence[Result]


def diagnose(name: str, results: Sequence[Result]) -> Diagnosis | None:
    """From all of one target's results."""
    judged = [result for result in results if result.judged]
    new = [result for result in judged if result.surprising and result.trace is not None]
    if new and all(result.trace == [] for result in judged):
        errors = Counter(result.stderr.partition("\n")[0] for result in new if result.stderr)
        lines = [
            f"{name} printed nothing in any case, so no rule was tested.",
            *(f"It says: {error}" for error, _ in errors.most_common(1)),
            "Check that the command runs the file {}, and that console.log writes to standard "
            "output. --prelude FILE can define it, and --without all asks for the least.",
        ]
        return Diagnosis([*lines, *_absent_features(judged, new)[0]], new)
    lines, explained = _absent_features(judged, new)
    heading = f"{name} lacks features, which explains {count(len(explained), 'failure')}:"
    return Diagnosis([heading, *lines], explained) if explained else None


def _absent_features(
    judged: Sequence[Result], failures: Sequence[Result]
) -> tuple[list[str], list[Result]]:
    """Features whose cases mostly fail before they get going, and the failures explained."""
    stopped = [each for each in failures if each.cause in _NEVER_GOT_GOING or missing_api_of(each)]
    # One missing method does not show that its whole module is missing.
    missing = _needs(
        each for each in stopped if (error := missing_api_of(each)) and "TypeError" not in error
    )
    suspects = {
        need
        for need, times in _needs(stopped).items()
        if need in missing or times >= _CASES_THAT_TELL
    }
    chosen, lines, explained = [], [], []
    # A case that needs a feature already chosen says nothing about its other features.
    while need := _most_blamed(suspects, stopped, judged):
        needing = [result for result in stopped if need in result.needs]
        naming = [*filter(missing_api_of, needing)] or needing
        [(symptom, _)] = Counter(result.symptom for result in naming).most_common(1)
        lines.append(f"{len(needing):5}  {need}: {symptom}")
        chosen.append(need)
        explained += needing
        stopped = [result for result in stopped if need not in result.needs]
        judged = [result for result in judged if need not in result.needs]
    advice = f"Set them aside with --without {','.join(chosen)} or supply them with --prelude."
    return [*lines, advice] if chosen else [], explained


def _most_blamed(suspects: set[str], stopped: Sequence[Result], judged: Sequence[Result]) -> str:
    total, passes = _needs(judged), _needs(result for result in judged if result.passes)
    for need, stops in _needs(stopped).most_common():
        if need in suspects and stops * 2 > total[need] and stops > passes[need] * _STOPS_A_PASS:
            return need
    return ""


def _needs(results: Iterable[Result]) -> Counter[str]:
    return Counter(need for result in results for need in result.needs)
