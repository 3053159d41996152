"""`loopcheck fuzz`, and the search behind it."""

import json
import shlex
import signal
from dataclasses import replace
from types import SimpleNamespace

import pytest

from loopcheck import layout
from loopcheck.corpus.features import features
from loopcheck.corpus.traces import trace_of
from loopcheck.errors import LoopcheckError
from loopcheck.fuzz.comparison import Comparer
from loopcheck.fuzz.findings import Campaign, Tally
from loopcheck.fuzz.known import known_differences
from loopcheck.fuzz.search import Search, Subject
from loopcheck.oracle.qualify import Oracle
from loopcheck.runs.judge import Judge
from loopcheck.runs.known import read_known
from loopcheck.subjects.targets import command_target, loop_target

LOOPJS = shlex.quote(str(layout.program("loopjs")))
RUNTIME_ONLY = [name for name, feature in features().items() if feature.runtime_only]
# A runtime whose ticks are microtasks.
WRONG_TICKS = (
    f"""{{ echo 'process.nextTick = queueMicrotask;'; cat "$case"; }} > "wrong.${{case##*.}}"\n"""
    f'exec {LOOPJS} "wrong.${{case##*.}}"'
)


def failing_on(*words):
    """A runtime that is wrong on each program with one of the words."""
    patterns = " ".join(f"-e '{word}'" for word in words)
    return f'grep -qF {patterns} "$case" && echo wrong; exec {LOOPJS} "$case"'


class QuickOracle(Oracle):
    """loopjs in Node's place, with no noise, where the test is about the search alone."""

    refusal = None

    def qualify(self, script):
        trace = trace_of(self.node.run(script))
        return SimpleNamespace(refusal=self.refusal, first=SimpleNamespace(trace=trace))


class RacyOracle(QuickOracle):
    refusal = "racy"


@pytest.fixture
def search(suite, monkeypatch):
    monkeypatch.chdir(suite.root)

    def run(
        body,
        oracle_type=QuickOracle,
        count=6,
        jobs=2,
        timeout_s=30.0,
        max_findings=1,
        shrink_s=600.0,
        listed=None,
    ):
        target = replace(command_target(suite.runtime(body)), lacks=frozenset(RUNTIME_ONLY))
        oracle = oracle_type(loop_target("loopjs", "libuv"), None, 30.0)
        campaign = Campaign("", "", "", None, 1, 0, count, [], [Tally(target.name, "", "native")])
        comparer = Comparer(oracle, Judge(timeout_s=timeout_s), shrink_s)
        known = None
        if listed is not None:
            lines = ["[failures]", *(f'"{name}" = "A reason."' for name in listed)]
            (suite.root / "known.toml").write_text("\n".join(lines))
            known = known_differences(read_known(suite.root / "known.toml"), target.name)
        subjects = [Subject(target, campaign.targets[0], known)]
        out = suite.root / "out"
        Search(campaign, comparer, subjects, out, jobs, max_findings, print).run(lambda: None)
        return campaign

    return run


def test_a_seeded_sample_shows_no_difference_on_the_default_loops(suite):
    finished = suite.call("fuzz", "--seed", 1, "--count", 10, "--json", "run.json")
    assert finished.returncode == 0, finished.stdout
    document = suite.document()
    assert (document["complete"], document["findings"], document["unqualified"]) == (True, [], [])
    assert {target["programs"] for target in document["targets"]} == {10}
    assert not (suite.root / "fuzz-findings").exists()


def test_a_wrong_runtime_gives_a_short_saved_finding(suite):
    suite.shorten_rounds()
    arguments = ["--seed", 1, "--max-findings", 1, "--json", "run.json"]
    arguments += ["--without", ",".join(RUNTIME_ONLY), "--shrink-time", 600]
    finished = suite.call("fuzz", "--command", suite.runtime(WRONG_TICKS), *arguments)
    assert finished.returncode == 1
    (finding,) = suite.document()["findings"]
    assert "nextTick" in finding["program"]
    assert len(finding["program"].splitlines()) <= 15 < len(finding["original"].splitlines())
    assert finding["expected"] != finding["trace"]
    folder = suite.root / "fuzz-findings" / f"runtime-1-{finding['index']}"
    assert {path.name for path in folder.iterdir()} == {"finding.json", finding["file"]}
    assert (folder / finding["file"]).read_text() == finding["program"]
    assert finding.items() <= json.loads((folder / "finding.json").read_text()).items()
    assert f"--seed 1 --start {finding['index']} --count 1" in finished.stdout
    assert finding["shrinking"] == "finished"
    assert f'list "{finding["signature"]}"' in finished.stdout


