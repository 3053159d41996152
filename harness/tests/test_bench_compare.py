"""Comparing benchmarks, on seeded samples. bench/check-compare does it on real ones."""

import random
from itertools import pairwise

import pytest

from loopcheck.bench.compare import compare_benchmarks, find_changes
from loopcheck.bench.results import Guard, write_benchmark
from loopcheck.errors import LoopcheckError


def regressions(old, new):
    return [change.workload for change in find_changes(old, new, 0.1) if change.regressed]


@pytest.fixture
def compare(tmp_path):
    def run(old, new, markdown=False):
        write_benchmark(tmp_path / "old.json", old)
        write_benchmark(tmp_path / "new.json", new)
        return compare_benchmarks(
            tmp_path / "old.json", tmp_path / "new.json", threshold=None, markdown=markdown
        )

    return run


def test_noise_and_drift_raise_at_most_one_alarm_in_twenty(made_up_benchmark):
    drift = random.Random(1)
    runs = [made_up_benchmark(seed, noise=0.15, drift=drift.uniform(1, 1.6)) for seed in range(21)]
    assert sum(bool(regressions(old, new)) for old, new in pairwise(runs)) <= 1


@pytest.mark.parametrize("drift", [0.6, 1, 1.6])
@pytest.mark.parametrize("cpu", ["a CPU", "another CPU"])
def test_a_quarter_slower_is_caught(made_up_benchmark, drift, cpu):
    new = made_up_benchmark(2, drift=drift, slower={"pool/empty": 1.25, "timers/1k": 0.7}, cpu=cpu)
    assert regressions(made_up_benchmark(1), new) == ["pool/empty"]


def test_five_rounds_of_the_grid_show_one_slow_workload_and_a_slow_family(made_up_benchmark):
    old = made_up_benchmark(1, rounds=5, grid=1)
    first, *_ = old.workloads
    pool = dict.fromkeys((name for name in old.workloads if name.startswith("pool/")), 1.15)
    found = regressions(old, made_up_benchmark(2, rounds=5, grid=1, slower={first: 1.5, **pool}))
    assert {first, "family pool"} <= set(found) <= {first, "family pool", *pool}


def test_noise_in_the_grid_raises_at_most_one_alarm_in_ten(made_up_benchmark):
    runs = [made_up_benchmark(seed, noise=0.15, rounds=5, grid=1) for seed in range(11)]
    assert sum(bool(regressions(old, new)) for old, new in pairwise(runs)) <= 1


def test_grids_of_different_seeds_are_refused(made_up_benchmark, compare):
    with pytest.raises(LoopcheckError, match="different seeds"):
        compare(made_up_benchmark(1, grid=1), made_up_benchmark(1, grid=2))


def test_a_sure_change_below_the_threshold_is_no_regression(made_up_benchmark):
    new = made_up_benchmark(2, noise=0.001, slower={"pool/empty": 1.05})
    assert regressions(made_up_benchmark(1, noise=0.001), new) == []


def test_times_are_compared_only_on_one_machine(made_up_benchmark, compare):
    old = made_up_benchmark(1, peers=())
    assert compare(old, made_up_benchmark(2, peers=(), drift=1.25)) == 1
    with pytest.raises(LoopcheckError, match="no peer in common"):
        compare(old, made_up_benchmark(2, peers=(), drift=1.25, cpu="another CPU"))


def test_a_peer_that_got_faster_is_no_regression(made_up_benchmark):
    new = made_up_benchmark(2, drift=0.5, slower=dict.fromkeys(made_up_benchmark(1).workloads, 2))
    new.versions = dict.fromkeys(new.versions, "2.0")
    assert regressions(made_up_benchmark(1), new) == []


def test_a_lost_figure_and_a_broken_guard_are_regressions(made_up_benchmark, compare, capsys):
    old, new = made_up_benchmark(1), made_up_benchmark(2)
    new.series[0].samples, new.series[0].failure = {}, "it said <b>|no"
    guard = {
        "name": "timers/order",
        "subject": "refloop",
        "claim": "",
        "measured": "3",
        "exact": True,
    }
    old.guards, new.guards = [Guard(holds=True, **guard)], [Guard(holds=False, **guard)]
    assert compare(old, new, markdown=True) == 1
    printed = capsys.readouterr().out
    assert r"| LOST: it said \<b\>\|no |" in printed
    assert "| guard timers/order | refloop | BROKEN: 3 |" in printed
    assert "2 regressions" in printed


def test_too_few_rounds_cannot_pass_for_no_change(made_up_benchmark, compare):
    with pytest.raises(LoopcheckError, match="too few rounds"):
        compare(made_up_benchmark(1, rounds=3), made_up_benchmark(2, rounds=3, drift=2))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: text.replace('"format":1', '"format":99'), "format 99"),
        (lambda text: text.replace('"time":[', '"time":[-'), "damaged"),
        (lambda text: text.replace('"complete":true', '"complete":false'), "interrupted"),
    ],
)
def test_a_bad_file_is_named(suite, made_up_benchmark, damage, cause):
    write_benchmark(suite.root / "old.json", made_up_benchmark(1))
    (suite.root / "new.json").write_text(damage((suite.root / "old.json").read_text()))
    with pytest.raises(LoopcheckError, match=f"new.json.*{cause}"):
        compare_benchmarks(
            suite.root / "old.json", suite.root / "new.json", threshold=None, markdown=False
        )


def test_the_command_takes_a_threshold(suite, made_up_benchmark):
    write_benchmark(suite.root / "old.json", made_up_benchmark(1))
    write_benchmark(suite.root / "new.json", made_up_benchmark(2, slower={"pool/1us": 1.25}))
    finished = suite.call("compare", "old.json", "new.json", "--threshold", "15")
    assert finished.returncode == 1
    assert finished.stdout.splitlines()[1].split()[:3] == ["pool/1us", "refloop", "SLOWER"]
    assert "1 regression, at a threshold of 15%" in finished.stdout
