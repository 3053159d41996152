"""The generator and the shrinker."""

import os
import subprocess
import sys

import pytest

from loopcheck import layout
from loopcheck.corpus.features import derived_features, features_used
from loopcheck.fuzz.shrink import shrink
from loopcheck.generated.scripts.generate import generate
from loopcheck.generated.scripts.program import Program, Step, walk
from loopcheck.generated.scripts.render import render
from loopcheck.generated.scripts.repair import repaired
from loopcheck.generated.scripts.vocabulary import DIRECT, KINDS
from loopcheck.oracle.qualify import open_oracle

AREAS = sorted({kind.area for kind in KINDS.values()} - {""})
PROGRAMS = [generate(1, index) for index in range(400)]


def names(steps):
    return [step.name for step in walk(steps)]


def script_of(*body):
    return render(Program((Step(DIRECT, 0, body),), is_module=False)).text.splitlines()


def leaves_work_before_io(program):
    scenes = [step for step in program.steps if step.kind.role == "scene"]
    last_io = max((at for at, scene in enumerate(scenes) if scene.name != DIRECT), default=0)
    return any(step.kind.setting == "no-more-io" for step in walk(scenes[:last_io]))


def test_a_seed_gives_the_same_programs_in_another_process():
    code = (
        "from loopcheck.generated.scripts import generate, render\n"
        "for index in range(30): print(render.render(generate.generate(1, index)).text)"
    )
    env = {**os.environ, "PYTHONPATH": str(layout.PACKAGE.parent), "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed == "".join(f"{render(program).text}\n" for program in PROGRAMS[:30])


def test_programs_differ_by_seed_and_by_index():
    texts = {render(generate(seed, index)).text for seed in range(10) for index in range(10)}
    assert len(texts) == 100


def test_every_kind_of_statement_and_module_turns_up():
    assert {name for program in PROGRAMS for name in names(program.steps)} == set(KINDS)
    assert {render(program).name for program in PROGRAMS} == {"program.cjs", "program.mjs"}


@pytest.mark.parametrize(
    "feature",
    ["next-tick", "immediates", "timer-objects", "process", "esm", "fs", "net", "ports", *AREAS],
)
def test_without_keeps_a_feature_out(feature):
    def uses(program):
        return feature in features_used(render(program).text)

    assert any(map(uses, PROGRAMS))
    assert not any(uses(generate(1, index, frozenset([feature]))) for index in range(60))


@pytest.mark.parametrize(
    "without",
    [
        {"commonjs"},
        {"top-level-await"},
        {"commonjs", "top-level-await"},
        {"exit-status", "exit-events", "exception-events", "rejection-events"},
    ],
)
def test_without_keeps_a_derived_feature_out(without):
    def used(programs):
        return {name for each in programs for name in derived_features(render(each).text, ())}

    assert used(PROGRAMS[:100]) >= without
    assert not used(generate(1, index, frozenset(without)) for index in range(60)) & without


def test_leaving_out_the_areas_changes_no_program_that_a_loop_can_run():
    for index, program in enumerate(PROGRAMS[:100]):
        if features_used(render(program).text).isdisjoint(AREAS):
            assert generate(1, index, frozenset(AREAS)) == program


def test_no_program_mixes_what_would_race():
    for program in PROGRAMS:
        assert not leaves_work_before_io(program)
        assert not {"ports", "pair"} <= {step.kind.setting for step in walk(program.steps)}


@pytest.mark.parametrize(
    ("callbacks", "kept"),
    [
        (["tick", "tick"], 1),
        (["timeout", "immediate", "promise", "tick"], 4),
        (["tick", "port-close"], 0),
        (["message", "immediate"], 1),
    ],
)
def test_only_throws_that_no_stray_wake_up_can_reorder_are_kept(callbacks, kept):
    body = [Step(name, at, (Step("throw", at + 100),)) for at, name in enumerate(callbacks, 1)]
    program = repaired(Program((Step(DIRECT, 0, tuple(body)),), is_module=False))
    assert names(program.steps).count("throw") == kept


def test_a_spin_comes_before_a_shorter_timer_and_before_control_leaves():
    delays = [Step("timeout", number, delay_ms=ms) for number, ms in enumerate((1, 3, 0), 1)]
    assert script_of(*delays, Step("throw", 4))[1:] == [
        "setTimeout(() => {}, 1);",
        "setTimeout(() => {}, 3);",
        "spin(3);",
        "setTimeout(() => {}, 0);",
        "spin(1);",
        "throw new Error('script 1');",
    ]


def test_even_a_far_timer_is_followed_by_a_spin():
    assert script_of(Step("far-timeout", 1, delay_ms=3))[-1] == "spin(1);"


def test_a_refresh_is_followed_by_a_spin_for_its_timers_delay():
    refresh = Step("immediate", 2, (Step("refresh", 3, handle=1),))
    lines = script_of(Step("timeout", 1, delay_ms=2), refresh)
    assert lines[lines.index("  if (refreshes-- > 0) timer1?.refresh();") + 1] == "  spin(2);"


def test_node_runs_programs_in_one_way_under_noise():
    with open_oracle() as oracle:
        for wanted in (
            "refresh",
            "unref-immediate",
            "data",
            "interval",
            "run-store",
            "stream-write",
        ):
            program = next(program for program in PROGRAMS if wanted in names(program.steps))
            found = oracle.qualify(render(program), runs=6)
            assert found.refusal is None
            assert found.first.trace.lines


def test_shrinking_leaves_only_what_the_property_needs():
    def has_tick_in_timer(program):
        timers = [step for step in walk(program.steps) if step.name == "timeout"]
        return any("tick" in names(timer.body) for timer in timers)

    for program in list(filter(has_tick_in_timer, PROGRAMS))[:20]:
        shrunk = shrink(program, has_tick_in_timer)
        assert names(shrunk.steps) == [DIRECT, "timeout", "tick"]
        assert not shrunk.is_module


def test_every_candidate_is_as_well_formed_as_a_generated_program():
    def keeps_unref(candidate):
        assert repaired(candidate) == candidate
        assert not leaves_work_before_io(candidate)
        assert render(candidate).text
        return "unref-timer" in names(candidate.steps)

    for program in list(filter(keeps_unref, PROGRAMS))[:8]:
        assert "unref-timer" in names(shrink(program, keeps_unref).steps)
