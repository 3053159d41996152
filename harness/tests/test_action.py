"""The GitHub Action, as far as it can be tried without GitHub."""

import os
import shutil
import subprocess
import sys

from loopcheck import layout

ACTION = layout.ROOT / "harness" / "action"


def step(suite, results, **inputs):
    """Runs the action's main step, on a stand-in for the checkout that builds nothing."""
    launcher = suite.root / "loopcheck"
    launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" -P -m loopcheck "$@"\n')
    launcher.chmod(0o755)
    (suite.root / results).mkdir(parents=True, exist_ok=True)
    env = {
        **os.environ,
        "PYTHONPATH": layout.PACKAGE.parent,
        "GITHUB_ACTION_PATH": suite.root,
        "GITHUB_STEP_SUMMARY": suite.root / results / "step.md",
        "RESULTS": suite.root / results,
    }
    return subprocess.run(
        [ACTION / "run"], cwd=suite.root, env=env | inputs, check=False
    ).returncode


def test_shards_and_their_merge_write_a_job_summary(suite):
    for name in "abc":
        suite.add(name)
    (suite.root / "known failures.toml").write_text('[failures]\na = "Ours."\n')
    inputs = {
        "COMMAND": suite.runtime("case $case in */c.cjs) trace; esac"),
        "EXPECT": "known failures.toml",
        "ARGUMENTS": "--cases=cases\n\n--tier\nstable\n",
    }
    statuses = [
        step(suite, f"all/shards/{index}", SHARD=f"{index}/2", **inputs) for index in (1, 2)
    ]
    assert [*statuses, step(suite, "all", MERGE="true")] == [0, 1, 1]
    assert "1 passed, 1 failed, 1 failed as known" in (suite.root / "all" / "step.md").read_text()


def test_the_cache_is_keyed_by_what_the_subject_needs(tmp_path):
    for name in ("cmake", "impl", "bench", "cases/native", "harness"):
        (tmp_path / name).mkdir(parents=True)
    shutil.copytree(layout.ROOT / "scripts", tmp_path / "scripts")
    for name in ("environment.yml", "CMakeLists.txt", "CMakePresets.json"):
        shutil.copy(layout.ROOT / name, tmp_path)

    def outputs(only_command):
        env = {**os.environ, "GITHUB_ACTION_PATH": tmp_path, "ONLY_COMMAND": only_command}
        printed = subprocess.check_output([ACTION / "cache-key"], env=env, text=True)
        return dict(line.split("=", 1) for line in printed.splitlines() if "=" in line)

    light, native = outputs("true"), outputs("false")
    assert (light["part"], "build" in light) == ("harness", False)
    assert (native["part"], native["build"]) == ("peers", str(tmp_path / "build"))
    (tmp_path / "impl" / "new.cpp").touch()
    assert outputs("true") == light
    assert outputs("false")["key"] != native["key"]


def test_the_example_workflow_fits_the_action(tmp_path):
    for folder in (".git", ".github/workflows", "tools/loopcheck"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(ACTION / "sharded.yml", tmp_path / ".github/workflows")
    shutil.copy(layout.ROOT / "action.yml", tmp_path / "tools/loopcheck")
    linted = subprocess.run(
        ["actionlint"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert linted.returncode == 0, linted.stdout + linted.stderr
