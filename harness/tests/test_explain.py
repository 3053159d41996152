import json
import os
import re
import shutil
import subprocess
import zlib

import pytest

from loopcheck import layout
from loopcheck.corpus.cases import load_cases
from loopcheck.explain import hosts
from loopcheck.explain.events import read_events
from loopcheck.explain.replay import replay
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.reference import Reference
from loopcheck.processes.parallel import default_jobs, in_parallel
from loopcheck.runs.judge import Judge
from loopcheck.subjects.targets import Target, open_targets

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
LOOPJS = ("--target", "epoll")

on_both_hosts = pytest.mark.parametrize("host", [(), LOOPJS], ids=["node", "loopjs"])
needs_chromium = pytest.mark.skipif(
    not shutil.which("chromium"), reason="Chromium is not installed"
)


def explain(suite, code, *arguments):
    (suite.root / "a.js").write_text(code)
    finished = suite.call("explain", "a.js", "--timeout", "120", *arguments)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def explain_endless(suite, code, ending, *arguments):
    (suite.root / "a.js").write_text(code)
    finished = suite.briefly(
        lambda timeout: suite.call("explain", "a.js", "--timeout", timeout, *arguments),
        lambda finished: ending in finished.stdout,
    )
    assert (finished.returncode, ending in finished.stdout) == (0, True), finished
    return finished.stdout


def rows(output):
    return [re.split(r"  +", line) for line in output.splitlines() if line[:1].isdigit()]


def steps_of(page):
    return json.loads(re.search(r'id="story"[^>]*>(.*?)</script>', page.read_text())[1])["steps"]


@pytest.mark.parametrize(
    ("host", "resumed", "ran_on"),
    [
        ((), ["await", "a.js:8 by #1"], "real Node, over refloop (node+epoll)"),
        (("--target", "node"), ["await", "a.js:8 by #1"], "real Node, over its own libuv"),
        (
            ("--target", "libuv"),
            ["await or inner job", "before a.js:9 by #1"],
            "loopjs, over libuv",
        ),
    ],
)
def test_each_callback_has_its_turn_phase_queue_origin_and_output(suite, host, resumed, ran_on):
    output = explain(suite, EVERY_QUEUE, *host)
    assert rows(output) == [
        ["1", "0", "entry", "script"],
        ["2", "0", "entry", "tick", "tick", "a.js:6 by #1", "tick"],
        ["3", "0", "entry", "microtask", "then", "a.js:5 by #1", "then"],
        ["4", "0", "entry", "microtask", *resumed, "await"],
        ["5", "0", "timers", "timer", "1 ms timer", "a.js:1 by #1", "timer"],
        ["6", "1", "check", "immediate", "immediate", "a.js:3 by #5", "immediate"],
    ]
    assert f"It ran on {ran_on}." in output
    assert "poll cannot block: the immediate from a.js:3 is waiting" in output
    assert "The last to keep it alive: immediate from a.js:3" in output
    assert "without keeping the loop alive:\n  1000000 ms interval from a.js:11" in output


def test_without_a_suitable_node_it_runs_on_loopjs_and_says_so(suite, monkeypatch):
    for folder in ("bin", "lib/loopcheck"):
        (suite.root / "build" / folder).parent.mkdir(parents=True, exist_ok=True)
        (suite.root / "build" / folder).symlink_to(layout.build() / folder)
    monkeypatch.setenv("LOOPCHECK_BUILD", str(suite.root / "build"))
    assert "It ran on loopjs, over refloop." in explain(suite, "console.log(1);")


@on_both_hosts
def test_a_job_names_the_callback_that_queued_it_and_the_line_that_gave_it(suite, host):
    code = """const { promise, resolve } = Promise.withResolvers();
      promise.then(() => {})
        .then(() => console.log('second'));
      setImmediate(resolve);"""
    origins = [row[5] for row in rows(explain(suite, code, *host))[1:]]
    assert origins == ["a.js:4 by #1", "a.js:2 by #2", "a.js:3 by #3"]


RETURNS_A_PROMISE = """async function save() { return Promise.resolve(); }
  (async () => {
    await save();
    console.log('saved');
  })();"""


