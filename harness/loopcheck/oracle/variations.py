"""Finding what another version of Node does with a case, and the tiers that follow from that."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from loopcheck.corpus.cases import Case, Tier
from loopcheck.corpus.traces import Trace, can_be_void, conforms, missing_api
from loopcheck.files import write_atomically
from loopcheck.oracle.noise import ROUND, Condition, Noise
from loopcheck.oracle.profiles import find_profile, profiles
from loopcheck.oracle.qualify import Observation, Oracle, Refusal, agreement
from loopcheck.oracle.reference import Reference, Variation, variation_key

# The normative Node has had a whole round, so another that agrees with it gets only the extremes:
# a very slow machine, and a very fast one.
_FAST = Condition.SLOW_CLOCK | Condition.BARE_WRITE
_EXTREMES = (Noise(~_FAST, jump_stride=2), Noise(_FAST))
# Earlier versions read a module through the pool, which opens races that the normative one lacks.
_FIRST_TO_READ_MODULES_AT_ONCE = 22
_RUNS_AFTER_SLOW_START = 6
_UNCAUGHT_ERROR = 1
_CANNOT_LOAD = re.compile(r"^\w*(SyntaxError|Error \[ERR_REQUIRE_ESM\])", re.MULTILINE)
_LEFT_OUT: dict[Refusal, str] = {
    "racy": "its order is racy",
    "timeout": "it does not end",
    "flood": "it prints without end",
    "void": "its precondition does not hold",
}


def find_variation(oracle: Oracle, case: Case, normative: Trace, runs: int | None) -> Variation:
    """Qualifies the case, unless this Node plainly agrees and no number of runs is asked for."""
    profile = find_profile(oracle.version.name)
    key = variation_key(case, normative)
    modules = "esm" in case.needs or case.path.suffix == ".mjs"
    can_race = case.may_use_loop or modules
    for noise in _EXTREMES if can_race and not profile.slow_start else _EXTREMES[:1]:
        seen = oracle.counted_run(case.script, case.env, noise, can_be_void(case.code))
        if seen.ending != "exit":
            return Variation(key, left_out=_LEFT_OUT[seen.ending])
        if not conforms(case, normative, seen.trace):
            if reason := _cannot_run(seen, normative):
                return Variation(key, left_out=reason)
            break
    else:
        if runs is None and (not modules or oracle.version.major >= _FIRST_TO_READ_MODULES_AT_ONCE):
            return Variation(key)
    runs = runs or (_RUNS_AFTER_SLOW_START if profile.slow_start else ROUND)
    # Where nothing can race, only console.log's own tick could make runs differ.
    observations = islice(oracle.observations(case.script, case.env), runs if can_race else 2)
    found = agreement(
        chain([seen], observations), lambda first, trace: conforms(case, first, trace)
    )
    if found.refusal:
        return Variation(key, left_out=_LEFT_OUT[found.refusal])
    return Variation(key, None if conforms(case, normative, seen.trace) else seen.trace)


def _cannot_run(observation: Observation, normative: Trace) -> str:
    if _CANNOT_LOAD.search(observation.stderr):
        return "it does not parse"
    if missing_api(observation.stderr):
        return "it needs a missing API"
    if (
        observation.trace.status == _UNCAUGHT_ERROR != normative.status
        and "Error" in observation.stderr
    ):
        return "it stops with an error"
    return "" if observation.trace.lines else "it prints nothing"


def wrong_tiers(reference: Reference, cases: Sequence[Case]) -> Iterator[tuple[Case, Tier]]:
    """The undocumented cases whose recordings call for the other tier, each with that tier."""
    normative = reference.expectations(cases, find_profile()).traces
    versions = [reference.read_variations(each)[0] for each in profiles().values() if each.stable]
    for case in cases:
        key = variation_key(case, normative[case.id])
        known = [found for each in versions if (found := each.get(case.id)) and found.key == key]
        if case.tier == "stable" and not all(variation.same for variation in known):
            yield case, "quirk"
        elif case.tier == "quirk" and sum(variation.same for variation in known) == len(versions):
            yield case, "stable"


def rewrite_tier(case: Case, tier: Tier) -> None:
    # As bytes, so that the file keeps its line ends.
    header_line = rb"(?i)(//\s*tier\s*:\s*)" + case.tier.encode()
    content = re.sub(header_line, rb"\g<1>" + tier.encode(), case.path.read_bytes(), count=1)
    write_atomically(case.path, content)
