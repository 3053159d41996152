"""Small suites and stand-in runtimes, for testing the command as a user calls it."""

import functools
import json
import os
import random
import select
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from loopcheck import layout
from loopcheck.corpus.cases import parse_case
from loopcheck.corpus.traces import Trace
from loopcheck.oracle.profiles import ProfileInfo
from loopcheck.oracle.reference import Reference

# With this set, each command would compile the harness anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

NORMATIVE = ProfileInfo("node-24", "24.16.0", "1.52.1", "linux")
# A shell function that prints what a case of `Suite.add` prints.
TRACE = r"""trace() { sed -n "s/^console.log('\(.*\)');$/\1/p" "$case"; }"""


LAUNCHER = (sys.executable, "-P", "-m", "loopcheck")
SOURCES = {"PYTHONPATH": str(layout.PACKAGE.parent)}
TIMEOUT_S = 300


class ForkServer:
    """The client of fork_server.py."""

    def __init__(self):
        self.process = None

    def call(self, arguments, cwd):
        env = {**os.environ, **SOURCES}
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("fork_server.py")],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        with (
            tempfile.NamedTemporaryFile("r", encoding="utf-8") as stdout,
            tempfile.NamedTemporaryFile("r", encoding="utf-8") as stderr,
        ):
            outputs = [stdout.name, stderr.name]
            request = {"arguments": arguments, "cwd": cwd, "env": env, "outputs": outputs}
            print(json.dumps(request, default=str), file=self.process.stdin, flush=True)
            if not select.select([self.process.stdout], [], [], TIMEOUT_S)[0]:
                self.stop()
                pytest.fail(f"loopcheck {shlex.join(arguments)} did not end")
            status = int(self.process.stdout.readline())
            return subprocess.CompletedProcess(arguments, status, stdout.read(), stderr.read())

    def stop(self):
        if process := self.process:
            self.process = None
            os.killpg(process.pid, signal.SIGTERM)
            process.communicate()


class Suite:
    """A user's folder of cases, with loopcheck run from beside it."""

    def __init__(self, root, server):
        self.root = root
        self.server = server
        self.cases = root / "cases"
        self.cases.mkdir(parents=True)
        self.launcher = LAUNCHER
        self.env = SOURCES

    def shorten_rounds(self, runs=2):
        """Node gets so many runs and not 40, for a test that does not need all of the noise."""
        *python, flag, code = self.launcher
        start = "import loopcheck.__main__" if flag == "-m" else code
        patch = f"import loopcheck.oracle.noise as noise; noise.ROUND = {runs}"
        self.launcher = [*python, "-c", f"{patch}\n{start}"]

    def write(self, case_id, code, tier="stable", rules="TICK-1", header="", suffix=".cjs"):
        path = self.cases / f"{case_id}{suffix}"
        path.parent.mkdir(exist_ok=True)
        source = (
            f"// claim: It shows {case_id}.\n// rules: {rules}\n// tier: {tier}\n{header}{code}\n"
        )
        path.write_text(source)
        return parse_case(case_id, path, source)

    def add(self, case_id, lines=("one", "two"), status=0, code="", **header):
        """A case that prints these lines, with a recording that says so."""
        logs = "".join(f"console.log('{line}');\n" for line in lines)
        case = self.write(case_id, logs + code, **header)
        return self.record(case, lines, status)

    def record(self, case, lines, status=0):
        Reference(self.cases).write(case, Trace(tuple(lines), status), NORMATIVE, 40)
        return case

    def runtime(self, body="trace", name="runtime"):
        """The --command for a shell script, which has $case, $here and `trace`."""
        path = self.root / name
        here = shlex.quote(str(self.root))
        path.write_text(f"#!/bin/sh\ncase=$1 here={here}\n{TRACE}\n{body}\n")
        path.chmod(0o755)
        return f"./{name} {{}}"

    def start(self, *arguments, env=None, through=(), **options):
        return subprocess.Popen(
            [*through, *self.launcher, *map(str, arguments)],
            cwd=self.root,
            env={**os.environ, **self.env, **(env or {})},
            encoding="utf-8",
            # Windows Python under Wine needs a pipe for all three.
            **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | options,
        )

    def call(self, *arguments, **options):
        """Only a call that says how the process is to start pays for a new Python."""
        if options or self.launcher is not LAUNCHER:
            process = self.start(*arguments, **options)
            outputs = process.communicate(timeout=TIMEOUT_S)
            finished = subprocess.CompletedProcess(arguments, process.returncode, *outputs)
        else:
            finished = self.server.call([*map(str, arguments)], self.root)
        assert "Traceback" not in (finished.stderr or "")
        return finished

    def run(self, body="trace", *arguments, **options):
        """Judges a stand-in runtime, with the results in run.json."""
        own = ["--cases", "cases", "--command", self.runtime(body), "--json", "run.json"]
        return self.call("run", *own, *arguments, **options)

    def briefly(self, call, got_there):
        """`call(timeout)` with the shortest time-out that lets a subject get as far as its hang."""
        for timeout in ("0.5", "2", "8", "32"):
            if got_there(outcome := call(timeout)):
                break
        return outcome

    def refusal(self, *arguments, **options):
        """The message of a call that must end with status 2."""
        finished = self.call(*arguments, **options)
        assert finished.returncode == 2, finished.stdout + finished.stderr
        return finished.stderr

    def document(self, name="run.json"):
        return json.loads((self.root / name).read_text())

    def results(self, name="run.json"):
        return {result["case"]: result for result in self.document(name)["results"]}

    def verdicts(self, name="run.json"):
        return {case_id: result["verdict"] for case_id, result in self.results(name).items()}

    def pids(self, at_least=1):
        """What a runtime has appended to $here/pids, once there are so many."""
        path, deadline = self.root / "pids", time.monotonic() + 120
        while not path.exists() or len(path.read_text().split()) < at_least:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return [int(pid) for pid in path.read_text().split()]

    def survivors(self):
        return [pid for pid in self.pids() if is_alive(pid)]


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture(scope="session")
def fork_server():
    server = ForkServer()
    yield server
    server.stop()


