"""A wrong call or a broken set-up gives status 2 and names the cause."""

import pytest

from loopcheck import __version__


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--target", "epol"], "unknown target 'epol'; the targets are epoll,"),
        (["--filter", "nothing/*"], "no case matches the filter 'nothing/*'"),
        (["--tier", "gold"], "unknown tier 'gold'"),
        (["--tier", "quirk"], "none of the chosen cases is in the tier quirk"),
        (["--without", "magic"], "unknown feature 'magic'"),
        (["--profile", "node-9"], "unknown profile 'node-9'"),
        (["--profile", "node-22"], "a has no recording"),
        (["--shard", "3/2"], "--shard takes I/N"),
        (["--shard", "2/2"], "shard 2/2 is empty"),
        (["--jobs", "0"], "--jobs"),
        (["--timeout", "0"], "--timeout"),
        (["--cases", "absent"], "absent is not a folder"),
        (["--expect", "absent.toml"], "cannot read absent.toml"),
        (["--update-expect"], "needs --expect"),
        (["--json", "absent/run.json"], "there is no folder absent"),
        (["--junit", "cases"], "it is a folder"),
        (["--json", "out", "--junit", "out"], "named by two options"),
        (["--adapter", "absent.so"], "the adapter absent.so is not a file"),
        (["--command", "no-such-runtime {}"], "cannot start no-such-runtime: it was not found"),
        (["--command", "cases/a.cjs {}"], "it is not an executable file"),
        (["--command", "sh"], "the command needs {}"),
        (["--command", "sh '{}"], "cannot split"),
    ],
)
def test_a_wrong_option_is_refused_before_anything_runs(suite, arguments, cause):
    suite.add("a")
    command = suite.runtime('touch "$here/ran"')
    assert cause in suite.refusal("run", "--cases", "cases", "--command", command, *arguments)
    assert not (suite.root / "ran").exists()


@pytest.mark.parametrize(
    "program",
    [
        "#!/no/such/shell\n",
        "#!/usr/bin/env no-such-shell\n",
        "\x7fELF",
        "#!/bin/sh\nno-such-runtime",
    ],
)
def test_a_command_that_cannot_start_is_one_error(suite, program):
    suite.add("a")
    command = suite.runtime()
    (suite.root / "runtime").write_text(program)
    assert "cannot start" in suite.refusal("run", "--cases", "cases", "--command", command)


def test_a_subjects_words_in_an_error_are_no_command_to_a_ci_runner(suite):
    suite.add("a")
    command = suite.runtime(r"printf 'x: not found\n::error::x\n' >&2; exit 127")
    assert "\n\\::error::x" in suite.refusal("run", "--cases", "cases", "--command", command)


def test_a_missing_runtime_comes_with_its_install_command(suite):
    env = {"PATH": "/nowhere", "LOOPCHECK_RUNTIMES": "/nowhere"}
    message = suite.refusal("run", "--target", "bun", env=env)
    assert "npm install --global --prefix /nowhere/bun bun@" in message


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("a.cjs", "one", "uno", "the recording of a is stale"),
        ("a.cjs", "// tier", "// tear", "a.cjs: malformed header: unknown key 'tear'"),
        ("reference/node-24/a.json", "24.16.0", "24.8.0", "the recording of a is stale"),
        ("reference/node-24/a.json", "]\n}", "", "a.json is truncated"),
        ("reference/node-24/a.json", '"status"', '"state"', "a.json is damaged"),
        ("reference/node-24/a.json", '"format": 1', '"format": 2', "has format 2"),
    ],
)
def test_a_spoilt_case_or_recording_is_named(suite, file, old, new, cause):
    suite.add("a")
    path = suite.cases / file
    path.write_text(path.read_text().replace(old, new))
    assert cause in suite.refusal("run", "--cases", "cases", "--command", suite.runtime())


def test_version_and_help(suite):
    assert suite.call("--version").stdout == f"loopcheck {__version__}\n"
    assert "Join the shards" in suite.call("--help").stdout
    assert "No such command 'rum'" in suite.refusal("rum")
