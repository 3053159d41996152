"""No subject may pass by being broken, stall the run or spoil a report."""

import os
import resource
import signal
import subprocess
import time
from functools import partial

import pytest
from junitparser import JUnitXml

from loopcheck.oracle.profiles import find_profile
from loopcheck.processes.process import run_process
from loopcheck.runs.execute import execute
from loopcheck.runs.judge import Judge
from loopcheck.runs.plan import make_plan
from loopcheck.subjects.targets import Target

HANG = 'echo $$ >> "$here/pids"; exec sleep 600'
CHILDREN = """
sleep 600 & echo $! >> "$here/pids"
setsid sh -c 'echo $$ >> "$0/pids"; touch gone; exec sleep 600' "$here" &
setsid env -i sh -c 'echo $$ >> "$0/pids"; touch far; cd /; exec sleep 600' "$here" &
until [ -e gone ] && [ -e far ]; do sleep 0.01; done
"""


@pytest.mark.parametrize(
    ("body", "verdict", "cause"),
    [
        (":", "fail", "no-output"),
        ("trace | head -c -1", "fail", "output"),
        ("trace; kill -SEGV $$", "crash", None),
        ("trace; kill -KILL 0", "crash", None),
        ("exec yes", "fail", "flood"),
        ("trace; exec yes >&2", "fail", "flood"),
        ("head -c 2000000 /dev/zero; exec sleep 600", "fail", "flood"),
    ],
)
def test_a_broken_subject_gets_its_verdict_without_waiting(suite, body, verdict, cause):
    suite.add("a")
    finished = suite.run(body, "--timeout", "600")
    result = suite.results()["a"]
    assert (finished.returncode, result["verdict"], result.get("cause")) == (1, verdict, cause)
    assert len(finished.stdout) + (suite.root / "run.json").stat().st_size < 20_000


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("echo wrong; trace > /dev/stdout", "fail"),
        ("echo bad; trace 1<> /dev/stdout", "fail"),
        ("echo one > /dev/stdout; echo two > /dev/stdout", "pass"),
        ("exec yes > /dev/stdout", "fail"),
    ],
)
def test_opening_standard_output_anew_erases_nothing(suite, body, verdict):
    suite.add("a")
    suite.run(body)
    assert suite.verdicts() == {"a": verdict}


def test_a_folder_that_its_owner_may_not_enter_is_removed(suite):
    suite.add("a")
    # Root enters any folder, unless it gives up that right.
    start = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.getuid() == 0)
    body = "mkdir -p shut/inner; touch shut/inner/file; chmod 0 shut/inner shut; trace"
    assert suite.run(body, through=start, env={"TMPDIR": suite.root}).returncode == 0
    assert not list(suite.root.glob("loopcheck-*"))


@pytest.mark.parametrize("litter", [":", "touch left", "chmod 500 .", 'rm "$case"; rmdir "$PWD"'])
def test_each_case_gets_a_clean_folder_of_its_own(suite, litter):
    for name in "abc":
        suite.add(name)
    look = 'echo "$(pwd) $(ls -A | wc -l) $(stat -c %a .)" >> "$here/folders"'
    assert suite.run(f"{look}; trace; {litter}", "--jobs", "1").returncode == 0
    folders = [line.split() for line in (suite.root / "folders").read_text().splitlines()]
    assert len({folder for folder, *_ in folders}) == 3
    assert {(files, mode) for _, files, mode in folders} == {("1", folders[0][2])}


def test_death_by_the_recorded_signal_is_a_pass(suite):
    suite.add("a", status=-signal.SIGTERM)
    assert suite.run("trace; kill -TERM $$").returncode == 0


def test_a_hang_that_ignores_sigterm_is_killed_with_its_children(suite):
    suite.add("a")
    body = f"trap '' TERM; sleep 600 & echo $! >> \"$here/pids\"; trace; {HANG}"
    suite.briefly(
        lambda timeout: suite.run(body, "--timeout", timeout),
        lambda _: suite.results()["a"]["trace"],
    )
    assert suite.verdicts() == {"a": "hang"}
    assert suite.survivors() == []


def test_children_left_behind_are_ended(suite):
    suite.add("a")
    suite.add("b")
    # The second case lists the first one's children that are still there.
    earlier = (
        'for pid in $(head -n 3 "$here/pids"); do readlink /proc/$pid/cwd | grep loopcheck; done'
    )
    suite.run(f'[ -e "$here/pids" ] && {earlier}\n{CHILDREN}trace', "--jobs", "1")
    assert suite.verdicts() == {"a": "pass", "b": "pass"}
    assert (len(suite.pids()), suite.survivors()) == (6, [])


def test_orphans_that_end_by_themselves_do_not_pile_up(suite):
    suite.add("a")
    suite.add("b")
    # The orphan leaves its group, and is a zombie before its case ends.
    leave = """(setsid sh -c 'echo $$ > "$0/pids"' "$here" &)
        until grep -qs ') Z ' "/proc/$(cat "$here/pids")/stat"; do sleep 0.01; done"""
    await_reaping = 'while [ -e "/proc/$(cat "$here/pids")" ]; do sleep 0.01; done'
    body = f"case $case in */a.cjs) {leave};; *) {await_reaping};; esac; trace"
    suite.run(body, "--jobs", "1", "--timeout", "60")
    assert suite.verdicts() == {"a": "pass", "b": "pass"}


