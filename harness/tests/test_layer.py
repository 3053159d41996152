"""The libuv layer from outside: what it exports, `loopcheck exec` and the node+BACKEND targets."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from loopcheck import layout
from loopcheck.subjects.layer import backends, layer_library, linked_libuv, shared_libraries

NODE = Path(shutil.which("node"))
LAYER = layer_library("epoll")
PRINT_BACKEND = "fs.promises.stat('/').then(() => console.log(process.env.REFLOOP_BACKEND))"


def exports(library):
    listing = subprocess.check_output(["nm", "-D", "--defined-only", "-j", library], text=True)
    return set(listing.split()) - {"_init", "_fini"}


def left_to_libuv():
    """The names in each section of the list."""
    text = (layout.ROOT / "impl/uv/left_to_libuv.txt").read_text()
    sections = [re.sub("(?m)^#.*", "", part).split() for part in text.split("\n\n")]
    return [set(names) for names in sections if names]


def compile_c(folder, name, source, *flags):
    path = folder / name
    command = ["gcc", "-xc", "-", "-xnone", "-o", path, *flags]
    subprocess.run(command, input=source, text=True, check=True)
    return path


def test_every_function_of_libuv_is_replaced_or_known_to_need_no_loop():
    replaced, (loop_free, field_readers) = exports(LAYER), left_to_libuv()
    assert replaced | loop_free | field_readers == exports(linked_libuv(NODE))
    assert not replaced & (loop_free | field_readers)

    header = (Path(sys.prefix) / "include/uv.h").read_text()
    structs = re.findall(r"struct (uv_\w+)_s \{\s+UV_(?:HANDLE|REQ)_FIELDS", header)
    of_a_loop = re.compile(rf"\b({'|'.join(['uv_loop', *structs])})_t\b")
    parameters = dict(re.findall(r"UV_EXTERN [^;(]*?(uv_\w+)\(([^;]*)\);", header))
    assert {"uv_tcp", "uv_fs"} <= set(structs)
    assert [name for name in loop_free if of_a_loop.search(parameters[name])] == []


def test_the_layer_brings_neither_libuv_nor_a_cxx_library_into_a_child():
    names = [path.name for path in shared_libraries(LAYER)]
    assert not [name for name in names if name.startswith(("libuv", "libstdc++"))]
    env = {**os.environ, "LD_PRELOAD": str(LAYER), "LD_BIND_NOW": "1", "REFLOOP_BACKEND": "none"}
    finished = subprocess.run(["/bin/echo", "fine"], env=env, capture_output=True, text=True)
    assert (finished.returncode, finished.stdout, finished.stderr) == (0, "fine\n", "")


def test_the_installed_library_has_no_emulation():
    env = {**os.environ, "LD_PRELOAD": str(LAYER), "REFLOOP_BACKEND": "kqueue"}
    finished = subprocess.run([NODE, "-p", "1"], env=env, capture_output=True, text=True)
    assert (finished.returncode, finished.stdout) == (126, "")
    assert "REFLOOP_BACKEND is 'kqueue', and the backends are epoll" in finished.stderr


@pytest.mark.parametrize("backend", backends())
def test_exec_runs_node_on_the_backend(suite, backend):
    arguments = ["exec", "--target", backend, "--", "node", "-e", PRINT_BACKEND]
    finished = suite.call(*arguments, env={"REFLOOP_VERBOSE": "1"})
    if "backend cannot start" in finished.stderr and backend == "io_uring":
        pytest.skip("the system denies io_uring")
    assert (finished.returncode, finished.stdout) == (0, f"{backend}\n")
    assert f"a loop runs on {backend}," in finished.stderr


def test_exec_passes_on_streams_arguments_and_status_through_a_script(suite):
    script = suite.root / "tool"
    script.write_text(
        "#!/usr/bin/env node\n"
        "console.error(process.argv[2]); process.stdin.pipe(process.stdout); process.exitCode = 7;"
    )
    script.chmod(0o755)
    process = suite.start("exec", "./tool", "--help", stdin=subprocess.PIPE)
    assert process.communicate("input", timeout=300) == ("input", "--help\n")
    assert process.returncode == 7


def test_exec_passes_on_signals(suite):
    code = "process.on('SIGINT', console.log); console.log('ready'); setInterval(() => {}, 1e5)"
    with suite.start("exec", "--", "node", "-e", code) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            process.send_signal(signal.SIGINT)
            assert process.stdout.readline() == "SIGINT 2\n"
        finally:
            process.terminate()
    assert process.returncode == -signal.SIGTERM


def test_a_queued_write_lands_although_the_program_exits(suite):
    code = (
        "crypto.pbkdf2('', '', 1e5, 32, 'sha256', () => {});"
        "fs.write(1, 'written', () => {}); process.exit();"
    )
    finished = suite.call("exec", "--", "node", "-e", code, env={"UV_THREADPOOL_SIZE": "1"})
    assert (finished.returncode, finished.stdout) == (0, "written")


def test_exec_finds_the_layer_in_a_folder_with_spaces(suite):
    (suite.root / "lib").mkdir()
    shutil.copy(LAYER, suite.root / "lib")
    code = "child_process.spawnSync('node', ['-e', '0'], { stdio: 'inherit' })"
    env = {"LOOPCHECK_BUILD": str(suite.root), "REFLOOP_VERBOSE": "1"}
    finished = suite.call("exec", "--", "node", "-e", code, env=env)
    assert finished.returncode == 0
    assert set(finished.stderr.splitlines()) == {finished.stderr.splitlines()[0]}
    assert "a loop runs on epoll" in finished.stderr


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--", "sh", "-c", "echo ran"], "does not link libuv dynamically"),
        (["--", "no-such-program"], "it was not found"),
        (["--target", "select", "--", "node"], "unknown backend 'select'; the backends are epoll"),
    ],
)
def test_exec_refuses(suite, arguments, reason):
    assert reason in suite.refusal("exec", *arguments)


@pytest.mark.parametrize("version", ["0x012c02", "0x01ff00", "0x022d00"])
def test_exec_refuses_a_libuv_that_does_not_fit(suite, tmp_path, version):
    source = f"unsigned uv_version(void) {{ return {version}; }}"
    library = compile_c(tmp_path, "libuv.so.1", source, "-shared", "-fPIC")
    source = "unsigned uv_version(void); int main(void) { return !uv_version(); }"
    program = compile_c(tmp_path, "program", source, library)
    assert "the layer fits versions 1.45 to" in suite.refusal("exec", "--", program)


def test_a_node_that_ignores_the_preload_is_an_error_and_never_a_pass(suite, tmp_path):
    compile_c(tmp_path, "node", "int main(void) { return 0; }")
    suite.add("own/case")
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    message = suite.refusal("run", "--cases", "cases", "--target", "node+epoll", env=env)
    assert "does not link libuv dynamically" in message


def test_the_target_runs_its_cases_on_the_layer(suite):
    code = "console.log(/librefloop-uv/.test(require('fs').readFileSync('/proc/self/maps')));"
    suite.record(suite.write("own/maps", code), ["true"])
    assert suite.call("run", "--cases", "cases", "--target", "node+poll").returncode == 0
    assert suite.call("run", "--cases", "cases", "--target", "node").returncode == 1