def test_ctrl_c_keeps_a_finding_that_is_still_being_shrunk(suite):
    suite.shorten_rounds()
    stalls_once_found = """
        if [ -e "$here/fuzz-findings" ]; then echo $$ >> "$here/pids"; exec sleep 600; fi"""
    arguments = ["--seed", 1, "--timeout", 600, "--json", "run.json"]
    process = suite.start("fuzz", "--command", suite.runtime(stalls_once_found), *arguments)
    suite.pids()
    process.send_signal(signal.SIGINT)
    stdout, _ = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "INCOMPLETE" in stdout
    assert "Shrinking is unfinished: it was interrupted" in stdout
    document = suite.document()
    assert not document["complete"]
    assert [finding["index"] for finding in document["findings"]] == [0]
    assert (suite.root / "fuzz-findings" / "runtime-1-0" / "finding.json").exists()
    assert not suite.survivors()


def test_shrinking_does_not_slide_from_an_abort_to_a_missing_module(search):
    aborts = """grep -q setImmediate "$case" || echo "Error: Cannot find module 'net'" >&2"""
    (finding,) = search(f"{aborts}; kill -ABRT $$", count=1).findings
    assert finding.program == "setImmediate(() => {});\n"


def test_a_crash_is_a_finding(search):
    crashes_on_immediates = f'grep -q setImmediate "$case" && kill -SEGV $$; exec {LOOPJS} "$case"'
    (finding,) = search(crashes_on_immediates).findings
    assert (finding.verdict, finding.status) == ("crash", -signal.SIGSEGV)
    assert finding.program == "setImmediate(() => {});\n"


def test_a_hang_is_a_finding(search):
    (finding,) = search("exec sleep 600", timeout_s=0.05).findings
    assert (finding.verdict, finding.status) == ("hang", None)


def test_a_difference_is_not_reported_unless_node_qualifies(search):
    campaign = search("echo wrong", RacyOracle, count=2)
    assert (campaign.findings, campaign.unqualified) == ([], [0, 1])
    assert campaign.targets[0].programs == 0


def test_the_number_of_jobs_changes_no_finding(search):
    silent_on_modules = f'case "$case" in *.mjs) ;; *) exec {LOOPJS} "$case";; esac'
    one, many = (search(silent_on_modules, count=20, jobs=jobs, max_findings=2) for jobs in (1, 5))
    assert len(one.findings) == 2
    assert (one.findings, one.targets) == (many.findings, many.targets)


def test_a_finding_says_that_shrinking_ran_out_of_time(search):
    (finding,) = search("echo wrong", shrink_s=0).findings
    assert finding.shrinking == "out of time"
    assert finding.program == finding.original


def test_a_listed_signature_does_not_end_the_search(search, suite):
    campaign = search(
        failing_on("setImmediate("), count=20, listed=["fuzz/fail+immediate"], max_findings=9
    )
    (tally,) = campaign.targets
    assert tally.programs == 20
    assert tally.known["fuzz/fail+immediate"] > 3
    assert "fuzz/fail+immediate" not in [finding.signature for finding in campaign.findings]


def test_a_new_difference_is_found_behind_a_known_one_and_reported_once(search):
    body = failing_on("queueMicrotask", "nextTick(")
    campaign = search(body, count=10, listed=["fuzz/fail+microtask"], max_findings=9)
    assert [finding.signature for finding in campaign.findings] == ["fuzz/fail+tick"]
    assert set(campaign.targets[0].known) == {"fuzz/fail+microtask", "fuzz/fail+tick"}


def test_a_listed_case_explains_a_program_with_its_constructs(search, suite):
    case_id = "ticks/promise-beats-tick-after-await"
    campaign = search(WRONG_TICKS, count=3, listed=[case_id])
    assert (campaign.findings, list(campaign.targets[0].known)) == ([], [case_id])
    assert not (suite.root / "out").exists()


def test_a_listed_wrong_order_does_not_excuse_a_crash(search):
    (finding,) = search("kill -SEGV $$", listed=["fuzz/fail"]).findings
    assert finding.signature == "fuzz/crash"


def test_a_misspelt_signature_is_refused(search):
    with pytest.raises(LoopcheckError, match="'fuzz/fail\\+tock' is not the signature"):
        search("true", listed=["fuzz/fail+tock"])


def test_without_node_it_says_so(suite):
    env = {"PATH": str(suite.root), "LOOPCHECK_RUNTIMES": str(suite.root)}
    assert "there is no node on PATH" in suite.refusal("fuzz", env=env)


def test_with_another_node_it_says_so(suite):
    suite.runtime("""echo '["22.1.0", "1.48.0", "linux", true]'""", name="node")
    env = {"PATH": str(suite.root), "LOOPCHECK_RUNTIMES": str(suite.root)}
    message = suite.refusal("fuzz", env=env)
    assert "needs Node 24.16" in message
    assert "is Node 22.1.0" in message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--count", "0"], "--count"),
        (["--without", "threads"], "unknown feature 'threads'"),
        (["--out", "/dev/null"], "it is not a folder"),
        (["--json", "missing/run.json"], "there is no folder missing"),
    ],
)
def test_a_wrong_call_is_refused_before_any_program_runs(suite, arguments, cause):
    assert cause in suite.refusal("fuzz", *arguments)