def test_the_jobs_that_delay_an_await_are_shown_and_named(suite):
    output = explain(suite, RETURNS_A_PROMISE)
    assert [row[4:6] for row in rows(output)[1:]] == [
        ["adoption: subscribe", "a.js:1 by #1"],
        ["adoption: settle", "a.js:1 by #2"],
        ["await", "a.js:3 by #3"],
    ]
    assert "That takes two microtasks" in output


def test_loopjs_shows_the_jobs_that_delay_an_await(suite):
    causes = [
        row[5].rpartition(" ")[2] for row in rows(explain(suite, RETURNS_A_PROMISE, *LOOPJS))[1:]
    ]
    assert causes == ["#1", "#2", "#3"]


@on_both_hosts
def test_a_handler_that_is_passed_over_still_has_a_row(suite, host):
    code = "Promise.reject(1).then(() => {})\n.catch(() => {})\n.catch(() => {});"
    assert [row[4:6] for row in rows(explain(suite, code, *host))[1:]] == [
        ["then (skipped)", "a.js:1 by #1"],
        ["catch", "a.js:2 by #2"],
        ["catch (skipped)", "a.js:3 by #3"],
    ]


def test_an_await_that_never_resumes_is_named(suite):
    code = "const never = new Promise(() => {});\nasync function main() {\nawait never;\n}\nmain();"
    output = explain(suite, code)
    assert "await at a.js:3 in main(), for the promise from a.js:1, which never settled" in output
    assert "A pending promise or an event listener does not keep the loop alive." in output


@on_both_hosts
@pytest.mark.parametrize(
    "call", ["readFile(__filename, () => {})", "promises.readFile(__filename)"]
)
def test_each_step_of_a_file_read_is_named_and_goes_back_to_its_line(suite, host, call):
    found = rows(explain(suite, f"\nrequire('fs').{call};", *host))
    steps = [(row[2], row[4], row[5]) for row in found if row[3:4] == ["io"]]
    calls = enumerate(["open", "fstat", "read", "close"], start=1)
    assert steps == [("poll", f"readFile: {call}", f"a.js:2 by #{cause}") for cause, call in calls]


@on_both_hosts
def test_a_delay_that_became_one_millisecond_is_explained(suite, host):
    output = explain(suite, "setTimeout(() => {}, 1);\nsetTimeout(() => {}, 0);", *host)
    assert re.findall(r"The delay of .* became 1 ms", output) == [
        "The delay of 0 at a.js:2 became 1 ms"
    ]


@on_both_hosts
def test_a_line_in_a_library_names_its_package(suite, host):
    package = suite.root / "node_modules/@scope/later"
    package.mkdir(parents=True)
    (package / "index.js").write_text("module.exports = (call) => setImmediate(call);")
    output = explain(suite, "require('@scope/later')(() => {});", *host)
    assert rows(output)[1][5] == "index.js:1 in @scope/later by #1"


@on_both_hosts
def test_a_time_out_shows_what_kept_the_loop_alive_and_what_ends_the_wait(suite, host):
    code = """require('net').createServer().listen(0, '127.0.0.1');
      setTimeout(() => {}, 2e6);
      clearTimeout(setTimeout(() => {}, 6000));"""
    output = explain_endless(
        suite, code, "ran out of time and was stopped in the poll phase", *host
    )
    assert "until the old deadline of the 6000 ms timer from a.js:3, which was cleared" in output
    alive = output.partition("Keeping the loop alive:\n")[2].splitlines()
    assert sorted(alive) == ["  2000000 ms timer from a.js:2", "  TCP server from a.js:1"]


def test_an_endless_await_loop_is_blamed_and_not_the_timer_that_it_starves(suite):
    code = "setTimeout(() => {}, 5);\n(async () => { for (;;) await null; })();"
    output = explain_endless(suite, code, "The loop was starved")
    assert re.search(r"no microtasks are left, and these kept coming:\n  await from a.js:2", output)
    assert "Starved meanwhile:\n  5 ms timer from a.js:1" in output
    assert "Keeping the loop alive" not in output


