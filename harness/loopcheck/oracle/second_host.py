"""Qualifying a case on loopjs with real libuv, as well as on Node.

Node is slow enough to hide some races, since the kernel and the pool are always done by the time
that it looks. loopjs is not, and it is what will run the case when a loop is judged.
"""

import functools
from dataclasses import replace
from itertools import chain, islice

from loopcheck.corpus.cases import Case
from loopcheck.corpus.traces import Trace, conforms
from loopcheck.errors import CannotStartError
from loopcheck.oracle.noise import ROUND
from loopcheck.oracle.qualify import Observation, Oracle, Qualification, agreement
from loopcheck.subjects.targets import Target, described, loop_target
from loopcheck.terminal import note

_ROUNDS = 2
# A case that never agrees with Node in so many runs shows a limit of loopjs, and no race.
_RUNS_TO_AGREE = ROUND // 4


@functools.cache
def find_second_host() -> Target | None:
    try:
        return described(loop_target("loopjs", "libuv"))
    except CannotStartError as error:
        note(f"qualifying on Node alone: {error}")
        return None


def race_on_second_host(
    oracle: Oracle, host: Target, case: Case, expected: Trace, runs: int
) -> Qualification | None:
    """A run that agrees with Node and one that does not, if the host gives both."""
    if not host.lacks.isdisjoint(case.needs):
        return None
    second = replace(oracle, node=host, snapshot=None, takes_node_flags=False)
    observations = islice(second.observations(case.script, case.env), _ROUNDS * runs)
    differing: list[Observation] = []
    for seen in islice(observations, _RUNS_TO_AGREE):
        if seen.ending == "exit" and conforms(case, expected, seen.trace):
            found = agreement(
                chain([seen], differing, observations),
                lambda _, trace: conforms(case, expected, trace),
            )
            return found if found.refusal else None
        if differing and seen.ending == differing[-1].ending == "timeout":
            break
        differing.append(seen)
    note(f"{case.id} does not run on loopjs as on Node, so every loop will fail it")
    return None
