"""`loopcheck bench` on real programs. Nothing here depends on how fast they are."""

import itertools
from dataclasses import replace

import pytest

from loopcheck import layout
from loopcheck.bench import native, overhead
from loopcheck.bench.catalog import WORKLOADS, choose
from loopcheck.bench.guards import judge_guards
from loopcheck.bench.results import Series, fastest_peer
from loopcheck.bench.runtimes import sample_runtime
from loopcheck.bench.sampling import Contest, NoFigureError, UnsupportedError, take_samples
from loopcheck.bench.summary import summarize
from loopcheck.bench.workloads import sized
from loopcheck.errors import LoopcheckError
from loopcheck.processes.process import Script, base_environment
from loopcheck.subjects.targets import Target, loop_target

CHEAT = layout.build() / "bench" / "cheating_adapter.so"
PATIENCE_S = 300


def series(subject, role, *values, workload="timers/1k", metric="time", **more):
    samples = {metric: list(values), **more} if values else {}
    return Series(workload=workload, subject=subject, role=role, metric=metric, samples=samples)


def sample(loop, workload, timeout_s=PATIENCE_S):
    if workload.settings.get("count", 0) > 2000:
        workload = replace(workload, settings={**workload.settings, "count": 2000})
    command = [str(layout.program("bench-adapter")), f"loop={loop}"]
    return native.sample_program(command, workload, timeout_s, 1)


@pytest.fixture(autouse=True)
def short_samples(monkeypatch):
    monkeypatch.setattr(native, "SAMPLE_S", 0.001)


def test_a_run_gives_raw_samples_and_a_summary(suite):
    finished = suite.call(
        "bench", "--filter=timers/1k", "--rounds=2", "--timeout=300", "--json=bench.json"
    )
    assert finished.returncode == 0, finished.stdout
    document = suite.document("bench.json")
    (entry,) = document["summary"]
    assert (entry["workload"], entry["subject"], entry["target"]) == ("timers/1k", "refloop", None)
    assert entry["fastest_peer"] in ("libuv", "libev", "libevent", "asio")
    assert entry["speedup"] > 0
    assert entry["interval"] is None
    assert "-O2" in document["build"]
    assert entry["missing_peers"] == []
    assert "min-heap" in finished.stdout
    for each in document["series"]:
        stages = zip(
            *(each["samples"][s] for s in ("start", "restart", "cancel", "expire")), strict=True
        )
        assert each["samples"]["time"] == pytest.approx([*map(sum, stages)], rel=1e-3)
        assert len(each["samples"]["time"]) == 2


def test_a_crash_loses_only_its_own_figure(suite):
    filters = ["--filter=timers/100", "--filter=pool/round-trip", "--rounds=1", "--timeout=300"]
    finished = suite.call(
        "bench", "--adapter", CHEAT, *filters, "--json=bench.json", env={"CHEAT": "crashes"}
    )
    assert finished.returncode == 1
    assert "FAILED: it ended with signal SIGABRT" in finished.stdout
    speedups = {
        each["workload"]: each["speedup"] for each in suite.document("bench.json")["summary"]
    }
    assert speedups["timers/100"] is None
    assert speedups["pool/round-trip"] > 0


@pytest.mark.parametrize(
    "workload",
    {
        each.program: each
        for each in WORKLOADS.values()
        if each.area in ("timers", "poll", "pool", "guards")
        and each.program != "pool-rules"
        and not each.needs_node
    }.values(),
    ids=lambda workload: workload.program,
)
def test_every_workload_runs_on_refloop(workload):
    figures = sample("refloop", workload)
    if workload.program == "timer-order":
        assert figures == {"misordered": 0, "early": 0}
    else:
        assert figures[workload.metric] > 0


@pytest.mark.parametrize(
    "name",
    [
        "timers/500-skewed-2000000s-late",
        "sockets/tcp-20-3-65536b-remote-timeouts",
        "sockets/tcp-20-20-1b",
        "sockets/unix-20-3-65536b-timeouts",
        "sockets/unix-1-1-1b-remote",
        "wakeups/1us-4",
        "wakeups/1ms-1",
    ],
)
def test_every_kind_of_server_work_runs_on_refloop(name):
    assert sample("refloop", sized(name))[sized(name).metric] > 0


@pytest.mark.parametrize(
    ("cheat", "workload", "reason"),
    [
        ("drops-timers", "timers/1k", "did not each fire once"),
        ("fires-early", "timers/1k", "fired too soon"),
        ("works-inline", "pool/empty", "on a pool thread"),
        ("never-reads", "poll/ping-pong", "before every event had come"),
        ("never-reads", "poll/chain-1k", "lost or invented a byte"),
        ("never-reads", "poll/empty-turn", "do not poll"),
        ("never-reads", "sockets/tcp-3-2-100b", "did not answer"),
        ("never-reads", "sockets/unix-3-2-100b-remote", "did not answer"),
        ("hangs", "timers/1k", "hung"),
    ],
)
def test_skipped_work_gets_no_figure(monkeypatch, cheat, workload, reason):
    monkeypatch.setitem(base_environment(), "CHEAT", cheat)
    with pytest.raises(NoFigureError, match=reason):
        sample(CHEAT, choose([workload])[0], 0.2 if cheat == "hangs" else PATIENCE_S)


