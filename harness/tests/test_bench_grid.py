"""The grid's draws and verdicts, and its workloads on real Node."""

import math
from collections import Counter
from dataclasses import replace

import pytest

from loopcheck import layout
from loopcheck.bench import runtimes
from loopcheck.bench.catalog import WORKLOADS, choose
from loopcheck.bench.compare import find_changes
from loopcheck.bench.grid import DRAWS, FAMILIES, draw_grid
from loopcheck.bench.results import Series, read_benchmark
from loopcheck.bench.summary import summarize_families
from loopcheck.bench.tables import tables
from loopcheck.bench.workloads import sized
from loopcheck.subjects.targets import open_targets


def test_a_seed_fixes_the_grid_and_another_changes_it():
    first, again, other = ([each.name for each in draw_grid(seed)] for seed in (1, 1, 2))
    assert first == again
    assert len(set(first) & set(other)) < len(first) / 4


@pytest.mark.parametrize("seed", range(10))
def test_every_family_is_drawn_in_full_and_can_be_named_again(seed):
    grid = list(draw_grid(seed))
    assert Counter(each.family for each in grid) == dict.fromkeys(FAMILIES, DRAWS)
    assert len({each.name for each in grid}) == len(grid)
    assert all(sized(each.name).settings == each.settings for each in grid)
    timers = [each.settings for each in grid if each.family == "timers"]
    assert {int(math.log10(each["count"])) for each in timers} >= {1, 2, 3, 4, 5}
    assert {each.get("late") for each in timers} == {None, 1}
    sockets = [each.settings for each in grid if each.family == "sockets"]
    assert len({(each.get("tcp"), each.get("remote")) for each in sockets}) == 4


def pool_family(*times, count=DRAWS, with_targets=True):
    """The peer always takes 100. The subject takes 50 wherever `times` does not say."""

    def field(workload, ours):
        return [
            Series(
                workload=workload.name,
                subject=name,
                role=role,
                metric="time",
                samples=samples,
                failure="" if samples else "it hung",
            )
            for name, role, samples in (
                ("refloop", "tested", {"time": ours, "cpu": [300] * 5} if ours else {}),
                ("libuv", "peer", {"time": [100] * 5, "cpu": [200] * 5}),
            )
        ]

    pairs = zip(choose(["pool/*"], 1)[:count], [*times, *[[50] * 5] * DRAWS], strict=False)
    fields = [(workload, field(workload, ours)) for workload, ours in pairs]
    (family,) = summarize_families(fields, with_targets)
    return family


def test_a_family_has_a_geometric_mean_a_worst_case_and_a_cpu_cost():
    family = pool_family([200] * 5, [98, 99, 100, 101, 102])
    assert family.mean == pytest.approx(2 ** (9 / 12), rel=1e-3)
    assert (family.worst, family.worst_workload) == (0.5, choose(["pool/*"], 1)[0].name)
    assert (family.wins, family.ties, family.losses, family.cpu) == (10, 1, 1, 1.5)
    assert (family.mean_met, family.worst_met) == (True, False)


def test_a_worst_case_within_its_noise_meets_the_target():
    family = pool_family([95, 100, 110, 115, 120])
    assert family.worst < family.worst_target
    assert family.worst_met


def test_a_failed_workload_leaves_no_mean_and_misses_the_targets():
    family = pool_family([])
    assert (family.mean, family.worst, family.mean_met, family.worst_met) == (
        None,
        None,
        False,
        False,
    )


@pytest.mark.parametrize("part", [{"count": 5}, {"with_targets": False}])
def test_targets_bind_only_a_whole_family_on_refloop(part):
    family = pool_family(**part)
    assert (family.mean, family.mean_target, family.mean_met) == (2, None, None)


def test_a_run_of_the_grid_reports_its_families(suite):
    name = choose(["timers/*"], 7)[0].name
    finished = suite.call(
        "bench", "--grid=7", f"--filter={name}", "--rounds=1", "--timeout=300", "--json=bench.json"
    )
    assert finished.returncode == 0, finished.stdout
    assert "geometric mean" in finished.stdout
    document = suite.document("bench.json")
    (family,) = document["families"]
    assert (document["grid"], family["family"], family["worst_workload"]) == (7, "timers", name)


def test_a_results_file_from_the_first_release_opens_with_its_targets():
    benchmark = read_benchmark(layout.ROOT / "harness/tests/released/bench.json")
    assert any("met" in cell for cell in tables(benchmark)["summary"].rows[0])
    assert not any(change.regressed for change in find_changes(benchmark, benchmark, 0.1))


@pytest.fixture(scope="module")
def node_on_refloop():
    with open_targets(["node+epoll"]) as (target,):
        yield target


@pytest.mark.parametrize(
    "workload",
    {each.program: each for each in reversed(WORKLOADS.values()) if each.needs_node}.values(),
    ids=lambda workload: workload.program,
)
def test_every_node_workload_runs_on_refloop(monkeypatch, node_on_refloop, workload):
    monkeypatch.setattr(runtimes, "NODE_SAMPLE_MS", 1)
    size = min(workload.settings["size"], 123)
    small = replace(workload, settings={"size": size, "depth": min(workload.settings["depth"], 2)})
    assert runtimes.sample_runtime(node_on_refloop, small, 300, 1)[workload.metric] > 0