@on_both_hosts
def test_an_accepted_socket_goes_back_to_its_listener(suite, host):
    code = """const net = require('net');
      const server = net.createServer((s) => s.resume().on('close', () => console.log('gone')));
      server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').end());
      server.on('connection', () => server.close());"""
    output = explain(suite, code, *host)
    (row,) = [row for row in rows(output) if row[-1] == "gone"]
    assert row[2:6] == ["close", "io", "TCP socket close", "a.js:3"]
    assert "Left waiting" not in output


def test_a_long_run_is_cut_and_says_so(suite):
    code = "let left = 1e5; (function again() { if (left--) process.nextTick(again); })();"
    output = explain(suite, code, *LOOPJS)
    assert "The record reached its limit" in output
    assert len(rows(output)) == 240


@on_both_hosts
@pytest.mark.parametrize(
    ("failure", "kind"),
    [
        ("setImmediate(() => { throw new Error('no'); });", "uncaught exception"),
        ("Promise.reject(new Error('no'));", "unhandled rejection"),
    ],
)
def test_a_crash_names_its_error(suite, host, failure, kind):
    output = explain(suite, f"setTimeout(() => {{}}, 1e6);\n{failure}", *host)
    assert output.endswith(
        f"exit status 1.\nIt died of an {kind} from a.js:2: Error: no\n"
        "Keeping the loop alive until then:\n  1000000 ms timer from a.js:1\n"
    )


def test_a_syntax_error_has_its_line(suite):
    assert "exception from a.js:2: SyntaxError" in explain(suite, "f();\nconst = 1;")


@on_both_hosts
def test_a_script_gets_its_files_folder_and_arguments(suite, host):
    (suite.root / "data.txt").write_text("here")
    (suite.root / "other").mkdir()
    (suite.root / "other/data.txt").write_text("there")
    code = "console.log(require('fs').readFileSync('./data.txt', 'utf8'), process.argv[2]);"
    assert rows(explain(suite, code, *host, "--", "--all"))[0][-1] == "here --all"
    assert rows(explain(suite, code, *host, "--cwd", "other"))[0][-1] == "there undefined"


def test_the_script_its_workers_and_its_children_do_not_see_the_tracer(suite):
    code = """const { Worker } = require('worker_threads');
      const child = require('child_process').execFileSync(process.execPath, ['-p', '1 + 1']);
      console.log(Promise.resolve(1), process.execArgv, String(child).trim());
      new Worker('setTimeout(() => {}, 1)', { eval: true }).on('exit', console.log);"""
    found = rows(explain(suite, code))
    assert found[0][-1] == "Promise { 1 } [] 2"
    # The worker's ports close before its exit event or after it, as the two threads happen to run.
    assert [row[-1] for row in found].count("0") == 1


@on_both_hosts
def test_output_stays_text_in_the_terminal_and_the_page(suite, host):
    code = f"console.log('{MARKUP}\\x1b[2J'); process.stdout.write(Uint8Array.of(255, 92, 120));"
    output = explain(suite, code, *host, "--html", "a.html")
    assert f"{MARKUP}\\x1b[2J" in output
    page = suite.root / "a.html"
    assert "<img" not in page.read_text()
    texts = [step["text"] for step in steps_of(page) if step["kind"] == "print"]
    assert texts == [f"{MARKUP}\\x1b[2J\n", "\ufffd\\x"]


@on_both_hosts
def test_a_line_is_shown_whole_however_it_was_written_or_says_what_is_missing(suite, host):
    code = """for (const part of ['one ', 'line\\n']) process.stdout.write(part);
      console.log('x'.repeat(20_000));"""
    output = explain(suite, code, *host)
    assert rows(output)[0][-1] == "one line"
    assert "x [and 3617 more bytes]" in output


@on_both_hosts
def test_the_body_of_an_es_module_is_named(suite, host):
    output = explain(suite, "import 'node:os';\nconsole.log('body');", *host)
    assert [row[3:5] for row in rows(output) if row[-1] == "body"] == [["microtask", "module"]]


