"""`loopcheck report`: what it makes, what it refuses and what it leaves alone."""

import errno
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from loopcheck.bench.results import write_benchmark
from loopcheck.corpus.traces import Trace
from loopcheck.errors import LoopcheckError
from loopcheck.oracle.profiles import ProfileInfo, find_profile
from loopcheck.oracle.reference import Reference, Variation, variation_key
from loopcheck.report.command import report
from loopcheck.report.manual import refresh
from loopcheck.report.names import case_page
from loopcheck.report.publish import publish

CAMPAIGN = {
    "format": 1,
    "loopcheck": "0",
    "started": "",
    "seconds": 1,
    "machine": "",
    "complete": True,
    "cases": 2,
}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text())
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += f" {data}"


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def judged(suite):
    """A run in which one of two cases fails."""
    suite.add("ticks/right", ["same"])
    suite.add("timers/wrong", ["first", "second"])
    suite.run("trace | sort -r")
    return suite


def build(suite, *names):
    report([suite.root / name for name in names], suite.root / "site", suite.cases)
    return suite.root / "site"


def test_a_whole_site(judged, made_up_benchmark):
    case = judged.add("ticks/right", ["same"])
    older = Variation(variation_key(case, Trace(("same",), 0)), Trace(("long ago",), 0))
    version = ProfileInfo("node-10", "10.22.1", "1.39.0", "linux")
    Reference(judged.cases).write_variations(find_profile("node-10"), {case.id: older}, version)
    write_benchmark(judged.root / "bench.json", made_up_benchmark(1, slower={"poll/wake": 5}))
    catch = {"case": "timers/wrong", "verdict": "fail"}
    fault = {
        "id": "loop/late",
        "layer": "loop",
        "about": "Late.",
        "rules": ["TICK-1"],
        "file": "a.cpp",
        "digest": "",
        "tried": 2,
        "caught_by": [catch],
    }
    mutant = {
        "id": "m",
        "file": "a.cpp",
        "line": 3,
        "operator": "bound",
        "original": "a < b",
        "mutated": "a <= b",
        "digest": "",
    }
    for kind, rest in {
        "faults": {"catch_limit": None, "faults": [fault]},
        "mutants": {"seed": 1, "population": 9, "mutants": [mutant, mutant | {"killed_by": catch}]},
    }.items():
        (judged.root / f"{kind}.json").write_text(json.dumps(CAMPAIGN | {"kind": kind} | rest))

    for started, caught_by in (("1", None), ("2", catch)):
        trial = {"kind": "blind", "name": started, "started": started, "digest": ""}
        trial |= {"subject": "loop", "first_try": True}
        trial["faults"] = [{"id": "a", "about": "A.", "tried": 1, "caught_by": caught_by}]
        (judged.root / f"blind-{started}.json").write_text(json.dumps(CAMPAIGN | trial))

    site = build(judged, *(path.name for path in judged.root.glob("*.json")))

    index = Page(site / "index.html").text
    assert "1 of 1 unseen faults in a loop" in index
    assert "earlier sets: 0 of 1" in index
    assert "latest set first: 1 of 1, 0 of 1." in (site / "summary.md").read_text()
    benchmarks = (site / "benchmarks.html").read_text()
    assert all(f'id="{key}"' in benchmarks for key in re.findall('href="#([^"]+)"', benchmarks))
    assert "runtime 0/1" in index
    assert (site / "charts/speed-ups.svg").read_text().count(", loss<") == 1
    faults = Page(site / "faults.html").text
    for part in ("0 of 1 faults", "1 of 2 mutants", "Left out are", "No reason is known"):
        assert part in faults
    assert "ticks/right" in Page(site / "versions.html").text
    assert "<ins>long ago</ins>" in (site / "cases/ticks/right.html").read_text()
    wrong = Page(site / "cases/timers/wrong.html")
    assert "It shows timers/wrong." in wrong.text
    assert "console . log ( 'first' )" in wrong.text
    assert {"del", "ins"} <= wrong.tags
    assert "| runtime | runtime | - | native | 0/1 | 1/2 |" in (site / "summary.md").read_text()
    assert "0/1 rules" in (site / "badges/runtime.svg").read_text()
    assert (site / "data/run.json").read_bytes() == (judged.root / "run.json").read_bytes()
    for path in site.rglob("*.html"):
        for link in Page(path).links:
            exists = link.startswith("data:") or (path.parent / link.partition("#")[0]).exists()
            assert exists, f"{path}: {link}"
    for path in site.rglob("*.svg"):
        assert ElementTree.parse(path).getroot().tag.endswith("svg")


