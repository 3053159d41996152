"""Verdicts, choices and reports of `loopcheck run`."""

import contextlib
import os
import pty
import shlex

import pytest
from junitparser import JUnitXml


def test_a_right_runtime_passes_with_provenance(suite):
    suite.add("ticks/a")
    suite.add("exit/b", status=3, tier="documented")
    finished = suite.run("trace; case $case in */b.cjs) exit 3; esac", "--repeat", "3")
    assert finished.returncode == 0
    document = suite.document()
    assert (document["format"], document["complete"]) == (1, True)
    assert document["profile"] == {
        "name": "node-24",
        "node": "24.16.0",
        "uv": "1.52.1",
        "os": "linux",
    }
    assert document["scores"]["runtime"]["tiers"]["documented"] == {"passed": 1, "judged": 1}
    assert [
        (each["case"], each["target"], each["verdict"], each["rules"], each["evidence"])
        for each in document["results"]
    ] == [
        ("exit/b", "runtime", "pass", ["TICK-1"], "native"),
        ("ticks/a", "runtime", "pass", ["TICK-1"], "native"),
    ]
    rows = [line.split() for line in finished.stdout.splitlines()]
    assert ["ticks", "1/1"] in rows
    assert ["evidence", "native"] in rows


def test_a_failure_shows_all_that_is_needed_to_follow_it_up(suite):
    suite.add("ticks/a")
    suite.add("ticks/b")
    finished = suite.run(
        "trace | tac; echo grumble >&2; touch left", "--keep", env={"TMPDIR": suite.root}
    )
    assert finished.returncode == 1
    for part in (
        "It shows ticks/a.",
        "TICK-1 A drain",
        "+ two",
        "- two",
        "grumble",
        "2 failures on runtime",
    ):
        assert part in finished.stdout
    assert "\x1b" not in finished.stdout + finished.stderr
    assert sorted(os.listdir(suite.results()["ticks/a"]["scratch"])) == ["a.cjs", "left"]  # noqa: PTH208
    repeat = finished.stdout.split("repeat:")[1].splitlines()[0]
    again = suite.call(*shlex.split(repeat)[1:])
    assert (again.returncode, again.stdout.count("FAIL")) == (1, 1)


def test_tells_the_causes_of_failure_apart(suite):
    bodies = {
        "order": "trace | tac",
        "output": "trace; echo three",
        "status": "trace; exit 1",
        "error": "echo one; exit 1",
        "no-output": ":",
        "missing-api": "echo 'ReferenceError: setImmediate is not defined' >&2; exit 1",
    }
    for cause in bodies:
        suite.add(cause)
    branches = "".join(f"*/{cause}.cjs) {body};; " for cause, body in bodies.items())
    finished = suite.run(f"case $case in {branches} esac")
    assert {each["case"]: each["cause"] for each in suite.results().values()} == {
        cause: cause for cause in bodies
    }
    assert "missing-setimmediate: 'setImmediate' is missing" in finished.stdout
    assert "an API is missing: ReferenceError: setImmediate is not defined" in finished.stdout


def test_a_difference_far_into_a_long_trace_is_shown(suite):
    suite.add("long", lines=[f"line {number}" for number in range(500)])
    finished = suite.run("trace | sed 's/line 400/other/'")
    assert "- line 400\n" in finished.stdout
    assert "+ other\n" in finished.stdout
    assert "390 equal lines" in finished.stdout


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [("a b c", "pass"), ("c a b", "pass"), ("b a c", "fail"), ("a b", "fail"), ("a b c c", "fail")],
)
def test_a_partial_case_allows_only_its_constraints(suite, printed, verdict):
    suite.add("p", lines="abc", header="// events: a | b | c\n// before: a < b\n")
    suite.run(f"printf '%s\\n' {printed}")
    assert suite.verdicts() == {"p": verdict}


