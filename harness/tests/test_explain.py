import json
import re
import shutil
import subprocess

import pytest

from loopcheck.corpus.cases import load_cases
from loopcheck.explain.command import run_traced
from loopcheck.explain.replay import replay
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.reference import Reference
from loopcheck.processes.parallel import default_jobs, in_parallel
from loopcheck.runs.judge import Judge
from loopcheck.subjects.targets import Target, loop_target

EVERY_QUEUE = """\
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate'));
}, 1);
Promise.resolve().then(() => console.log('then'));
process.nextTick(() => console.log('tick'));
(async () => {
  await 0;
  console.log('await');
})();
setInterval(() => {}, 1e6).unref();
for (const end = Date.now() + 3; Date.now() < end; );
"""
MARKUP = "</script><img src=x onerror=alert(1)>"

needs_chromium = pytest.mark.skipif(
    not shutil.which("chromium"), reason="Chromium is not installed"
)


def explain(suite, code, *arguments):
    (suite.root / "a.js").write_text(code)
    finished = suite.call("explain", "a.js", *arguments)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def rows(output):
    return [re.split(r"  +", line) for line in output.splitlines() if line[:1].isdigit()]


def steps_of(page):
    return json.loads(re.search(r'id="story"[^>]*>(.*?)</script>', page.read_text())[1])["steps"]


@pytest.mark.parametrize("target", [[], ["--target", "libuv"]])
def test_each_callback_has_its_turn_phase_queue_origin_and_output(suite, target):
    output = explain(suite, EVERY_QUEUE, *target)
    assert rows(output) == [
        ["1", "0", "entry", "script"],
        ["2", "0", "entry", "tick", "tick", "a.js:6 by #1", "tick"],
        ["3", "0", "entry", "microtask", "then", "a.js:5 by #1", "then"],
        ["4", "0", "entry", "microtask", "await or inner job", "before a.js:9 by #1", "await"],
        ["5", "0", "timers", "timer", "1 ms timer", "a.js:1 by #1", "timer"],
        ["6", "1", "check", "immediate", "immediate", "a.js:3 by #5", "immediate"],
    ]
    assert "poll cannot block: the immediate from a.js:3 is waiting" in output
    assert "The last to keep it alive: immediate from a.js:3" in output
    assert "without keeping the loop alive:\n  1000000 ms timer from a.js:11" in output


def test_a_job_names_the_callback_that_queued_it_and_the_line_that_gave_it(suite):
    code = """const { promise, resolve } = Promise.withResolvers();
      promise.then(() => {})
        .then(() => console.log('second'));
      setImmediate(resolve);"""
    origins = [row[5] for row in rows(explain(suite, code))[1:]]
    assert origins == ["a.js:4 by #1", "a.js:2 by #2", "a.js:3 by #3"]


def test_each_step_of_a_file_read_goes_back_to_its_line(suite):
    output = explain(suite, "\nrequire('fs').readFile(__filename, () => {});")
    steps = [(row[2], row[5].split()[0]) for row in rows(output) if row[3:4] == ["io"]]
    assert steps == [("poll", "a.js:2")] * 4


def test_a_time_out_shows_what_kept_the_loop_alive(suite):
    code = "require('net').createServer().listen(0, '127.0.0.1');\nsetTimeout(() => {}, 1e6);"
    output = explain(suite, code, "--timeout", "3")
    assert "ran out of time and was stopped in the poll phase" in output
    assert re.search(r"may block for \d+ ms, until the 1000000 ms timer from a.js:2", output)
    alive = output.partition("Keeping the loop alive:")[2]
    assert "TCPServerWrap from a.js:1" in alive
    assert "timer from a.js:2" in alive


def test_an_accepted_socket_goes_back_to_its_listener(suite):
    code = """const net = require('net');
      const server = net.createServer((s) => s.resume().on('close', () => console.log('gone')));
      server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').end());
      server.on('connection', () => server.close());"""
    (row,) = [row for row in rows(explain(suite, code)) if row[-1] == "gone"]
    assert row[2:6] == ["close", "io", "TCPSocketWrap close", "a.js:3"]


def test_a_long_run_is_cut_and_says_so(suite):
    code = "let left = 1e5; (function again() { if (left--) process.nextTick(again); })();"
    output = explain(suite, code, "--timeout", "120")
    assert "The record reached its limit" in output
    assert len(rows(output)) == 240