def shown_after(suite, step_text, keys=(), code=EVERY_QUEUE):
    """The page's markup, opened at a step, once these keys have been pressed."""
    explain(suite, code, "--html", "a.html")
    page = suite.root / "a.html"
    number = 1 + [step["text"] for step in steps_of(page)].index(step_text)
    press = "(key) => document.dispatchEvent(new KeyboardEvent('keydown', { key }))"
    driver = f"{json.dumps(keys)}.forEach({press}); document.body.dataset.address = location.hash;"
    page.write_text(f"{page.read_text()}<script>{driver}</script>")
    flags = ["--headless", "--no-sandbox", "--dump-dom", f"--user-data-dir={suite.root}/browser"]
    command = ["chromium", *flags, "--host-resolver-rules=MAP * ~NOTFOUND"]
    command.append(f"{page.as_uri()}#{number}")
    return subprocess.run(command, capture_output=True, text=True, timeout=120).stdout


def items(shown, panel):
    return re.findall(r"<li[^>]*>(.*?)</li>", re.search(f'id="{panel}">(.*?)</ul>', shown)[1])


@needs_chromium
def test_the_page_shows_the_queues_at_a_step_and_the_order_of_the_phases(suite):
    shown = shown_after(suite, "tick\n")
    assert items(shown, "stack") == ["&lt;anonymous&gt; (a.js:6)", "#2 tick"]
    assert items(shown, "tick") == []
    assert items(shown, "microtask") == ["then from a.js:5", "await from a.js:8"]
    assert "in this order: pending, poll, check, close, timers" in shown


@needs_chromium
def test_keys_move_through_the_page_and_the_address_follows(suite):
    shown = shown_after(suite, "tick\n", ["Home", "n", "N", "n", "P", "ArrowRight"])
    assert re.search(r'id="caption"[^>]*>Prints: then', shown)
    number = 1 + [step["text"] for step in steps_of(suite.root / "a.html")].index("then\n")
    assert f'data-address="#{number}"' in shown


@needs_chromium
def test_the_page_lists_the_next_timer_first(suite):
    code = """for (let count = 0; count < 20; count++) setTimeout(() => {}, 1e7).unref();
      setTimeout(() => {}, 1e6).unref();
      console.log('armed');"""
    timers = items(shown_after(suite, "armed\n", code=code), "timer")
    assert (timers[0], timers[-1]) == ("1000000 ms timer from a.js:2 (unreferenced)", "and 9 more")


def test_a_script_may_be_in_a_legacy_encoding_as_on_node(suite):
    (suite.root / "a.js").write_text("console.log('ran'); // café", encoding="latin-1")
    assert rows(suite.call("explain", "a.js", *LOOPJS).stdout)[0][-1] == "ran"


def test_bad_calls_name_their_cause(suite):
    (suite.root / "a.js").write_text("")
    assert "cannot read missing.js" in suite.refusal("explain", "missing.js")
    assert "give one of" in suite.refusal("explain", "a.js", "--target", "node", "--adapter", "a")
    assert "overwrite the script" in suite.refusal("explain", "a.js", "--html", "a.js")
    assert "there is no folder" in suite.refusal("explain", "a.js", "--html", "no/a.html")


def start_of_record(path):
    """A few cases have a hundred thousand callbacks, which take seconds to replay."""
    os.truncate(path, min(path.stat().st_size, 1 << 18))
    return read_events(path)


# Node takes twenty times as long to start. A case stays in the sample when others are added.
@pytest.mark.parametrize(("name", "one_in"), [("epoll", 3), ("node+epoll", 24)])
def test_tracing_changes_no_order_in_a_sample_of_the_corpus(monkeypatch, name, one_in):
    monkeypatch.setattr(hosts, "read_events", start_of_record)
    cases = [case for case in load_cases() if zlib.crc32(case.id.encode()) % one_in == 0]
    expected = Reference().expectations(cases, find_profile(None)).traces

    with open_targets([name]) as (plain,):

        class Traced(Target):
            def run(self, script, env=None, timeout_s=10, keep=False):
                run = hosts.run_traced(plain, script, env, timeout_s)
                assert replay(run.events).rows
                return run.outcome

        target, judge = Traced(name, plain.command, lacks=plain.lacks), Judge(timeout_s=60)

        def judge_case(case):
            return judge.case(target, case, expected[case.id])

        fine = ("pass", "inconclusive", "unsupported")
        with in_parallel(judge_case, cases, default_jobs()) as results:
            assert [one for one in results if one.verdict not in fine] == []