def test_a_pass_among_failures_is_flaky(suite):
    suite.add("a")
    finished = suite.run('[ -e "$here/seen" ] && trace; touch "$here/seen"', "--repeat", "5")
    assert (finished.returncode, suite.verdicts()) == (1, {"a": "flaky"})


def test_only_a_case_with_a_precondition_is_tried_again(suite):
    for name in ("late", "never"):
        suite.add(name, code="if (tooLate) process.exitCode = 75;")
    suite.add("plain")
    log = '"$here/$(basename "$case").log"'
    suite.run(
        f"echo >> {log}; trace; case $case$(wc -l < {log}) in */late.cjs3) exit; esac; exit 75"
    )
    assert suite.verdicts() == {"late": "pass", "never": "inconclusive", "plain": "fail"}
    runs = {name: (suite.root / f"{name}.cjs.log").stat().st_size for name in suite.verdicts()}
    assert runs == {"late": 3, "never": 20, "plain": 1}


def test_a_run_that_judged_nothing_is_not_a_success(suite):
    suite.add("a", header="// needs: fs\n", code="process.exitCode = 75;")
    for finished in (suite.run("trace", "--without", "fs"), suite.run("exit 75")):
        assert finished.returncode == 2
        assert "no case was judged on runtime" in finished.stderr


def test_without_and_tier_set_cases_aside(suite):
    suite.add("plain")
    suite.add("files", header="// needs: fs, process\n")
    suite.add("odd", tier="quirk")
    assert suite.run("trace", "--without", "all", "--tier", "stable").returncode == 0
    assert suite.verdicts() == {"files": "unsupported", "plain": "pass"}


def test_a_filter_that_matches_nothing_is_named_beside_one_that_does(suite):
    suite.add("a")
    finished = suite.run("trace", "--filter", "a", "--filter", "typo")
    assert finished.returncode == 0
    assert "no case matches the filter 'typo'" in finished.stderr


def test_fail_fast_stops_and_says_so(suite):
    for number in range(8):
        suite.add(f"case-{number}")
    finished = suite.run(":", "--fail-fast", "--jobs", "1", "--junit", "run.xml")
    assert (finished.returncode, suite.verdicts()) == (1, {"case-0": "fail"})
    assert suite.document()["complete"] is False
    report = JUnitXml.fromfile(str(suite.root / "run.xml"))
    assert (report.failures, report.errors) == (1, 1)


def test_two_commands_get_names_of_their_own(suite):
    suite.add("a")
    suite.run("trace", "--command", "sh runtime {}", "--command", "sh -c : {}")
    verdicts = [(each["target"], each["verdict"]) for each in suite.document()["results"]]
    assert verdicts == [("runtime", "pass"), ("sh", "pass"), ("sh-2", "fail")]


def test_a_terminal_gets_a_progress_bar_and_colour(suite):
    suite.add("a")
    ours, theirs = pty.openpty()
    arguments = ["run", "--cases", "cases", "--command", suite.runtime()]
    process = suite.start(
        *arguments, stdout=theirs, stderr=theirs, env={"TERM": "xterm", "NO_COLOR": ""}
    )
    os.close(theirs)
    shown = b""
    with contextlib.suppress(OSError):
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert process.wait() == 0
    assert b"Running" in shown
    assert b"\x1b[32m" in shown


def test_list_shows_cases_and_the_rules_that_lack_one(suite):
    suite.add("ticks/a")
    assert "It shows ticks/a. (TICK-1)" in suite.call("list", "--cases", "cases").stdout
    whole = suite.call("list").stdout
    for part in ("native/", "LOOP-1", "io_uring", " rules. "):
        assert part in whole


def test_a_command_keeps_its_own_braces_and_subcommands(suite):
    suite.add("a")
    suite.runtime(name="run")
    check = shlex.quote('[ "$1 $2" = "run {}x" ] && [ ${#2} = 3 ] && exec "$0" "$3"')
    command = f"sh -c {check} ./run run {{}}x {{}}"
    assert suite.call("run", "--cases", "cases", "--command", command).returncode == 0
