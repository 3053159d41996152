"""scripts/setup.sh, in checkouts that have an awkward path or have been copied."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from loopcheck import layout

# It makes an environment that, like a real one, has its path in the compiler's settings.
PACKAGE_MANAGER = """#!/bin/sh
[ "$1" = env ] || exit 0
mkdir -p "$6/lib/gcc/linux/15"
echo "-isystem $6/include" >"$6/lib/gcc/linux/15/conda.specs"
"""
PROJECT = """cmake_minimum_required(VERSION 3.25)
project(small LANGUAGES NONE)
add_custom_target(answer COMMAND cp ${CMAKE_SOURCE_DIR}/answer.txt built.txt VERBATIM)
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "né w"
    shutil.copytree(layout.ROOT / "scripts", root / "scripts")
    (root / "environment.yml").write_text("name: small\n")
    (root / "CMakeLists.txt").write_text(PROJECT)
    preset = {"name": "release", "generator": "Ninja", "binaryDir": "${sourceDir}/build"}
    (root / "CMakePresets.json").write_text(
        json.dumps({"version": 6, "configurePresets": [preset]})
    )
    (root / "answer.txt").write_text("original")
    (tmp_path / "micromamba").write_text(PACKAGE_MANAGER)
    (tmp_path / "micromamba").chmod(0o755)
    return root


def build(root):
    path = os.pathsep.join([str(root.parent), f"{sys.prefix}/bin", os.environ["PATH"]])
    command = [root / "scripts" / "build", "release", "answer"]
    finished = subprocess.run(command, env={"PATH": path}, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    return finished.stderr


def compiler_settings(root):
    return (root / ".conda-env/lib/gcc/linux/15/conda.specs").read_text()


def test_a_space_in_the_path_is_escaped_for_the_compiler(checkout):
    build(checkout)
    assert compiler_settings(checkout).endswith("/né\\ w/.conda-env/include\n")


def test_the_environment_is_made_once(checkout):
    assert "installing the tools" in build(checkout)
    assert "installing the tools" not in build(checkout)


def test_a_moved_checkout_gets_a_new_environment(checkout):
    build(checkout)
    moved = checkout.rename(checkout.with_name("moved"))
    build(moved)
    assert compiler_settings(moved).endswith("/moved/.conda-env/include\n")


def test_a_copy_that_shares_the_environment_builds_its_own_sources(checkout):
    build(checkout)
    copy = checkout.with_name("copy")
    shutil.copytree(checkout, copy, ignore=shutil.ignore_patterns(".conda-env"))
    (copy / ".conda-env").symlink_to(checkout / ".conda-env")
    (copy / "answer.txt").write_text("changed")
    assert "installing the tools" not in build(copy)
    assert (copy / "build" / "built.txt").read_text() == "changed"