def test_a_crash_is_explained_too(suite):
    output = explain(suite, "setTimeout(() => {}, 1e6);\nsetImmediate(() => { throw 1; });")
    assert "exit status 1" in output
    assert "until then:\n  1000000 ms timer from a.js:1" in output


def test_output_stays_text_in_the_terminal_and_the_page(suite):
    code = f"console.log('{MARKUP}\\x1b[2J'); process.stdout.write(Uint8Array.of(255, 92, 120));"
    output = explain(suite, code, "--html", "a.html")
    assert f"{MARKUP}\\x1b[2J" in output
    page = suite.root / "a.html"
    assert "<img" not in page.read_text()
    texts = [step["text"] for step in steps_of(page) if step["kind"] == "print"]
    assert texts == [f"{MARKUP}\\x1b[2J\n", "\ufffd\\x"]


def test_a_line_is_shown_whole_however_it_was_written_or_says_what_is_missing(suite):
    code = """for (const part of ['one ', 'line\\n']) process.stdout.write(part);
      console.log('x'.repeat(20_000));"""
    output = explain(suite, code)
    assert rows(output)[0][-1] == "one line"
    assert "x [and 3617 more bytes]" in output


def test_the_body_of_an_es_module_is_named(suite):
    output = explain(suite, "import 'node:os';\nconsole.log('body');")
    assert [row[3:5] for row in rows(output) if row[-1] == "body"] == [["microtask", "module"]]


def shown_after(suite, step_text, keys=()):
    """The page's markup, opened at a step, once these keys have been pressed."""
    explain(suite, EVERY_QUEUE, "--html", "a.html")
    page = suite.root / "a.html"
    number = 1 + [step["text"] for step in steps_of(page)].index(step_text)
    press = "(key) => document.dispatchEvent(new KeyboardEvent('keydown', { key }))"
    page.write_text(f"{page.read_text()}<script>{json.dumps(keys)}.forEach({press})</script>")
    flags = ["--headless", "--no-sandbox", "--dump-dom", f"--user-data-dir={suite.root}/browser"]
    command = ["chromium", *flags, f"{page.as_uri()}#{number}"]
    return subprocess.run(command, capture_output=True, text=True, timeout=120).stdout


def items(shown, panel):
    return re.findall(r"<li[^>]*>(.*?)</li>", re.search(f'id="{panel}">(.*?)</ul>', shown)[1])


@needs_chromium
def test_the_page_shows_the_queues_at_a_step(suite):
    shown = shown_after(suite, "tick\n")
    assert items(shown, "stack") == ["&lt;anonymous&gt; (a.js:6)", "#2 tick"]
    assert items(shown, "tick") == []
    assert items(shown, "microtask") == ["then from a.js:5", "await or inner job"]


@needs_chromium
def test_keys_move_through_the_page(suite):
    shown = shown_after(suite, "tick\n", ["Home", "n", "N", "n", "P", "ArrowRight"])
    assert re.search(r'id="caption"[^>]*>Prints: then', shown)


def test_bad_calls_name_their_cause(suite):
    (suite.root / "a.js").write_text("")
    assert "cannot read missing.js" in suite.refusal("explain", "missing.js")
    assert "only native loops" in suite.refusal("explain", "a.js", "--target", "node")
    assert "overwrite the script" in suite.refusal("explain", "a.js", "--html", "a.js")
    assert "there is no folder" in suite.refusal("explain", "a.js", "--html", "no/a.html")


class Traced(Target):
    def run(self, script, env=None, timeout_s=10, keep=False):
        outcome, events = run_traced(loop_target(self.name, self.loop), script, env, timeout_s)
        assert replay(events).rows
        return outcome


def test_tracing_changes_no_order_in_the_whole_corpus():
    cases = load_cases()
    expected = Reference().expectations(cases, find_profile(None)).traces
    target, judge = Traced("refloop", (), "refloop"), Judge(timeout_s=60)

    def judge_case(case):
        return judge.case(target, case, expected[case.id])

    with in_parallel(judge_case, cases, default_jobs()) as results:
        assert [one for one in results if one.verdict not in ("pass", "inconclusive")] == []
