"""The options that choose and describe a subject."""

import hashlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

STOCK_LIBUV = Path(sys.prefix) / "lib" / "libuv.so.1"
# Every other function comes from the stock library.
NO_CHECK_PHASE = """
#include <dlfcn.h>
int uv_check_start(void* handle, void* callback) { return 0; }
int uv_run(void* loop, int mode) {
  return ((int (*)(void*, int))dlsym(RTLD_NEXT, "uv_run"))(loop, mode);
}
"""


def build_library(path, source):
    path.parent.mkdir(exist_ok=True)
    command = ["gcc", "-D_GNU_SOURCE", "-shared", "-fPIC", "-xc", "-", "-ldl", "-o", path]
    command += ["-Wl,--no-as-needed", "-luv"]
    subprocess.run(command, input=source, text=True, check=True)
    return path


def test_a_command_is_named_after_its_program_unless_it_is_given_a_name(suite):
    suite.add("a")
    command = f"env -u GONE FOO=1 {suite.runtime()}"
    arguments = ["run", "--cases", "cases", "--command", command, "--json", "run.json"]
    suite.call(*arguments)
    assert suite.document()["targets"][0]["name"] == "runtime"
    suite.call(*arguments, "--name", "My <runtime>", "--subject-version", "2.0-dev")
    [target] = suite.document()["targets"]
    assert (target["name"], target["version"]) == ("My <runtime>", "2.0-dev")
    assert "once for each" in suite.refusal(*arguments, "--name", "a", "--name", "b")
    assert "printable" in suite.refusal(*arguments, "--name", "a\nb")


def test_a_prelude_runs_first_and_keeps_its_names_and_the_cases_strictness(suite):
    code = "const mine = 1; try { undeclared = 1; } catch { say('strict'); }"
    strict = suite.write("strict", f"'use strict';\n{code}")
    suite.record(strict, ["said strict"])
    suite.record(suite.write("module", "say('module');", suffix=".mjs"), ["said module"])
    prelude = "\ufeffconst mine = 'said';\r\nglobalThis.say = (x) => console.log(mine, x); // End."
    (suite.root / "prelude.js").write_text(prelude)
    arguments = ["run", "--cases", "cases", "--command", "node {}"]
    assert suite.call(*arguments, "--prelude", "prelude.js").returncode == 0
    assert "cannot read absent.js" in suite.refusal(*arguments, "--prelude", "absent.js")


def test_a_build_of_libuv_is_judged_natively_and_under_node(suite):
    library = Path(shutil.copy(STOCK_LIBUV, suite.root))
    code = "console.log(/mes cas.*libuv/.test(require('fs').readFileSync('/proc/self/maps')));"
    suite.record(suite.write("a", code), ["true"])
    assert suite.call("run", "--libuv", library, "--cases", "cases").returncode == 0
    filters = ["--filter", "native/close/last-closed-first", "--json", "run.json"]
    assert suite.call("run", "--libuv", library.name, *filters).returncode == 0
    [target] = suite.document()["targets"]
    assert target["sha256"] == hashlib.sha256(library.read_bytes()).hexdigest()


def test_a_libuv_with_no_check_phase_fails_and_can_be_repeated(suite):
    library = build_library(suite.root / "my build" / "libuv.so.1", NO_CHECK_PHASE)
    arguments = ["--filter", "native/loop/timers-come-last", "--timeout", "0.5"]
    finished = suite.call("run", "--libuv", library, *arguments)
    assert finished.returncode == 1
    assert str(library) in shlex.split(finished.stdout.split("repeat:")[1].splitlines()[0])
    env = {"LD_LIBRARY_PATH": library.parent}
    assert "--libuv PATH" in suite.refusal("run", "--target", "libuv", *arguments, env=env)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "is not a file"),
        (lambda path: path.write_text("text"), "cannot be preloaded"),
        (lambda path: build_library(path, "int other;"), "is not a libuv"),
    ],
)
def test_a_file_that_is_not_the_libuv_in_use_is_refused(suite, make, cause):
    make(suite.root / "libuv.so.1")
    assert cause in suite.refusal("run", "--libuv", "libuv.so.1")
