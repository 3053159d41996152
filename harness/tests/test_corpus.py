"""What must hold for the suite's own cases and recordings."""

import pytest

from loopcheck.corpus.cases import load_cases
from loopcheck.corpus.features import features_used
from loopcheck.corpus.native import load_native_cases
from loopcheck.corpus.rules import load_rules
from loopcheck.oracle.profiles import find_profile, profiles
from loopcheck.oracle.reference import Reference
from loopcheck.oracle.variations import wrong_tiers


@pytest.fixture(scope="module")
def cases():
    return load_cases()


def test_needs_cover_what_each_case_uses(cases):
    unnamed = {case.id: features_used(case.code) - set(case.needs) for case in cases}
    assert {case_id: names for case_id, names in unnamed.items() if names} == {}
    assert [
        case.id for case in cases if case.path.suffix == ".mjs" and "esm" not in case.needs
    ] == []


def test_a_young_runtime_has_sixty_cases(cases):
    assert sum(not case.needs for case in cases) >= 60


def test_rules_and_citations_match(cases):
    cited = {rule for case in [*cases, *load_native_cases()] for rule in case.rules}
    assert cited == set(load_rules())


def test_documented_cases_cite_their_promise(cases):
    assert [case.id for case in cases if case.tier == "documented" and not case.cites] == []


def test_no_recording_outlives_its_case(cases):
    assert set(Reference().recorded_ids()) == {case.id for case in cases}


@pytest.mark.parametrize("name", profiles())
def test_each_profile_is_recorded_for_every_case(cases, name):
    expected = Reference().expectations(cases, find_profile(name))
    assert len(expected.traces) + len(expected.left_out) == len(cases)


def test_tiers_follow_from_the_recordings(cases):
    assert [(case.id, tier) for case, tier in wrong_tiers(Reference(), cases)] == []