def test_markup_from_a_subject_stays_text(judged, made_up_benchmark):
    markup = "<blink>$^$ \"'&\x1b</svg>|"
    document = judged.document()
    document["targets"][0] |= {"name": markup, "version": markup}
    for result in document["results"]:
        result["target"] = markup
    document["results"][1] |= {
        "case": f"../{markup}",
        "trace": [markup],
        "stderr": markup,
        "rules": [markup],
    }
    (judged.root / "run.json").write_text(json.dumps(document))
    write_benchmark(
        judged.root / "bench.json", made_up_benchmark(1, subject=markup, peers=[f"_{markup}"])
    )

    site = build(judged, "run.json", "bench.json")

    for path in site.rglob("*.html"):
        assert "blink" not in Page(path).tags
        assert "\x1b" not in path.read_text()
    assert "<blink>$^$ \"'&\\x1b</svg>|" in Page(site / case_page(f"../{markup}")).text
    for path in [*site.glob("charts/timers.svg"), *site.glob("badges/*")]:
        assert "<blink>$^$" in "".join(ElementTree.parse(path).getroot().itertext())
    assert not re.search(r"(?<!\\)<", (site / "summary.md").read_text())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        ('{"format": 1, "kind": "ru', "truncated"),
        ('{"format": 99, "kind": "run"}', "has format 99"),
        ('{"format": 1, "kind": "bench"}', "damaged"),
        ('{"format": 1, "kind": "fuzz"}', "not a kind of result"),
    ],
)
def test_a_bad_result_is_named_and_the_site_stays(suite, content, cause):
    publish({"index.html": "earlier"}, suite.root / "site")
    before = snapshot(suite.root / "site")
    if content:
        (suite.root / "bad.json").write_text(content)
    with pytest.raises(LoopcheckError, match=cause) as refusal:
        build(suite, "bad.json")
    assert "bad.json" in str(refusal.value)
    assert snapshot(suite.root / "site") == before


def test_a_folder_of_results_may_hold_its_own_site(judged):
    results = judged.root / "results"
    results.mkdir()
    saved = (judged.root / "run.json").read_text().replace("\n", "\r\n")
    (results / "été 1.json").write_text(saved, encoding="utf-8-sig")
    for _ in range(2):
        finished = judged.call("report", "results", "--cases", "cases", "--out", "results/site")
        assert finished.stdout == "Built results/site/index.html from 1 result file.\n"


def test_only_a_reports_own_files_are_replaced(tmp_path):
    publish({"index.html": "old", "cases/gone.html": "old"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    publish({"index.html": "new"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {
        ".loopcheck-site.json",
        "CNAME",
        "index.html",
    }
    with pytest.raises(LoopcheckError, match="CNAME is not from a report"):
        publish({"index.html": "newer", "CNAME": "ours"}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "new"


def test_a_full_disk_leaves_the_site_whole(tmp_path, monkeypatch):
    publish({"a.html": "old", "b.html": "old"}, tmp_path)
    before, write = snapshot(tmp_path), Path.write_bytes

    def fill_up(path, data):
        if data == b"too much":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(LoopcheckError, match="No space left"):
        publish({"a.html": "new", "b.html": "too much"}, tmp_path)
    assert snapshot(tmp_path) == before


def test_a_native_case_shows_its_source_and_both_traces(suite):
    case_id = "native/close/after-check-before-timers"
    suite.call("run", "--target", "wrong", "--filter", case_id, "--json", "run.json")
    report([suite.root / "run.json"], suite.root / "site")
    page = Page(suite.root / "site" / case_page(case_id))
    assert "NATIVE_CASE ( close , after_check_before_timers" in page.text
    assert f"./loopcheck run --target wrong --filter {case_id}" in page.text
    assert {"del", "ins"} <= page.tags


def test_the_manual_is_refreshed_between_its_markers(tmp_path, made_up_benchmark):
    write_benchmark(tmp_path / "results/bench.json", made_up_benchmark(1, grid=1))
    page = tmp_path / "README.md"
    page.write_text("before\n<!-- figures: summary -->\nstale\n<!-- end of figures -->\nafter\n")
    refresh(tmp_path)
    lines = page.read_text().splitlines()
    assert (lines[0], lines[-1]) == ("before", "after")
    assert "stale" not in lines
    assert sum(line.startswith("| timers/") for line in lines) == 12
    assert "timers, refloop" in (tmp_path / "docs/speed-ups.svg").read_text()


def test_the_front_page_names_a_family_that_misses_its_target(tmp_path, made_up_benchmark):
    write_benchmark(tmp_path / "bench.json", made_up_benchmark(1, grid=1))
    report([tmp_path / "bench.json"], tmp_path / "site")
    assert "Short of the target: timers." in Page(tmp_path / "site/index.html").text
    assert "MISSED" in (tmp_path / "site/summary.md").read_text()
