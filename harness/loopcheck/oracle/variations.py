"""Finding what another version of Node does with a case, and the tiers that follow from that."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from loopcheck.cases import Case, Tier
from loopcheck.files import write_atomically
from loopcheck.oracle.noise import ROUND
from loopcheck.oracle.profiles import find_profile, profiles
from loopcheck.oracle.qualify import Oracle, Refusal, Sighting, agreement
from loopcheck.oracle.reference import Reference, Variation, variation_key
from loopcheck.traces import Trace, conforms, missing_api

# No noise, a slow clock, and jumps with delays. The normative Node has had the whole round.
_CONFIRMING_RUNS = 3
# Earlier versions read a module through the pool, which opens races that the normative one lacks.
_FIRST_TO_READ_MODULES_AT_ONCE = 22
_CONFIRMING_MODULE_RUNS = 8
_CANNOT_LOAD = re.compile(r"^\w*(SyntaxError|Error \[ERR_REQUIRE_ESM\])", re.MULTILINE)
_LEFT_OUT: dict[Refusal, str] = {
    "racy": "its order is racy",
    "timeout": "it does not end",
    "flood": "it prints without end",
    "void": "its precondition does not hold",
}


def find_variation(oracle: Oracle, case: Case, normative: Trace, runs: int | None) -> Variation:
    """A few runs where this Node agrees with the normative one, and a whole round where not."""
    key = variation_key(case, normative)
    sightings = oracle.sightings(case.script, case.env)
    first = next(sightings)
    same = conforms(case, normative, first.trace)
    if not same and first.ending == "exit" and (reason := _cannot_run(first)):
        return Variation(key, left_out=reason)
    found = agreement(
        islice(chain([first], sightings), runs or _runs_needed(oracle, case, same)),
        lambda first_trace, trace: conforms(case, first_trace, trace),
    )
    if found.refusal:
        return Variation(key, left_out=_LEFT_OUT[found.refusal])
    return Variation(key, None if same else first.trace)


def _runs_needed(oracle: Oracle, case: Case, same: bool) -> int:
    if case.path.suffix == ".mjs" and oracle.version.major < _FIRST_TO_READ_MODULES_AT_ONCE:
        return _CONFIRMING_MODULE_RUNS if same else ROUND
    if not case.uses_loop and "esm" not in case.needs:
        # Nothing in it can race, but console.log's own tick may matter.
        return 1 if same else 2
    return _CONFIRMING_RUNS if same else ROUND


def _cannot_run(sighting: Sighting) -> str:
    if _CANNOT_LOAD.search(sighting.stderr):
        return "it does not parse"
    if missing_api(sighting.stderr):
        return "it needs a missing API"
    return "" if sighting.trace.lines else "it prints nothing"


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
    header_line = rb"(// ?tier:\s*)" + case.tier.encode()
    content = re.sub(header_line, rb"\g<1>" + tier.encode(), case.path.read_bytes(), count=1)
    write_atomically(case.path, content)
