"""Recording other versions of Node, which a script stands in for, and the tiers that follow."""

from loopcheck.corpus.cases import load_cases
from loopcheck.oracle.profiles import profiles

OLD_NODE = """
for case; do :; done
echo "$case" >> "$here/runs"
case $case in
  */probe.cjs) echo '["%s", "%s", "linux", true]';;
  */differs.cjs) trace | tac;;
  */racy.cjs) echo $$;;
  */new-syntax.cjs) echo 'SyntaxError: Unexpected token' >&2; exit 1;;
  */new-api.cjs) echo one; echo 'TypeError: timer.hasRef is not a function' >&2; exit 1;;
  */silent.cjs) ;;
  *) trace;;
esac
"""


def record(suite, name):
    profile = profiles()[name]
    command = suite.runtime(OLD_NODE % (profile.node, profile.uv), name=name)
    (suite.root / "runs").unlink(missing_ok=True)
    finished = suite.call("record", "--cases", "cases", "--profile", name, "--command", command)
    assert finished.returncode == 0, finished.stderr
    return command


def runs_of(suite, name):
    return (suite.root / "runs").read_text().count(f"/{name}.cjs")


def test_a_profile_holds_what_differs_and_leaves_out_what_cannot_be_judged(suite):
    for name in ("same", "differs", "racy", "new-syntax", "new-api", "silent"):
        suite.add(name, header="// needs: immediates\n")
    command = record(suite, "node-18")
    assert runs_of(suite, "same") < 40 <= runs_of(suite, "differs")
    stored = suite.document("cases/reference/node-18.json")["cases"]
    assert isinstance(stored.pop("same"), str)
    assert stored.pop("differs")["trace"] == ["two", "one"]
    assert {name: entry["left_out"] for name, entry in stored.items()} == {
        "racy": "its order is racy",
        "new-syntax": "it does not parse",
        "new-api": "it needs a missing API",
        "silent": "it prints nothing",
    }
    run = ["run", "--cases", "cases", "--profile", "node-18", "--json", "run.json"]
    assert suite.call(*run, "--command", command).returncode == 0
    assert suite.call(*run, "--command", suite.runtime()).returncode == 1
    assert suite.verdicts() == {"differs": "fail", "same": "pass"}

    suite.add("same", lines=["changed"])
    assert "same is stale" in suite.refusal(*run, "--command", command)
    record(suite, "node-18")
    assert (runs_of(suite, "differs"), runs_of(suite, "same") > 0) == (0, True)


def test_recording_rewrites_the_undocumented_tiers(suite):
    suite.add("a/differs", tier="stable")
    suite.add("a/racy", tier="stable")
    suite.add("a/same", tier="quirk")
    suite.add("b/differs", tier="documented")
    *others, last = [name for name, profile in profiles().items() if profile.stable]
    for name in others:
        record(suite, name)
    assert [case.tier for case in load_cases(suite.cases)] == ["quirk"] * 3 + ["documented"]
    record(suite, last)
    tiers = [case.tier for case in load_cases(suite.cases)]
    assert tiers == ["quirk", "quirk", "stable", "documented"]


def test_a_case_that_prints_nothing_is_refused(suite):
    suite.write("silent", "")
    node = suite.runtime(OLD_NODE % ("24.16.0", "1.52.1"))
    finished = suite.call("record", "--cases", "cases", "--command", node)
    assert (finished.returncode, "it prints nothing" in finished.stdout) == (1, True)
