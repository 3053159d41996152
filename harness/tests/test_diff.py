import shutil
from pathlib import Path


def test_diff_shows_where_a_target_parts_from_node(suite):
    (suite.root / "helper.js").write_text("exports.first = 'tick';")
    (suite.root / "script.js").write_text(
        "console.log('start');\nPromise.resolve().then(() => console.log('promise'));\n"
        "process.nextTick(() => console.log(require('./helper').first));\n"
    )
    wrong = suite.runtime("printf '%s\\n' start promise tick")
    finished = suite.call("diff", "script.js", "--target", "node", "--command", wrong)
    assert finished.returncode == 1
    for part in (
        "one trace in 40 runs",
        "node matches Node",
        "runtime differs from Node at line 2",
    ):
        assert part in finished.stdout


def test_diff_says_when_node_is_racy_and_blames_only_what_is_forced(suite):
    (suite.root / "script.cjs").write_text(
        "console.log('start');\nsetTimeout(() => console.log('a'));\n"
        "setImmediate(() => console.log('b'));\n"
    )
    arguments = ["diff", "script.cjs"]
    for name, lines in {"one": "start a b", "other": "start b a", "wrong": "a start b"}.items():
        arguments += ["--command", suite.runtime(f"printf '%s\\n' {lines}", name=name)]
    finished = suite.call(*arguments)
    assert "Node itself is racy" in finished.stdout
    assert finished.stdout.count("matches one of those orders") == 2
    assert "wrong differs from Node at line 1" in finished.stdout


def test_diff_needs_a_script_that_ends_on_node(suite):
    assert "cannot read absent.js" in suite.refusal("diff", "absent.js", "--target", "node")
    (suite.root / "endless.js").write_text("setInterval(() => {}, 1000);")
    message = suite.refusal("diff", "endless.js", "--target", "node", "--timeout", "0.2")
    assert "Node did not end in time" in message


def test_a_linked_script_gets_the_noise_too(suite):
    suite.shorten_rounds(12)
    shutil.copy(Path(__file__).parent / "racy" / "15-then-5.cjs", suite.root)
    (suite.root / "link.cjs").symlink_to("15-then-5.cjs")
    finished = suite.call("diff", "link.cjs", "--target", "node")
    assert "Node itself is racy" in finished.stdout


def test_diff_gives_no_verdict_where_it_judged_nothing(suite):
    suite.shorten_rounds()
    assert "not a regular file" in suite.refusal("diff", "/dev/null", "--target", "node")
    (suite.root / "script.js").write_text("console.log('a'); if (false) process.exitCode = 75;")
    for body, cause in (("exit 75", "not judged on runtime"), ("no-such-runtime", "cannot start")):
        assert cause in suite.refusal("diff", "script.js", "--command", suite.runtime(body))


def test_diff_gives_no_verdict_where_both_sides_die_at_once(suite):
    suite.shorten_rounds()
    (suite.root / "script.js").write_text("require('absent'); console.log('a');")
    message = suite.refusal("diff", "script.js", "--command", suite.runtime("exit 1"))
    assert "fails before it prints" in message


def test_a_script_gets_its_arguments_and_a_copy_of_the_files_that_it_names(suite):
    suite.shorten_rounds()
    (suite.root / "data.txt").write_text("given")
    (suite.root / "other é.txt").write_text("named")
    (suite.root / "script.js").write_text(
        "const fs = require('fs');\n"
        "console.log(`${fs.readFileSync('./data.txt')} ${fs.readFileSync(process.argv[2])}`);\n"
        "fs.writeFileSync('./data.txt', 'spoilt');\n"
    )
    command = suite.runtime('echo "$(cat data.txt) named"; [ "$2" = "other é.txt" ]')
    finished = suite.call("diff", "script.js", "--command", command, "--", "other é.txt")
    assert (finished.returncode, "runtime matches Node" in finished.stdout) == (0, True)
    assert (suite.root / "data.txt").read_text() == "given"


def test_a_script_runs_in_the_folder_that_is_asked_for(suite):
    suite.shorten_rounds()
    (suite.root / "script.js").write_text("console.log(require('path').basename(process.cwd()));")
    command = suite.runtime('[ "$(pwd)" = "$here/cases" ] && echo cases')
    assert suite.call("diff", "script.js", "--command", command, "--cwd", "cases").returncode == 0
