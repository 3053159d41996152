"""The path that macOS and the BSDs take, on Linux: no pidfd, memfd, subreaper or waitid."""

import signal
import sys
import time

import pytest

# The libraries that ask which system this is must have the true answer.
AS_MACOS = (
    "import ctypes, os, psutil, shutil, subprocess, sys, sysconfig, typer\n"
    "sysconfig.get_config_vars()\n"
    "sys.platform = 'darwin'\n"
    "del os.waitid, os.sched_getaffinity\n"
    "import loopcheck.__main__"
)
DAEMONS = """
setsid sh -c 'touch moved; cd /; echo $$ >> "$0/pids"; exec sleep 600' "$here" &
setsid env -i sh -c 'touch bare; echo $$ >> "$0/pids"; exec sleep 600' "$here" &
until [ "$(cat "$here/pids" 2> /dev/null | wc -l)" = 2 ]; do sleep 0.01; done
"""


@pytest.fixture
def suite(suite):
    suite.launcher = [sys.executable, "-P", "-c", AS_MACOS]
    return suite


def await_the_daemons_end(suite):
    deadline = time.monotonic() + 60
    while suite.survivors():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_each_broken_subject_gets_its_verdict(suite):
    bodies = {
        "daemons": f"{DAEMONS} trace",
        "crash": "kill -SEGV $$",
        "flood": "exec yes",
        "reopened": "echo one > /dev/stdout; echo two > /dev/stdout",
    }
    for name in bodies:
        suite.add(name)
    suite.add("of-linux", header="// needs: linux\n")
    branches = "".join(f"*/{name}.cjs) {body};;\n" for name, body in bodies.items())
    finished = suite.run(f"case $case in {branches} esac", "--timeout", "120")
    assert "leaves out 1 case" in finished.stderr
    verdicts = {"daemons": "pass", "crash": "crash", "flood": "fail", "reopened": "pass"}
    assert suite.verdicts() == verdicts
    await_the_daemons_end(suite)


def test_a_case_that_a_profile_has_not_recorded_is_left_out(suite):
    suite.add("a")
    run = ["run", "--cases", "cases", "--command", suite.runtime(), "--profile", "node-22"]
    assert "such as a: it has no recording" in suite.refusal(*run)


def test_a_hang_is_ended(suite):
    suite.add("a")
    suite.run("exec sleep 600", "--timeout", "0.2")
    assert suite.verdicts() == {"a": "hang"}


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_or_a_kill_leaves_no_daemon(suite, ending):
    suite.add("a")
    command = suite.runtime(f"{DAEMONS} exec sleep 600")
    process = suite.start("run", "--cases", "cases", "--command", command, "--timeout", "600")
    suite.pids(at_least=2)
    process.send_signal(ending)
    process.communicate(timeout=120)
    await_the_daemons_end(suite)


def test_diff_says_that_it_has_no_noise(suite):
    suite.shorten_rounds()
    (suite.root / "script.js").write_text("console.log('one');\n")
    finished = suite.call("diff", "script.js", "--command", suite.runtime())
    assert finished.returncode == 0, finished.stderr
    assert "one trace in 2 runs without noise" in finished.stdout
    assert "The noise works only on Linux" in finished.stderr
