"""What users get from `cmake --install` and from pip."""

import json
import os
import shutil
import socket
import subprocess
import sys

from loopcheck import __version__, layout
from loopcheck.corpus.cases import load_cases


def call(*command, **options):
    finished = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout[-4000:] + finished.stderr[-4000:]
    return finished.stdout


def test_the_example_builds_outside_the_tree_and_echoes(tmp_path):
    prefix, source, build = tmp_path / "prefix", tmp_path / "écho server", tmp_path / "build"
    call("cmake", "--install", layout.build(), "--prefix", tmp_path / "staging")
    (tmp_path / "staging").rename(prefix)
    assert (prefix / "include" / "loopcheck" / "adapter.h").is_file()
    shutil.copytree(layout.ROOT / "examples" / "echo_server", source)
    call("cmake", "-G", "Ninja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    call("cmake", "--build", build)

    with subprocess.Popen([build / "echo_server"], stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            with socket.create_connection(("127.0.0.1", port), timeout=60) as client:
                client.sendall(b"hello")
                client.shutdown(socket.SHUT_WR)
                assert client.makefile("rb").read() == b"hello"
        finally:
            server.kill()


def test_the_wheel_runs_the_whole_corpus_on_its_own(tmp_path):
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    # With the release build's own flags, the compiler's cache has every object already.
    options = ["--no-build-isolation", "--no-deps", "-Ccmake.define.LOOPCHECK_WERROR=ON"]
    call(*pip, "wheel", *options, "--wheel-dir", tmp_path, layout.ROOT)
    (wheel,) = tmp_path.glob("*.whl")

    venv = tmp_path / "venv"
    call(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
    bare = {"PATH": os.defpath, "HOME": str(tmp_path)}
    call(venv / "bin/python", *pip[1:], "install", "--no-deps", "--no-index", wheel, env=bare)

    loopcheck = venv / "bin" / "loopcheck"
    assert __version__ in call(loopcheck, "--version", env=bare, cwd=tmp_path)
    call(loopcheck, "run", "--target", "libuv", "--json", "run.json", env=bare, cwd=tmp_path)
    results = json.loads((tmp_path / "run.json").read_text())["results"]
    passed = {result["case"] for result in results if result["verdict"] == "pass"}
    assert passed >= {case.id for case in load_cases(layout.CASES)}

    (suite,) = venv.glob("lib/*/site-packages/loopcheck/_suite")
    programs = [*suite.glob("bin/*"), *suite.glob("lib/loopcheck/*")]
    libraries = call("ldd", *programs, env=bare)
    assert "not found" not in libraries
    assert sys.prefix not in libraries
    assert str(layout.ROOT) not in libraries
