"""Taking samples in interleaved rounds, each in a process of its own."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from loopcheck.bench.results import Series, fastest_peer
from loopcheck.bench.workloads import Workload
from loopcheck.errors import CannotStartError
from loopcheck.processes.process import Outcome, decode, describe_status

# A peer this many times slower than the fastest cannot decide a speed-up.
FAR_BEHIND = 1.5
# Nor can a subject that is only shown.
ROUNDS_TO_SHOW = 2

type Sample = dict[str, float]
# Takes the round's number, which seeds the workload alike for every subject.
type Sampler = Callable[[int], Sample]


class NoFigureError(Exception):
    """The subject crashed, hung or did not do the work."""


class UnsupportedError(Exception):
    """The subject lacks what the workload needs."""


@dataclass(slots=True)
class Contest:
    workload: Workload
    entrants: list[tuple[Series, Sampler]]

    @property
    def field(self) -> list[Series]:
        return [series for series, _ in self.entrants]


def require_clean_exit(outcome: Outcome) -> None:
    if outcome.ending == "timeout":
        raise NoFigureError(f"it hung for {outcome.seconds:.0f} s")
    if outcome.ending == "flood":
        raise NoFigureError("it flooded its output")
    if outcome.status != 0:
        lines = decode(outcome.stderr).replace(f"{outcome.scratch}/", "").splitlines()
        telling = [line for line in lines if re.match(r"\w*[Ee]rror\b", line)] or lines[-1:]
        complaint = " ".join(telling[0].split())[:300] if telling else ""
        ended = f"it ended with {describe_status(outcome.status)}"
        raise NoFigureError(f"{ended}: {complaint}" if complaint else ended)


def take_samples(contests: Sequence[Contest]) -> Iterator[None]:
    """Fills in the series, and yields after each round of each contest.

    A round visits every contest, so each series is spread over the whole run and has seen the
    machine's drift. Within a contest the subjects run back to back, in a shuffled order.
    """
    shuffler = random.Random(0)
    for number in range(1, max(contest.workload.rounds for contest in contests) + 1):
        for contest in contests:
            if number <= contest.workload.rounds:
                entrants = _still_running(contest)
                for series, sampler in shuffler.sample(entrants, len(entrants)):
                    _add_sample(contest, series, sampler, number)
                yield


def _still_running(contest: Contest) -> list[tuple[Series, Sampler]]:
    leader = fastest_peer(contest.field)

    def sits_out(series: Series) -> bool:
        if series.role == "model" and len(series.values) >= ROUNDS_TO_SHOW:
            return True
        return (
            leader is not None
            and series.role not in ("tested", "again")
            and len(series.values) >= contest.workload.trial_rounds
            and min(series.values) > FAR_BEHIND * leader.figure
        )

    return [(series, sampler) for series, sampler in contest.entrants if not sits_out(series)]


def _add_sample(contest: Contest, series: Series, sampler: Sampler, number: int) -> None:
    if series.failure or series.unsupported:
        return
    # A subject that fails in its second run has no figure from its first, either.
    own = [each for each in contest.field if each.subject == series.subject]
    affected = own if series.role in ("tested", "again") else [series]
    try:
        sample = sampler(number)
    except UnsupportedError as lack:
        for each in affected:
            each.unsupported, each.samples = str(lack), {}
    except (NoFigureError, CannotStartError) as failure:
        for each in affected:
            each.failure, each.samples = str(failure), {}
    else:
        for metric, value in sample.items():
            series.samples.setdefault(metric, []).append(float(f"{value:.5g}"))
