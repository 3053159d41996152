import json
from pathlib import Path

import pytest

from loopcheck.runs.run_file import read_run
from loopcheck.runs.scores import rule_score

FAILS_B = "case $case in */b.cjs) ;; *) trace;; esac"


@pytest.fixture
def shards(suite):
    for name in "abc":
        suite.add(name)
    for index in (1, 2):
        suite.run(FAILS_B, "--shard", f"{index}/2", "--json", f"{index}.json")
    return suite


def test_merged_shards_equal_the_whole_run(shards):
    assert [list(shards.verdicts(name)) for name in ("1.json", "2.json")] == [["a", "c"], ["b"]]
    shards.run(FAILS_B)
    merged = shards.call("merge", "2.json", "1.json", "--json", "all.json", "--summary", "all.md")
    assert (merged.returncode, "FAIL b" in merged.stdout) == (1, True)
    times = {"started": "", "seconds": 0}
    assert shards.document("all.json") | times == shards.document() | times
    assert "| order and liveness | 2/3 |" in (shards.root / "all.md").read_text()
    known = ["--expect", "known.toml", "--update-expect"]
    assert shards.call("merge", "1.json", "2.json", *known).returncode == 0


def test_merge_refuses_what_is_not_one_whole_run(shards):
    def refusal(**changes):
        (shards.root / "odd.json").write_text(json.dumps(shards.document("2.json") | changes))
        return shards.refusal("merge", "1.json", "odd.json", "--json", "all.json")

    assert "shard 2/2 is missing" in shards.refusal("merge", "1.json")
    assert "shard 1/2 is given twice" in shards.refusal("merge", "1.json", "2.json", "1.json")
    assert "not a shard" in refusal(shard=None)
    assert "incomplete" in refusal(complete=False)
    assert "should hold 3" in refusal(results=[])
    assert "odd.json is damaged: results.0" in refusal(results=[{}])
    assert "the number of shards" in refusal(shard={"index": 2, "count": 3, "total": 3})
    other = shards.document("2.json")["targets"][0] | {"version": "2"}
    assert "the targets" in refusal(targets=[other])
    shards.add("b", lines=["changed"])
    shards.run("trace", "--shard", "2/2", "--json", "2.json")
    assert "the cases or their recordings" in shards.refusal("merge", "1.json", "2.json")
    assert not (shards.root / "all.json").exists()


def test_compare_lists_what_broke_and_what_was_mended(suite):
    for name in "abc":
        suite.add(name)
    suite.run(FAILS_B, "--json", "old.json")
    suite.run(FAILS_B.replace("b.cjs", "c.cjs"), "--json", "new.json")
    compared = suite.call("compare", "old.json", "new.json")
    broke, mended = compared.stdout.split("Mended")
    assert compared.returncode == 1
    assert ["c", "runtime", "pass", "fail"] in [line.split()[:4] for line in broke.splitlines()]
    assert ["b", "runtime", "fail", "pass"] in [line.split() for line in mended.splitlines()]
    assert (
        "| c | runtime | pass | fail |"
        in suite.call("compare", "old.json", "new.json", "--markdown").stdout
    )
    assert suite.call("compare", "old.json", "old.json").returncode == 0


def test_compare_refuses_files_that_it_cannot_trust(suite):
    suite.add("a")
    suite.run()
    text = (suite.root / "run.json").read_text()
    for content, cause in [
        (text[:200], "other.json is truncated"),
        ('{"name": "a package"}', "other.json is not the result of"),
        ('{"format": 1, "kind": "bench"}', "but other.json from `bench`"),
        (text.replace('"format":1', '"format":9'), "has format 9"),
        (text.replace('"case":"a"', '"case":"z"'), "no case and target in common"),
        (text.replace('"complete":true', '"complete":false'), "incomplete"),
        (text.replace('"name":"node-24"', '"name":"node-22"'), "different profiles"),
    ]:
        (suite.root / "other.json").write_text(content)
        assert cause in suite.refusal("compare", "run.json", "other.json")


def test_compare_is_not_green_where_the_new_run_says_less(suite):
    for name in "abc":
        suite.add(name, code="process.exitCode = 75;")
    suite.run(FAILS_B, "--json", "old.json")
    for body, options, status, cause in [
        ("exit 75", [], 2, "inconclusive on 3 cases"),
        (FAILS_B, ["--filter", "a"], 2, "lacks 2 results, such as b on runtime"),
        (FAILS_B.replace(") ;;", ") kill -SEGV $$;;"), [], 1, "now hangs or crashes"),
    ]:
        suite.run(body, *options)
        compared = suite.call("compare", "old.json", "run.json")
        assert (compared.returncode, cause in compared.stdout + compared.stderr) == (status, True)


def test_a_run_of_the_first_release_opens_and_gets_groups_and_rules(suite):
    old = Path(__file__).with_name("released") / "run.json"
    run = read_run(old)
    assert len(run.results) == len(json.loads(old.read_text())["results"])
    assert all(result.group and result.ways for result in run.results if result.failed)
    assert 0 < rule_score(run, run.targets[0]).kept < rule_score(run, run.targets[0]).total
    assert suite.call("compare", old, old).returncode == 0