def test_a_subject_that_never_ends_is_given_up_on(suite, capsys):
    for number in range(40):
        suite.add(f"case-{number}")
    plan = make_plan([Target("stuck", ("sleep", "600"))], find_profile(), suite.cases)
    results = []
    execute(plan, Judge(timeout_s=0.05), 2, lambda result: not results.append(result), True)
    assert {result.verdict for result in results} == {"hang"}
    assert len(results) < 40
    assert "giving up on stuck" in capsys.readouterr().err


def test_a_cpu_limit_ends_a_spin_and_spares_a_wait():
    def ending(code):
        return run_process(["sh", "-c", code], timeout_s=600, cpu_limit_s=0.1).ending

    assert (ending("while :; do :; done"), ending("sleep 0.2")) == ("timeout", "exit")


def test_a_subject_reads_nothing_from_standard_input(suite):
    suite.add("a")
    arguments = ["run", "--cases", "cases", "--command", suite.runtime("cat; trace")]
    with suite.start(*arguments, stdin=subprocess.PIPE) as process:
        assert process.wait(timeout=120) == 0


def test_markup_control_bytes_and_invalid_utf8_stay_text(suite):
    suite.add("a")
    text = r"'</failure>]]><b>\033[2J\000\r\377\357\277\277\n```\n::error::x | y is not defined\n'"
    reports = ["--junit", "run.xml", "--summary", "run.md", "--expect", "known.toml"]
    (suite.root / "known.toml").write_text("format = 1\n")
    finished = suite.run(f"printf {text}; printf {text} >&2", *reports)
    escaped = r"</failure>]]><b>\x1b[2J\x00\r\xff\uffff"
    assert escaped in finished.stdout
    assert not any(line.lstrip().startswith("::") for line in finished.stdout.splitlines())
    [[case]] = JUnitXml.fromfile(str(suite.root / "run.xml"))
    assert escaped in case.result[0].text
    summary = (suite.root / "run.md").read_text()
    assert "<b>" not in "".join(summary.split("````")[::2])
    assert r"x \| y" in summary
    assert suite.run(f"printf {text}", *reports, "--update-expect").returncode == 0
    assert suite.run(f"printf {text}", *reports).returncode == 0


@pytest.mark.parametrize("request_to_end", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_ends_its_children_and_keeps_its_verdicts(suite, request_to_end):
    for name in "abc":
        suite.add(name)
    command = suite.runtime(f"case $case in */a.cjs) trace;; *) {CHILDREN} {HANG};; esac")
    arguments = ["--command", command, "--json", "run.json", "--jobs", "1", "--timeout", "600"]
    process = suite.start("run", "--cases", "cases", *arguments)
    suite.pids(at_least=4)
    process.send_signal(request_to_end)
    stdout, _ = process.communicate(timeout=120)
    assert (process.returncode, suite.survivors()) == (130, [])
    assert (suite.document()["complete"], suite.verdicts()) == (False, {"a": "pass"})
    assert "INCOMPLETE" in stdout


def test_a_kill_leaves_the_earlier_result_whole_and_no_daemon_or_scratch(suite):
    suite.add("a")
    (suite.root / "run.json").write_text("earlier")
    arguments = ["--command", suite.runtime(f"{CHILDREN}{HANG}"), "--timeout", "600"]
    process = suite.start(
        "run", "--cases", "cases", *arguments, "--json", "run.json", env={"TMPDIR": suite.root}
    )
    suite.pids(at_least=4)
    process.kill()
    process.communicate()
    deadline = time.monotonic() + 120
    while suite.survivors() or list(suite.root.glob("loopcheck-*")):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert (suite.root / "run.json").read_text() == "earlier"


def test_a_full_disk_leaves_the_earlier_result_whole(suite):
    suite.add("a")
    (suite.root / "run.json").write_text("earlier")
    no_room = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (300, 300))
    finished = suite.run("trace", preexec_fn=no_room)
    assert (finished.returncode, (suite.root / "run.json").read_text()) == (2, "earlier")
    assert "cannot write run.json" in finished.stderr
    assert "1 passed" in finished.stdout
    assert not list(suite.root.glob(".*"))


@pytest.mark.parametrize("then", ["exit 1", "trace"])
def test_a_full_scratch_disk_ends_the_run_and_keeps_the_verdicts_so_far(suite, then):
    for name in "abc":
        suite.add(name)
    (disk := suite.root / "small disk").mkdir()
    mount = 'mount -t tmpfs -o size=64k none "$0" && exec "$@"'
    through = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk]
    if subprocess.run([*through, "true"]).returncode:
        pytest.skip("this system allows no mount namespace")
    # It keeps its own script's page in use, too.
    fill = 'ln "$case" ../kept; cat /dev/zero > ../filler 2> /dev/null'
    body = f"case $case in */b.cjs) {fill}; {then};; *) trace; esac"
    finished = suite.run(body, "--jobs", "1", through=through, env={"TMPDIR": disk})
    assert (finished.returncode, str(disk) in finished.stderr) == (2, True)
    assert ({*suite.verdicts().values()}, suite.document()["complete"]) == ({"pass"}, False)
