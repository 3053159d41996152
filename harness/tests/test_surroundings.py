"""What is around a run changes no verdict."""

import os
import signal
import sys
from functools import partial

from loopcheck.corpus.traces import Trace
from loopcheck.oracle.profiles import ProfileInfo
from loopcheck.oracle.reference import Reference


def test_the_callers_settings_and_package_json_do_not_reach_node(suite):
    code = """
        const { env } = process;
        console.log(1, env.UV_THREADPOOL_SIZE, env.OWN, (1234.5).toLocaleString());
        console.log(new Date(0).getHours(), require('fs').readFileSync(__filename).includes(13));
        try { require('absent'); } catch (error) { console.log(error.code); }
    """
    case = suite.write("a", code, header="// env: OWN=kept\n")
    lines = ("1 undefined kept 1,234.5", "0 false", "MODULE_NOT_FOUND")
    version = ProfileInfo("node-24", "24.16.0", "1.52.1", "linux")
    Reference(suite.cases).write(case, Trace(lines, 0), version, 40)
    for path in (case.path, Reference(suite.cases).path("a")):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (suite.root / "package.json").write_text("{ broken")
    env = {
        "NODE_OPTIONS": "--require ./absent",
        "UV_THREADPOOL_SIZE": "1",
        "FORCE_COLOR": "1",
        "LC_ALL": "de_DE.UTF-8",
        "TZ": "Asia/Tokyo",
        "TMPDIR": suite.root,
    }
    finished = suite.call("run", "--cases", "cases", "--target", "node", env=env)
    assert finished.returncode == 0, finished.stdout
    assert "\x1b" not in finished.stdout + finished.stderr
    assert not list(suite.root.glob("loopcheck-*"))


def test_a_caller_that_ignores_sigchld_hides_no_crash(suite):
    suite.add("a")
    ignore = partial(signal.signal, signal.SIGCHLD, signal.SIG_IGN)
    suite.run("trace; kill -SEGV $$", preexec_fn=ignore)
    assert suite.verdicts() == {"a": "crash"}


def test_two_runs_at_once_both_work(suite):
    suite.add("a")
    # Each waits for the other to be inside its case.
    meet = 'echo $$ >> "$here/pids"; until [ $(wc -l < "$here/pids") = 2 ]; do sleep 0.01; done'
    arguments = ["run", "--cases", "cases", "--json", "run.json", "--timeout", "120"]
    command = suite.runtime(f"mkdir mine || exit; {meet}; trace")
    processes = [suite.start(*arguments, "--command", command) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert suite.verdicts() == {"a": "pass"}


# Prints a run's count of Python calls and its peak memory. Unlike time, neither depends on load.
COUNTING = """
import atexit, itertools, sys, tracemalloc
import loopcheck.cli, loopcheck.commands.run
calls, events = itertools.count(), sys.monitoring
events.use_tool_id(1, 'count')
events.register_callback(1, events.events.PY_START, lambda *_: next(calls) and None)
events.set_events(1, events.events.PY_START)
tracemalloc.start()
atexit.register(lambda: print(next(calls), tracemalloc.get_traced_memory()[1]))
loopcheck.cli.main()
"""


def test_work_and_memory_grow_in_proportion_to_the_cases(suite):
    suite.launcher = [sys.executable, "-P", "-c", COUNTING]
    step, calls, peaks = 60, [], []
    for size in (step, 2 * step, 3 * step):
        for number in range(size - step, size):
            suite.add(f"case-{number}")
        called, peak = map(int, suite.run(":", "--jobs", "1").stdout.split()[-2:])
        calls.append(called)
        peaks.append(peak)
    assert calls[2] - calls[1] < 1.1 * (calls[1] - calls[0])
    assert peaks[2] - peaks[0] < 2 * step * 10_000


def test_a_report_sent_to_standard_output_adds_to_the_log(suite):
    suite.add("a")
    log = suite.root / "log"
    log.write_text("earlier\n")
    with log.open("a") as output:
        assert suite.run("trace", "--summary", "/dev/stdout", stdout=output).returncode == 0
    assert log.read_text().startswith("earlier\n## loopcheck")
    assert log.read_text().count("1 passed") == 2


def test_a_reader_that_leaves_early_changes_no_exit_status(suite):
    suite.add("a")
    reader, writer = os.pipe()
    os.close(reader)
    statuses = [suite.run(body, stdout=writer).returncode for body in ("trace", ":")]
    os.close(writer)
    assert statuses == [0, 1]
