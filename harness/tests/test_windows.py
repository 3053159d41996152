"""The harness on Windows Python, judging Windows programs. All of it runs under Wine."""

import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from loopcheck import layout
from loopcheck.errors import CannotStartError
from loopcheck.subjects import wine

# One server for all of these tests.
pytestmark = pytest.mark.xdist_group("windows")


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def wine_settings():
    try:
        wine.require_packages("running", "building")
    except CannotStartError:
        pytest.skip("it needs Wine and mingw-w64")
    subprocess.run([layout.ROOT / "scripts" / "install-windows-runtimes"], check=True)
    with wine.running_wine() as env:
        yield env


@pytest.fixture
def suite(suite, wine_settings):
    (temporary := suite.root / "temp").mkdir()
    # Wine takes TEMP from its registry, and Python looks at TMPDIR first.
    start = (
        f"import os; os.environ['TMPDIR'] = {on_windows(temporary)!a}; import loopcheck.__main__"
    )
    suite.launcher = [wine.LOADER, layout.runtime("python-windows") / "python.exe", "-c", start]
    suite.env = {**wine_settings, "PYTHONPATH": on_windows(layout.PACKAGE.parent)}
    return suite


def stand_in(suite):
    python = on_windows(layout.runtime("python-windows") / "python.exe")
    script = on_windows(Path(__file__).with_name("windows_subject.py"))
    command = f'"{python}" -S -X utf8 "{script}" "{on_windows(suite.root)}" {{}}'
    return ["run", "--cases", "cases", "--command", command, "--json", "run.json"]


def await_cleanliness(suite):
    def daemons():
        mark = f"daemon-of-{suite.root.parent.name}"
        found = psutil.process_iter(["cmdline"])
        return [each for each in found if mark in (each.info["cmdline"] or ())]

    deadline = time.monotonic() + 60
    while left := daemons() + list((suite.root / "temp").iterdir()):
        assert time.monotonic() < deadline, left
        time.sleep(0.1)


def test_windows_node_passes_with_shards_a_gate_and_a_report(suite):
    node = on_windows(layout.runtime("node-22-windows") / "node.exe")
    chosen = [
        "basics/async-function-runs-to-first-await",
        "ports/close-from-a-close-waits-a-turn",  # Windows has its own order here.
        "children/exit-listener-that-throws",  # It starts `true`.
        "signals/throw-lets-next-signal-in",
        "timers/nan-warns-once",  # Node 22 and 24 disagree.
    ]
    run = ["run", "--command", f'"{node}" {{}}', "--timeout", "120"]
    run += [f"--filter={case}" for case in chosen]
    for index in (1, 2):
        finished = suite.call(*run, "--shard", f"{index}/2", "--json", f"shard-{index}.json")
        assert finished.returncode == 0, finished.stdout + finished.stderr
        assert "node-22-windows leaves out 3 cases" in finished.stderr
    reports = ["--json", "run.json", "--junit", "run.xml", "--expect", "known.toml"]
    assert suite.call("merge", "shard-*.json", *reports, "--update-expect").returncode == 0
    assert list(suite.verdicts().values()) == ["pass", "pass"]
    assert suite.document()["machine"].startswith("Windows")
    assert "\nnode = " in (suite.root / "known.toml").read_text()
    assert suite.call("compare", "run.json", "run.json").returncode == 0
    assert suite.call("report", "run.json", "--out", r"out\site").returncode == 0
    assert "node" in (suite.root / "out" / "site" / "index.html").read_text()


def test_diff_uses_the_node_on_path_and_says_that_it_has_no_noise(suite):
    (suite.root / "script.js").write_text("setImmediate(() => console.log('one'));\n")
    suite.shorten_rounds()
    env = {"WINEPATH": on_windows(layout.runtime("node-22-windows"))}
    finished = suite.call("diff", "script.js", "--command", "node {}", "--timeout", "120", env=env)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "on win32 gave one trace in 2 runs without noise" in finished.stdout
    assert "node matches Node" in finished.stdout


def test_each_broken_subject_gets_its_verdict(suite):
    for name in ("crlf", "stray", "crash", "flood", "minus-one", "path"):
        suite.add(name)
    finished = suite.call(*stand_in(suite), "--timeout", "120", "--filter", "*")
    assert finished.returncode == 1, finished.stdout + finished.stderr
    results = suite.results()
    assert {name: result.get("cause", result["verdict"]) for name, result in results.items()} == {
        "crlf": "pass",
        "stray": "pass",
        "crash": "crash",
        "flood": "flood",
        "minus-one": "status",
        "path": "output",
    }
    assert results["crash"]["detail"] == "it died of exception 0xC0000005"
    assert results["path"]["trace"][-1] == "path.cjs ."
    assert suite.pids()
    await_cleanliness(suite)


def test_a_hang_is_ended(suite):
    suite.add("hang")
    suite.call(*stand_in(suite), "--timeout", "1")
    assert suite.verdicts() == {"hang": "hang"}
    await_cleanliness(suite)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_or_a_kill_leaves_nothing_behind(suite, ending):
    suite.add("crlf")
    suite.add("hang")
    process = suite.start(*stand_in(suite), "--jobs", "1", "--timeout", "600")
    suite.pids()
    # Wine turns SIGINT into Ctrl-C.
    process.send_signal(ending)
    process.communicate(timeout=120)
    await_cleanliness(suite)
    if ending == signal.SIGINT:
        assert (process.returncode, suite.verdicts()) == (130, {"crlf": "pass"})


def test_what_needs_the_native_parts_says_so(suite):
    assert "They run only on Linux" in suite.refusal("run", "--target", "epoll")
    assert "bench" in suite.call("--help").stdout
    assert "timers/nan-warns-once" in suite.call("list", "--filter", "timers/n*").stdout