def test_the_order_guard_sees_early_and_misordered_timers(monkeypatch):
    monkeypatch.setitem(base_environment(), "CHEAT", "fires-early")
    figures = sample(CHEAT, WORKLOADS["guards/timer-order"])
    assert figures["early"] > 0
    assert figures["misordered"] > 0


def test_a_missing_facility_is_no_failure(monkeypatch):
    monkeypatch.setitem(base_environment(), "CHEAT", "no-pool")
    with pytest.raises(UnsupportedError, match="no thread pool"):
        sample(CHEAT, WORKLOADS["pool/empty"])


@pytest.mark.parametrize("script", ["timers", "immediates", "ticks", "files", "tcp-echo"])
def test_every_script_runs_on_loopjs(script):
    loopjs = loop_target("loopjs", "refloop")
    figures = sample_runtime(loopjs, sized(f"runtimes/{script}-20"), PATIENCE_S, 1)
    assert figures["time"] > 0
    assert figures["peak_bytes"] > 2**20


@pytest.mark.parametrize("workload", ["runtimes/start-up", "runtimes/ticks-100k"])
def test_a_runtime_that_does_nothing_gets_no_figure(workload):
    with pytest.raises(NoFigureError, match="it did not"):
        sample_runtime(Target("idle", ("true", "{}")), WORKLOADS[workload], PATIENCE_S, 1)


def test_rounds_interleave_and_a_slow_peer_sits_out():
    calls = []

    def entrant(subject, role, time):
        return series(subject, role), lambda seed: calls.append((seed, subject)) or {"time": time}

    entrants = [
        entrant("ours", "tested", 99),
        entrant("near", "peer", 10),
        entrant("far", "peer", 20),
    ]
    list(take_samples([Contest(WORKLOADS["timers/1k"], entrants)]))
    rounds = [[name for _, name in group] for _, group in itertools.groupby(calls, lambda c: c[0])]
    assert [len(each) for each in rounds] == [3] * 3 + [2] * 6
    assert len({each[0] for each in rounds}) > 1
    assert [len(each.values) for each, _ in entrants] == [9, 9, 3]


@pytest.mark.parametrize(("adapted", "counted"), [(104, 104), (106, 100), (90, 90)])
def test_a_direct_figure_counts_past_five_percent(adapted, counted):
    field = [series("libev", "direct", 100), series("libev", "peer", adapted)]
    assert fastest_peer([*field, series("min-heap", "model", 1)]).figure == counted


def test_the_summary_names_missing_peers():
    field = [
        series("refloop", "tested", 100, 100),
        series("refloop", "again", 110, 110),
        series("libuv", "peer", 150, 150),
        series("libev", "peer"),
    ]
    (entry,) = summarize(WORKLOADS["timers/1k"], field)
    assert (entry.fastest_peer, entry.speedup, entry.noise) == ("libuv", 1.5, 0.1)
    assert entry.missing_peers == ["libev", "libevent", "asio"]


@pytest.mark.parametrize(
    ("ours", "holds"), [([7, 8, 9] * 3, True), ([8, 11, 14] * 3, True), ([13, 14, 15] * 3, False)]
)
def test_a_latency_guard_breaks_only_beyond_noise(ours, holds):
    where = {"workload": "guards/wake-loaded", "metric": "p50"}
    field = [
        series("refloop", "tested", *ours, **where),
        series("libuv", "peer", *[9, 10, 11] * 3, **where),
    ]
    assert [(guard.name, guard.holds) for guard in judge_guards(field)] == [
        ("wake/loaded-p50", holds)
    ]


def test_a_guard_without_a_figure_does_not_hold():
    failed = series("refloop", "tested", workload="guards/idle")
    failed.failure = "it hung"
    assert [(guard.name, guard.holds) for guard in judge_guards([failed])] == [("idle/cpu", False)]


def test_a_filter_may_name_a_size():
    timers, chain, pool = choose(["timers/250k-skewed-60s", "poll/chain-5k-10", "pool/3us-64"])
    assert timers.settings == {"count": 250_000, "pattern": "skewed", "span_ms": 60_000}
    assert chain.settings == {"count": 5000, "active": 10}
    assert pool.settings == {"count": 64, "job_ns": 3000}
    with pytest.raises(LoopcheckError, match="past the limit"):
        choose(["timers/11m"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--filter", "nothing/*"], "no workload matches 'nothing/*'"),
        (["--target", "kqueue"], "kqueue is emulated"),
        (["--target", "node", "--filter", "timers/*"], "no chosen workload has a subject"),
        (["--json", "absent/bench.json"], "there is no folder absent"),
    ],
)
def test_bad_calls(suite, arguments, cause):
    assert cause in suite.refusal("bench", *arguments)


def test_xargs_runs_every_process_in_its_own_folder(suite):
    def process(ending, **more):
        text = f'echo "$WORD $(ls)" >> "{suite.root}/log"; {ending}'
        script = Script("it's here.sh", text)
        return overhead.Process(("sh", "{}"), script, {"WORD": "two words"}, **more)

    processes = [process("kill $$", dies_of_signal=True), process("exit 1"), process("exit 0")]
    assert overhead._sample_xargs(processes, 1)["time"] > 0
    assert (suite.root / "log").read_text() == "two words it's here.sh\n" * 3
