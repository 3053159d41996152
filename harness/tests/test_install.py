"""What users get from `cmake --install` and from pip."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from zipfile import ZipFile

import pytest

from loopcheck import __version__, layout
from loopcheck.corpus.cases import load_cases
from loopcheck.corpus.loop_dependence import runs_on_loopjs
from loopcheck.corpus.native import load_native_cases

MANYLINUX = f"manylinux_2_28_{os.uname().machine}"


def call(*command, **options):
    finished = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout[-4000:] + finished.stderr[-4000:]
    return finished.stdout


def test_the_example_builds_outside_the_tree_and_echoes(tmp_path):
    prefix, source, build = tmp_path / "prefix", tmp_path / "écho server", tmp_path / "build"
    call("cmake", "--install", layout.build(), "--prefix", tmp_path / "staging")
    (tmp_path / "staging").rename(prefix)
    assert (prefix / "include" / "loopcheck" / "adapter.h").is_file()
    (layer,) = prefix.glob("lib*/librefloop-uv*")
    on_layer = {**os.environ, "LD_PRELOAD": str(layer)}
    assert layer.name in call("node", "-p", "fs.readFileSync('/proc/self/maps') + ''", env=on_layer)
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


def test_pip_falls_back_to_the_pure_package_without_a_compiler(tmp_path):
    wheel = ["wheel", "--no-build-isolation", "--no-deps", "--wheel-dir", tmp_path, layout.ROOT]
    call(sys.executable, "-m", "pip", *wheel, env={**os.environ, "CC": "false", "CXX": "false"})
    assert [path.name for path in tmp_path.iterdir()] == [
        f"loopcheck-{__version__}-py3-none-any.whl"
    ]


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    call(layout.ROOT / "scripts" / "package", folder)
    return {wheel.stem.partition("-py3-none-")[2]: wheel for wheel in folder.iterdir()}


def installed(wheel, folder):
    """Returns a function that runs its command, with none of the project's tools in reach."""
    venv, bare = folder / "venv", {"PATH": os.defpath, "HOME": str(folder)}
    call(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
    install = ["-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", wheel]
    call(venv / "bin/python", *install, env=bare)
    return lambda *arguments: subprocess.run(
        [venv / "bin/loopcheck", *arguments], env=bare, cwd=folder, capture_output=True, text=True
    )


@pytest.mark.xdist_group("wheels")
def test_the_pure_wheel_judges_a_runtime_and_says_what_it_lacks(wheels, tmp_path):
    loopcheck = installed(wheels["any"], tmp_path)
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "sitecustomize.py").write_text(
        "import sys\nsys.modules.update(numpy=None, scipy=None, matplotlib=None)\n"
    )
    (metadata,) = packages.glob("loopcheck-*/METADATA")
    assert not re.search(
        r"(?m)^Requires-Dist: (numpy|scipy|matplotlib)[^;]*$", metadata.read_text()
    )

    assert __version__ in loopcheck("--version").stdout
    node = f"{shlex.quote(shutil.which('node'))} {{}}"
    assert loopcheck("run", "--command", node, "--filter", "basics/a*").returncode == 0
    for arguments, status, advice in (
        (["run"], 2, "Install the manylinux wheel"),
        (["list"], 0, "Install the manylinux wheel"),
        (["bench"], 2, "pip install numpy"),
        (["report"], 0, "pip install numpy"),
    ):
        finished = loopcheck(*arguments)
        assert (finished.returncode, advice in finished.stderr) == (status, True), finished.stderr


@pytest.mark.xdist_group("wheels")
def test_the_manylinux_wheel_has_the_whole_corpus_and_runs_it_on_its_own(wheels, tmp_path):
    loopcheck = installed(wheels[MANYLINUX], tmp_path)

    def run(*options):
        finished = loopcheck("run", "--target", "libuv", "--json", "run.json", *options)
        assert finished.returncode == 0, finished.stdout + finished.stderr
        return json.loads((tmp_path / "run.json").read_text())

    # A shard reads every case and recording.
    cases = load_cases()
    assert run("--shard", "1/20")["shard"]["total"] == len(cases) + len(load_native_cases())
    # Some features load a library only when they are used.
    examples = {need: case.id for case in filter(runs_on_loopjs, cases) for need in case.needs}
    chosen = [*examples.values(), "native/generated/timers"]
    results = run(*(f"--filter={case_id}" for case_id in chosen))["results"]
    assert {each["case"] for each in results if each["verdict"] != "unsupported"} == set(chosen)

    (suite,) = tmp_path.glob("venv/lib/*/site-packages/loopcheck/_suite")
    programs = [*suite.glob("bin/*"), *suite.glob("lib/loopcheck/*"), *suite.glob("lib/*refloop*")]
    libraries = call("ldd", *programs, env={"PATH": os.defpath})
    assert "not found" not in libraries
    assert sys.prefix not in libraries


@pytest.mark.xdist_group("wheels")
def test_the_wheels_hold_the_licences_and_no_path_of_the_builder(wheels):
    # They are looked for as whole paths, in case the checkout's is as short as /src.
    roots = b"|".join(re.escape(os.fsencode(path)[1:]) for path in (layout.ROOT, sys.prefix))
    path = re.compile(rb"/(?<![\w./-]/)(" + roots + rb")/")
    for wheel in wheels.values():
        with ZipFile(wheel) as archive:
            assert [name for name in archive.namelist() if path.search(archive.read(name))] == []
    with ZipFile(wheels[MANYLINUX]) as archive:
        licensed = set(re.findall(r"_suite/licenses/([^/\s]+)/", "\n".join(archive.namelist())))
    assert licensed >= {"quickjs", "acorn", "libuv", "openssl", "libstdcxx", "liburing", "gtest"}
