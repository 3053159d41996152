"""From many failures to a short list: symptoms, groups, the diagnosis and the rules kept."""

import tomllib

import pytest

from loopcheck.runs.results import Result
from loopcheck.runs.symptoms import classify

ORIGINS = {"s": "0 script", "n": "0 script tick", "p": "0 script promise", "t": "1 Timeout"}
ORIGINS |= {"u": "2 Timeout", "f": "3 FSREQCALLBACK", "i": "4 Immediate", "x": "5 exit"}


@pytest.mark.parametrize(
    ("trace", "verdict", "group", "symptom"),
    [
        ("snpitufx", "fail", "timers-in-the-turn", "the timer ran after the immediate"),
        ("snpftuix", "fail", "timers-in-the-turn", "the timer ran after the I/O callback"),
        (
            "snptuifx",
            "fail",
            "io-callback-and-immediate",
            "the I/O callback ran after the immediate",
        ),
        ("snputfix", "fail", "order-of-timers", "timers ran in another order"),
        (
            "spntufix",
            "fail",
            "promise-callback-and-tick",
            "the tick ran after the promise callback",
        ),
        ("nsptufix", "fail", "called-at-once", "a callback that Node defers was called at once"),
        ("snptuix", "fail", "no-pool-callback", "the pool callback never ran"),
        ("snptufi", "hang", "stays-alive", "it stayed alive after Node's loop had ended"),
    ],
)
def test_a_failure_is_put_into_words_by_what_printed_its_lines(trace, verdict, group, symptom):
    result = Result("a/b", "x", verdict, [], "stable", "native", True)
    result.expected, result.trace = list(ORIGINS), list(trace)
    classify(result, list(ORIGINS.values()))
    assert (result.group, result.symptom) == (group, symptom)


@pytest.fixture
def broken(suite):
    for number in range(30):
        lines = ["timer", "immediate", *["more"] * (number != 7)]
        suite.add(f"order/case-{number}", lines, rules="LOOP-1")
    suite.add("queues/a", ["tick", "promise"], rules="TICK-1, LOOP-1")
    suite.add("queues/sound", ["alone"], rules="TICK-2")
    suite.add("queues/values", header="// shape: yes\n", rules="none")
    return suite


SWAPS = "trace | sed -n '1{h;$p;d};2G;p'"


def test_many_failures_give_a_short_list_with_the_smallest_case_of_each_group(broken):
    finished = broken.run(SWAPS)
    assert len(finished.stdout.splitlines()) < 80
    assert "30  timers-in-the-turn: the timer ran after the immediate" in finished.stdout
    assert "FAIL order/case-7 " in finished.stdout
    assert "1  about the shape of an API, not order or liveness: shape-of-queues" in finished.stdout
    assert broken.results()["queues/a"]["group"] == "promise-callback-and-tick"


def test_a_rule_or_a_group_chooses_cases(broken):
    assert broken.run(SWAPS, "--rule", "tick-2").returncode == 0
    assert list(broken.verdicts()) == ["queues/sound"]
    assert "unknown rule 'TICK-99'" in broken.run(SWAPS, "--rule", "TICK-99").stderr
    group = ["--filter", "queues", "--group", "promise-callback-and-tick"]
    assert (broken.run(SWAPS, *group).returncode, broken.verdicts()) == (1, {"queues/a": "fail"})
    absent = broken.run(SWAPS, "--filter", "queues", "--group", "other")
    assert (absent.returncode, "the groups are promise-" in absent.stderr) == (2, True)
    broken.run(SWAPS, "--filter", "queues", "--expect", "known.toml", "--update-expect")
    known = tomllib.loads((broken.root / "known.toml").read_text())
    assert known["failures"]["promise-callback-and-tick"]["cases"] == ["queues/a"]
    broken.run("trace", *group[2:], "--expect", "known.toml")
    assert broken.verdicts() == {"queues/a": "pass"}


def test_a_rule_is_kept_only_if_all_its_cases_pass(suite):
    suite.add("a", rules="TICK-1, TICK-2")
    suite.add("b", rules="TICK-2, TICK-3", header="// needs: fs\n")
    for options, kept in [([], 3), (["--without", "fs"], 1), (["--filter", "b"], 1)]:
        suite.run("trace", *options)
        assert suite.document()["scores"]["runtime"]["rules"] == {"kept": kept, "total": 3}
    suite.run("trace", "--without", "fs")
    suite.call("report", "run.json", "--cases", "cases", "--out", "site")
    badge = (suite.root / "site" / "badge.svg").read_text()
    assert "1/3 rules, without fs" in badge
    assert "#1a7f37" not in badge


def test_a_missing_module_leads_the_report_and_blames_no_rule(suite):
    suite.add("plain", header="// needs: process\n")
    for name in "ab":
        suite.add(name, header="// needs: net, process\n")
    missing = "echo \"Error: Cannot find module 'node:net'\" >&2; exit 1"
    stdout = suite.run(f"case $case in */plain.cjs) trace;; *) {missing}; esac").stdout
    assert stdout.startswith("runtime lacks features, which explains 2 failures")
    assert ("--without net " in stdout, "TICK-1" in stdout) == (True, False)


def test_a_missing_feature_is_named_although_a_case_passes_without_it(suite):
    suite.add("lucky", header="// needs: immediates\n")
    suite.add("mixed", header="// needs: immediates, esm\n")
    for name in "abcde":
        suite.add(name, header="// needs: immediates\n")
    missing = "echo 'ReferenceError: setImmediate is not defined' >&2; exit 1"
    stdout = suite.run(f"case $case in */lucky.cjs) trace;; *) {missing}; esac").stdout
    assert "--without immediates or" in " ".join(stdout.split())


@pytest.mark.parametrize(("signal", "is_named"), [("ABRT", True), ("SEGV", False)])
def test_a_host_that_aborts_on_a_missing_module_is_told_what_it_lacks(suite, signal, is_named):
    suite.add("plain")
    suite.add("socket", header="// needs: net\n")
    missing = f"echo \"Uncaught Error: Cannot find module 'net'\" >&2; kill -{signal} $$"
    stdout = suite.run(f"case $case in */plain.cjs) trace;; *) {missing}; esac").stdout
    assert ("--without net " in stdout, suite.verdicts()["socket"]) == (is_named, "crash")


def test_a_runtime_that_prints_nothing_is_told_so_first(suite):
    suite.add("a")
    stdout = suite.run("echo 'ReferenceError: console is not defined' >&2; exit 1").stdout
    assert stdout.startswith("runtime printed nothing in any case")
    assert ("--prelude" in stdout, "TICK-1" in stdout) == (True, False)
