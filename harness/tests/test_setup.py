"""Set-up: what each command installs, and checkouts that have an awkward path or were copied."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from loopcheck import layout

# It makes an environment that, like a real one, has its path in the compiler's settings.
PACKAGE_MANAGER = """#!/bin/sh
[ "$4" = --prefix ] || exit 0
prefix=$5
shift 8
mkdir -p "$prefix/lib/gcc/linux/15" "$prefix/bin"
echo "-isystem $prefix/include" >"$prefix/lib/gcc/linux/15/conda.specs"
printf '%s\\n' "$@" >"$prefix/packages"
printf '#!/bin/sh\\nPYTHONPATH=HARNESS exec PYTHON "$@"' >"$prefix/bin/python"
chmod +x "$prefix/bin/python"
""".replace("HARNESS", f'"{layout.PACKAGE.parent}"').replace("PYTHON ", f'"{sys.executable}" ')
PROJECT = """cmake_minimum_required(VERSION 3.25)
project(small LANGUAGES NONE)
add_custom_target(answer COMMAND cp ${CMAKE_SOURCE_DIR}/answer.txt built.txt VERBATIM)
add_custom_target(programs DEPENDS answer)
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "né w"
    shutil.copytree(layout.ROOT / "scripts", root / "scripts")
    for name in ("loopcheck", "environment.yml"):
        shutil.copy(layout.ROOT / name, root)
    (root / "CMakeLists.txt").write_text(PROJECT)
    preset = {"name": "release", "generator": "Ninja", "binaryDir": "${sourceDir}/build"}
    (root / "CMakePresets.json").write_text(
        json.dumps({"version": 6, "configurePresets": [preset]})
    )
    (root / "answer.txt").write_text("original")
    (tmp_path / "micromamba").write_text(PACKAGE_MANAGER)
    (tmp_path / "micromamba").chmod(0o755)
    return root


def call(root, program, *arguments):
    path = os.pathsep.join([str(root.parent), f"{sys.prefix}/bin", os.environ["PATH"]])
    command = [root / program, *arguments]
    return subprocess.run(command, env={"PATH": path}, capture_output=True, text=True)


def build(root):
    finished = call(root, "scripts/build", "release", "answer")
    assert finished.returncode == 0, finished.stderr
    return finished.stderr


def installed(root):
    return {line.split()[0] for line in (root / ".conda-env/packages").read_text().splitlines()}


def compiler_settings(root):
    return (root / ".conda-env/lib/gcc/linux/15/conda.specs").read_text()


def test_each_part_comes_when_a_command_first_needs_it(checkout):
    def run(*subject):
        return call(checkout, "loopcheck", "run", "--filter", "basics/a*", *subject)

    assert "bench" in call(checkout, "loopcheck", "--help").stdout
    assert run("--command", "true {}").returncode == 1
    assert "python" in installed(checkout)
    assert not installed(checkout) & {"nodejs", "gxx", "numpy", "clang", "pytest"}

    assert "installing into .conda-env: node\n" in run("--command", "node {}").stderr
    assert not (checkout / "build" / "built.txt").exists()
    assert "installing into .conda-env: compiler\n" in run("--target", "poll").stderr
    assert (checkout / "build" / "built.txt").exists()
    assert "installing into .conda-env: peers\n" in run("--target", "libev").stderr
    assert "installing into .conda-env: charts tests linters\n" in build(checkout)
    listed = (checkout / "environment.yml").read_text().partition("dependencies:")[2]
    assert installed(checkout) == set(re.findall(r"(?m)^  - (\S+)", listed))


def test_a_changed_part_is_installed_again(checkout):
    build(checkout)
    file = checkout / "environment.yml"
    file.write_text(file.read_text().replace("  - libev ", "  - glib\n  - libev "))
    assert "installing into .conda-env: peers\n" in build(checkout)
    assert {"glib", "python"} <= installed(checkout)


def test_a_space_in_the_path_is_escaped_for_the_compiler(checkout):
    build(checkout)
    assert compiler_settings(checkout).endswith("/né\\ w/.conda-env/include\n")


def test_the_environment_is_made_once(checkout):
    assert "installing" in build(checkout)
    assert "installing" not in build(checkout)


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
    assert "installing" not in build(copy)
    assert (copy / "build" / "built.txt").read_text() == "changed"
