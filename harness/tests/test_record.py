"""Qualifying and recording on real Node."""

import json
import re
import shutil
from collections import Counter
from itertools import combinations, islice
from pathlib import Path

import pytest

from loopcheck.corpus.cases import load_cases
from loopcheck.oracle.noise import ROUND, Condition, noises
from loopcheck.oracle.qualify import open_oracle

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def oracle():
    with open_oracle(timeout_s=120) as opened:
        yield opened


def test_a_round_has_twenty_runs_under_each_condition():
    mixes = [noise.conditions for noise in islice(noises(seed=0), ROUND)]
    assert Counter(each for mix in mixes for each in mix) == dict.fromkeys(Condition, 20)
    for a, b, c in combinations(Condition, 3):
        assert len({mix & (a | b | c) for mix in mixes}) == 8
    assert not mixes[0]


@pytest.mark.parametrize("case", load_cases(HERE / "racy"), ids=lambda case: case.id)
def test_a_race_is_refused(oracle, case):
    assert oracle.qualify_case(case).refusal == "racy"


@pytest.mark.parametrize("case", load_cases(HERE / "sound"), ids=lambda case: case.id)
def test_a_forced_order_qualifies(oracle, case):
    found = oracle.qualify_case(case)
    assert (found.refusal, found.runs, found.first.trace.status) == (None, ROUND, 0)


def test_a_users_cases_are_recorded_once_and_then_judged(suite):
    suite.shorten_rounds(8)
    race = "setTimeout(() => console.log('a'));\nsetImmediate(() => console.log('b'));\n"
    code = f"console.log('start');\n{race}process.exitCode = 3;"
    constraints = "// events: start | a | b\n// before: start < a\n"
    suite.write("mine/partial", code, header=constraints)
    suite.add("mine/gone").path.unlink()
    record = ["record", "--cases", "cases"]
    first = suite.call(*record)
    assert (first.returncode, "1 recorded" in first.stdout) == (0, True)
    assert "uses immediates, process, which its 'needs' does not name" in first.stderr
    assert [path.name for path in suite.cases.glob("reference/*/mine/*")] == ["partial.json"]
    assert "0 recorded, 0 refused, 1 unchanged" in suite.call(*record).stdout
    assert suite.call(*record, "--check").returncode == 0
    assert suite.call("run", "--cases", "cases", "--target", "node").returncode == 0


def test_a_refusal_shows_the_traces_and_records_nothing(suite):
    shutil.copy(HERE / "racy" / "15-then-5.cjs", suite.cases)
    timers = "setTimeout(() => console.log('a'), 15);\nsetTimeout(() => console.log('b'), 5);"
    suite.write("too-strict", timers, header="// events: a | b\n// before: b < a\n")
    suite.write("flood", "for (;;) console.log('x'.repeat(9999));")
    finished = suite.call("record", "--cases", "cases")
    assert finished.returncode == 1
    # On a busy machine, the run without noise can be the one with the rare order.
    assert re.search(
        r"REFUSED 15-then-5.*\n  - with no noise\n  \+ with .+\n +\+ 1?5 ms", finished.stdout
    )
    assert "REFUSED too-strict: 'b' must come before 'a'" in finished.stdout
    assert "REFUSED flood: it printed more than 1 MiB" in finished.stdout
    assert not list(suite.cases.rglob("*.json"))


def test_a_refused_case_loses_its_old_recording(suite):
    suite.add("a", ["0.5"], code="console.log(Math.random());")
    assert suite.call("record", "--cases", "cases", "--force").returncode == 1
    assert "a has no recording" in suite.refusal("run", "--cases", "cases", "--target", "node")


def test_a_race_that_only_loopjs_shows_is_refused(suite):
    suite.shorten_rounds(8)
    on_loopjs = "process.execPath.endsWith('loopjs')"
    log = json.dumps(str(suite.root / "runs"))
    count = f"const fs = require('fs'); fs.appendFileSync({log}, '.');"
    suite.write("racy", f"{count} console.log({on_loopjs} && fs.statSync({log}).size % 5 === 0);")
    suite.write("beyond", f"console.log({on_loopjs});")
    finished = suite.call("record", "--cases", "cases")
    assert "REFUSED racy: it is racy on loopjs" in finished.stdout
    assert "recorded beyond" in finished.stdout
    assert "beyond does not run on loopjs as on Node" in finished.stderr


def test_a_case_that_hangs_is_refused(suite):
    suite.write("hang", "console.log('a'); setInterval(() => {}, 1000);")
    finished = suite.call("record", "--cases", "cases", "--timeout", "0.2")
    assert "REFUSED hang: Node did not end in time" in finished.stdout


def test_check_finds_a_recording_that_node_does_not_bear_out(suite):
    suite.add("a", code="console.log(3);")
    recording = suite.cases / "reference" / "node-24" / "a.json"
    before = recording.read_text()
    finished = suite.call("record", "--cases", "cases", "--check")
    assert (finished.returncode, recording.read_text()) == (1, before)
    assert "DIFFERS a" in finished.stdout


def test_record_needs_the_profiles_node_and_the_noise(suite):
    suite.add("a")
    record = ["record", "--cases", "cases"]
    nowhere = {"LOOPCHECK_RUNTIMES": "/nowhere"}
    assert "there is no node on PATH" in suite.refusal(*record, env=nowhere | {"PATH": "/nowhere"})
    message = suite.refusal(*record, "--profile", "node-22", env=nowhere)
    assert "is Node 24.16" in message
    assert "/nowhere/node-22 -c conda-forge nodejs=22.22 libuv=1.52.1" in message
    assert "needs the noise" in suite.refusal(*record, env={"LOOPCHECK_BUILD": "/nowhere"})
    assert "at least 40 runs" in suite.refusal(*record, "--runs", "5")
