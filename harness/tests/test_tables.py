"""The cases that are generated from cases/tables."""

import pytest

from loopcheck.corpus.cases import load_cases
from loopcheck.generated.tables import generated_cases, is_generated, write_cases
from loopcheck.javascript import definitions_used
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.reference import Reference


@pytest.fixture(scope="module")
def cases():
    return [case for case in load_cases() if is_generated(case)]


def test_the_generated_cases_are_those_of_the_present_tables(cases, tmp_path):
    write_cases(tmp_path)
    written = {case.id: case.source for case in load_cases(tmp_path)}
    assert written == {case.id: case.source for case in cases}


def test_node_gives_the_answers_of_the_tables(cases):
    recorded = Reference().expectations(cases, find_profile()).traces
    answers = {case.id: tuple(case.lines) for case in generated_cases() if case.lines}
    assert answers == {case_id: tuple(recorded[case_id].lines) for case_id in answers}


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("outer();", ["inner;", "outer(inner);"]),
        ("f(...inner);", ["inner;"]),
        ("f(`http://${inner}`);", ["inner;"]),
        ("f.outer('inner'); // outer", []),
    ],
)
def test_code_gets_just_the_definitions_that_it_uses(code, used):
    assert definitions_used(code, {"inner": "inner;", "outer": "outer(inner);"}) == used
