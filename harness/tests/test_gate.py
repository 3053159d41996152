"""`run --expect` as a gate: what it pins, and what it makes of a racy runtime."""

import fcntl
import os
import signal
import time
import tomllib
from pathlib import Path

import pytest
from junitparser import JUnitXml

GATE = ("--expect", "known.toml")


def failing(**conditions):
    """A runtime that reverses the trace of each named case when its condition on $n holds."""
    count = 'log="$here/$(basename "$case").log"; echo >> "$log"; n=$(wc -l < "$log")'
    tests = "".join(f"*/{name}.cjs) [ $(({test})) = 0 ];; " for name, test in conditions.items())
    return f"{count}; if case $case in {tests} esac; then trace; else trace | tac; fi"


def gate(suite, body, *options):
    for log in suite.root.glob("*.log"):
        log.unlink()
    return suite.run(body, *GATE, *options)


def entries(suite):
    failures = tomllib.loads((suite.root / "known.toml").read_text())["failures"]
    return {case_id: group for group in failures.values() for case_id in group["cases"]}


@pytest.fixture
def racy(suite):
    for name in ("sound", "wrong", "rare", "often"):
        suite.add(name)
    body = failing(wrong="1", rare="n % 7 == 0", often="n % 7 != 0")
    assert gate(suite, body, "--update-expect").returncode == 0
    return suite


def test_one_update_learns_what_varies(racy):
    found = entries(racy)
    assert {name: entry.get("varies", False) for name, entry in found.items()} == {
        "wrong": False,
        "rare": True,
        "often": True,
    }
    assert [name for name, entry in found.items() if entry.get("usually_passes")] == ["rare"]


def test_on_a_racy_runtime_a_surprise_that_does_not_repeat_is_flaky_and_green(racy):
    racy.run(failing(wrong="1"), "--json", "old.json")
    body = failing(sound="n < 4", wrong="n > 2", rare="n < 9", often="1")
    finished = gate(racy, body, "--junit", "run.xml", "--fail-fast")
    assert (finished.returncode, "FLAKY sound" in finished.stdout) == (0, True)
    assert racy.verdicts() == {"sound": "flaky", "wrong": "flaky", "rare": "flaky", "often": "fail"}
    assert JUnitXml.fromfile(str(racy.root / "run.xml")).skipped == 4
    assert racy.call("compare", "old.json", "run.json").returncode == 0


def test_on_a_racy_runtime_a_race_that_load_makes_the_rule_is_flaky_and_green(racy):
    finished = gate(racy, failing(wrong="1", sound="n < 100"))
    assert (finished.returncode, racy.verdicts()["sound"]) == (0, "flaky")


@pytest.mark.parametrize(
    "conditions", [{"wrong": "1", "sound": "1"}, {"wrong": "1", "rare": "1"}, {"wrong": "0"}]
)
def test_on_a_racy_runtime_a_lasting_change_is_red(racy, conditions):
    (racy.root / "run.json").rename(racy.root / "old.json")
    assert gate(racy, failing(**conditions)).returncode == 1
    assert racy.call("compare", "old.json", "run.json").returncode == len(conditions) - 1


def test_on_a_racy_runtime_a_case_that_the_update_could_not_judge_may_fail_now_and_then(racy):
    racy.add("seldom", code="if (globalThis.slow) process.exit(75);")
    body = failing(wrong="1", seldom="1")
    void = f"case $case in */seldom.cjs) exit 75; esac; {body}"
    assert gate(racy, void, "--update-expect").returncode == 0
    assert racy.verdicts()["seldom"] == "inconclusive"
    once = f'case $case in */seldom.cjs) [ -e "$here/seldom.cjs.log" ] && exit 75; esac; {body}'
    assert (gate(racy, once).returncode, racy.verdicts()["seldom"]) == (0, "fail")
    assert gate(racy, body).returncode == 1


def test_on_a_racy_runtime_rechecks_go_on_past_an_inconclusive_run(racy):
    racy.add("shaky", code="if (globalThis.slow) process.exit(75);")
    body = failing(wrong="1", shaky="n == 1")
    void = "case $case in */shaky.cjs) [ $n -gt 1 -a $n -lt 30 ] && exit 75; esac; if case"
    assert gate(racy, body.replace("if case", void)).returncode == 0
    assert racy.verdicts()["shaky"] == "flaky"


def test_compare_can_take_the_races_from_the_file(racy):
    racy.run("trace", "--json", "old.json")
    racy.run(failing(often="1"))
    assert racy.call("compare", "old.json", "run.json").returncode == 1
    assert racy.call("compare", "old.json", "run.json", *GATE).returncode == 0


def test_without_a_known_race_one_failure_is_red_and_is_not_run_again(suite):
    suite.add("sound")
    suite.add("wrong")
    gate(suite, failing(wrong="1"), "--update-expect")
    assert gate(suite, failing(wrong="1", sound="n == 1")).returncode == 1
    assert (suite.root / "sound.cjs.log").read_text() == "\n"
    assert gate(suite, failing(wrong="n == 1"), "--repeat", "2").returncode == 1


def test_a_known_failure_may_not_fail_in_another_way(suite):
    suite.add("a")
    gate(suite, "trace | tac", "--update-expect")
    crashed = gate(suite, "kill -SEGV $$")
    assert (crashed.returncode, "order, and now gives crash" in crashed.stdout) == (1, True)
    gate(suite, "kill -SEGV $$", "--update-expect")
    assert entries(suite)["a"]["fails"] == "crash"


def test_what_was_supported_may_not_be_set_aside(suite):
    suite.add("plain")
    suite.add("files", header="// needs: fs\n")
    gate(suite, "trace", "--update-expect")
    assert gate(suite, "trace", "--without", "fs").returncode == 1
    assert gate(suite, "trace", "--without", "fs", "--update-expect").returncode == 0
    assert gate(suite, "trace", "--without", "fs").returncode == 0


def test_two_updates_at_once_both_count(suite):
    suite.add("a")
    suite.add("b")
    meet = 'echo $$ >> "$here/pids"; until [ $(wc -l < "$here/pids") -ge 2 ]; do sleep 0.01; done'
    arguments = ["run", "--cases", "cases", "--command", suite.runtime(meet), "--timeout", "120"]
    runs = [suite.start(*arguments, "--filter", name, *GATE, "--update-expect") for name in "ab"]
    assert [process.wait() for process in runs] == [0, 0]
    assert entries(suite).keys() == {"a", "b"}


def test_an_update_that_fails_costs_no_results(suite):
    suite.add("a")
    finished = gate(suite, 'echo [ > "$here/known.toml"', "--update-expect", "--junit", "run.xml")
    assert (finished.returncode, "not valid TOML" in finished.stderr) == (2, True)
    assert suite.verdicts() == {"a": "fail"}
    assert JUnitXml.fromfile(str(suite.root / "run.xml")).failures == 1


def test_an_update_that_is_interrupted_costs_no_results(suite):
    suite.add("a")
    folder = os.open(suite.root, os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    arguments = ["--command", suite.runtime(":"), "--json", "run.json", *GATE, "--update-expect"]
    process = suite.start("run", "--cases", "cases", *arguments)
    while f"-> FLOCK  ADVISORY  WRITE {process.pid} " not in Path("/proc/locks").read_text():
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(signal.SIGTERM)
    assert (process.wait(), suite.verdicts()) == (130, {"a": "fail"})
    os.close(folder)