@pytest.fixture
def suite(tmp_path, fork_server):
    # Every test then covers spaces and accents in paths.
    return Suite(tmp_path / "mes cas d'été", fork_server)


@pytest.fixture(scope="session")
def altered_adapter(tmp_path_factory):
    """Builds adapters/altered.c with one of its faults."""

    @functools.cache
    def build(fault):
        path = tmp_path_factory.mktemp("adapter") / "altered.so"
        source = Path(__file__).parent / "adapters" / "altered.c"
        flags = [f"-I{layout.ROOT}/impl/abi/include", f'-DINNER="{layout.adapter("libuv")}"']
        flags += ["-shared", "-fPIC", f"-DFAULT={fault}", f'-DTALLY="{path}.tally"']
        subprocess.run(["gcc", *flags, source, "-ldl", "-o", path], check=True)
        return path

    return build


@pytest.fixture(scope="session")
def made_up_benchmark():
    """Seeded samples for the loops' workloads. `slower` multiplies the subject's times."""
    from loopcheck.bench.catalog import choose
    from loopcheck.bench.results import Benchmark, Machine, Series
    from loopcheck.bench.summary import summarize, summarize_families

    def make(
        seed,
        noise=0.03,
        drift=1,
        slower=None,
        rounds=9,
        cpu="a CPU",
        subject="refloop",
        peers=("libuv", "libev"),
        grid=None,
    ):
        generator = random.Random(seed)

        def series(workload, name, role, time):
            values = [time * drift * generator.lognormvariate(0, noise) for _ in range(rounds)]
            samples = {workload.metric: values, "p99": [3 * value for value in values]}
            return Series(
                workload=workload.name,
                subject=name,
                role=role,
                metric=workload.metric,
                samples=samples,
            )

        workloads = choose(["timers/*", "pool/*", *(["poll/*"] if grid is None else [])], grid)
        fields = []
        for workload in workloads:
            time = 100 * (slower or {}).get(workload.name, 1)
            field = [series(workload, subject, role, time) for role in ("tested", "again")]
            field += [series(workload, peer, "peer", 250) for peer in peers]
            fields.append((workload, field))
        return Benchmark(
            loopcheck="0.1.0",
            started="2027-01-01T00:00:00Z",
            seconds=1,
            complete=True,
            machine=Machine(cpu=cpu, cores=2, memory_gib=8, system="Linux", load=0),
            versions=dict.fromkeys(peers, "1.0"),
            missing={},
            workloads={workload.name: workload.about for workload in workloads},
            grid=grid,
            families=list(summarize_families(fields, with_targets=True)),
            summary=[entry for each in fields for entry in summarize(*each)],
            guards=[],
            budgets=[],
            series=[each for _, field in fields for each in field],
        )

    return make
