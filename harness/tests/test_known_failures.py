import cProfile
import os
import pstats
import random
import re
import tomllib

import pytest
from junitparser import JUnitXml

from loopcheck.errors import LoopcheckError
from loopcheck.runs.known import read_known
from loopcheck.runs.known_update import update_known
from loopcheck.runs.results import Result

FAILS_A = "case $case in */a.cjs) ;; *) trace;; esac"


@pytest.mark.parametrize(
    ("entries", "body", "status", "remark"),
    [
        ('[failures]\na = "Ours."', FAILS_A, 0, "1 failed as known"),
        ('[failures]\na = "Ours."', ":", 1, "FAIL b"),
        ('[failures]\na = "Ours."', "trace", 1, "UNEXPECTED PASS a on runtime, listed as: Ours."),
        ('[failures]\na = { reason = "A race.", varies = true }', "trace", 0, "2 passed"),
        ('[failures]\na = { reason = "A race.", varies = true }', FAILS_A, 0, "as known"),
        ('[failures.all]\nreason = "Ours."\ncases = ["a", "b"]', ":", 0, "2 failed as known"),
        ('[targets.runtime]\na = "Ours."', FAILS_A, 0, "as known"),
        ('[targets.other]\na = "Theirs."', FAILS_A, 1, "FAIL a"),
    ],
)
def test_only_surprises_fail_the_run(suite, entries, body, status, remark):
    suite.add("a")
    suite.add("b")
    (suite.root / "known.toml").write_bytes(
        f"\ufeffformat = 1\n{entries}\n".replace("\n", "\r\n").encode()
    )
    finished = suite.run(body, "--expect", "known.toml", "--junit", "run.xml")
    assert (finished.returncode, remark in finished.stdout) == (status, True)
    assert JUnitXml.fromfile(str(suite.root / "run.xml")).failures == status


def test_updating_keeps_comments_reasons_and_cases_outside_the_run(suite):
    for name in ("a", "mended", "new", "grouped", "alone"):
        suite.add(name)
    suite.add("aside", tier="quirk")
    path = suite.root / "known.toml"
    path.write_text(
        '# Top.\nformat = 1\n\n[failures]\n# About a.\na = "Ours." # Beside a.\n# About mended.\n'
        'mended = "Old."\naside = "Not run."\n"mine/other" = "In another folder."\n\n'
        '[failures.emptied]\nreason = "Old."\ncases = ["alone"]\n\n'
        '# About the group.\n[failures.group]\nreason = "Shared."\n'
        'cases = [\n  "grouped", # Why.\n]\n'
    )
    body = "case $case in */mended.cjs|*/alone.cjs) trace; esac"
    arguments = ["--expect", "known.toml", "--tier", "stable"]
    updating = suite.run(body, *arguments, "--update-expect")
    assert (updating.returncode, "not a case here: mine/other" in updating.stderr) == (0, True)
    assert tomllib.loads(path.read_text())["failures"] == {
        "a": {"reason": "Ours.", "fails": "no-output"},
        "aside": "Not run.",
        "mine/other": "In another folder.",
        "group": {"reason": "Shared.", "fails": "no-output", "cases": ["grouped"]},
        "no-callback": {
            "reason": "Not yet explained: the callback never ran",
            "fails": "no-output",
            "cases": ["new"],
        },
    }
    assert path.read_text().count("#") == 6
    assert suite.run(body, *arguments).returncode == 0


def result(case_id, target, verdict):
    made = Result(case_id, target, verdict, [], "stable", "native", True, group="found")
    if made.failed:
        made.ways = ["hang" if verdict == "hang" else "order"]
        made.runs, made.flaky_passes = (2, 1) if verdict == "flaky" else (1, 0)
    return made


def updated(path, case_id="a", **verdicts):
    results = [result(case_id, name, verdict) for name, verdict in verdicts.items()]
    update_known(path, results, runtimes=())
    known = read_known(path)
    for each in results:
        known.mark(each, racy=False)
    assert not any(each.surprising for each in results)
    return tomllib.loads(path.read_text())


def test_updating_follows_each_of_several_targets(tmp_path):
    path = tmp_path / "known.toml"
    shared = updated(path, one="fail", two="hang")["failures"]["found"]
    assert (shared["cases"], shared["fails"]) == (["a"], ["hang", "order"])
    split = updated(path, one="pass", two="hang")
    assert (split["failures"], list(split["targets"])) == ({}, ["two"])
    assert updated(path, one="pass", two="flaky")["targets"]["two"]["found"]["varies"] is True
    assert "found" in updated(path, one="pass", two="pass")["targets"]["two"]


def test_a_case_that_turns_flaky_leaves_its_group_and_keeps_the_reason(tmp_path):
    path = tmp_path / "known.toml"
    path.write_text('[failures.g]\nreason = "Ours."\ncases = ["b", "a", \'c\']\n')
    assert updated(path, one="flaky")["failures"] == {
        "g": {"reason": "Ours.", "cases": ["b", "c"]},
        "g-2": {"reason": "Ours.", "fails": "order", "varies": True, "cases": ["a"]},
    }


def test_a_placeholder_reason_describes_only_the_cases_that_it_is_written_for(tmp_path):
    path = tmp_path / "known.toml"
    path.write_text('[failures]\nold = "Ours."\n')
    old, new = result("old", "one", "fail"), result("new", "one", "fail")
    old.symptom, new.symptom = "the timer ran late", "the timer ran early"
    update_known(path, [old, new], runtimes=())
    assert read_known(path).entries[None, "new"].reason == "Not yet explained: the timer ran early"


def test_updating_keeps_the_line_ends(tmp_path):
    path = tmp_path / "known.toml"
    path.write_bytes(b'format = 1\r\n[failures]\r\nb = "B."\r\n')
    assert updated(path, one="fail")["format"] == 2
    assert b"\n" not in path.read_bytes().replace(b"\r\n", b"")


@pytest.mark.parametrize("grouped", [False, True])
def test_the_work_of_an_update_grows_no_faster_than_the_file(tmp_path, grouped):
    def calls(size):
        path, ids = tmp_path / f"{size}.toml", [f"case-{number}" for number in range(size)]
        plain = "".join(f'# About {name}.\n{name} = "Ours."\n' for name in ids)
        group = f'[failures.g]\nreason = "Ours."\ncases = {ids}\n'
        path.write_text(group if grouped else f"[failures]\n{plain}")
        results = [result(name, "one", ("pass", "fail")[n % 2]) for n, name in enumerate(ids)]
        results += [result(f"new-{name}", "one", "fail") for name in ids]
        with cProfile.Profile() as profile:
            update_known(path, results, runtimes=())
        return pstats.Stats(profile).total_calls

    assert calls(800) < 5 * calls(200)


@pytest.mark.parametrize("verdict", ["pass", "flaky"])
def test_updating_an_entry_that_is_a_table_keeps_the_next_ones_comment(tmp_path, verdict):
    path = tmp_path / "known.toml"
    path.write_text('[failures.a]\nreason = "Ours."\n\n# About b.\n[failures.b]\nreason = "B."\n')
    updated(path, one=verdict)
    assert "# About b.\n[failures.b]" in path.read_text()


def test_a_new_entry_does_not_part_a_table_from_its_comment(tmp_path):
    path = tmp_path / "known.toml"
    rest = '\n# About two.\n[targets.two]\nc = "C."\n'
    path.write_text(f'[failures]\nb = "B."\n{rest}')
    assert list(updated(path, one="fail")["failures"]) == ["b", "found"]
    assert rest in path.read_text()


def random_file(chance):
    """Entries of every form, in any order, with a comment above each."""
    blocks = []
    for section in chance.sample(["failures", "targets.one", "targets.two"], chance.randint(0, 3)):
        plain, table, grouped = chance.sample("abcd", 3)
        blocks += [
            f'[{section}]\n#\n{plain} = "Plain."\n',
            f'[{section}.{table}]\nreason = "A table."\n',
            f'[{section}.{grouped}]\nreason = "A group."\ncases = ["{grouped}"]\n',
        ]
    chance.shuffle(blocks)
    text = "".join(f"\n#\n{block}" for block in blocks)
    return "format = 1\n" + re.sub("#", lambda mark: f"# At {mark.start()}.", text)


def test_any_update_leaves_no_surprise_and_every_comment(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    chance, path = random.Random(1), tmp_path / "known.toml"
    for _ in range(100):
        path.write_text(random_file(chance))
        comments = sorted(re.findall("#.*", path.read_text()))
        for case_id in chance.choices("abcd", k=4):
            one, two = chance.choices(["pass", "fail", "flaky"], k=2)
            updated(path, case_id, one=one, two=two)
        assert sorted(re.findall("#.*", path.read_text())) == comments


def test_a_new_failure_does_not_replace_a_group_of_its_name(tmp_path):
    path = tmp_path / "known.toml"
    path.write_text('[failures.found]\nreason = "Shared."\ncases = ["b"]\n')
    assert updated(path, one="fail")["failures"]["found"] == {"reason": "Shared.", "cases": ["b"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[failures", "not valid TOML"),
        ("format = 3", "has format 3"),
        ('[failures]\na = { reason = "x", fails = "badly" }', "needs for 'fails' one or more of"),
        ("[supports]\nmine = 1", "needs a list of features"),
        ('format = "1"', "its format is '1', not a whole number"),
        ('a = "Ours."', "'a' is out of place"),
        ("failures = 1", "must be a table"),
        ('[failures]\na = ""', "'a' has no reason"),
        ("[failures]\na = { varies = true }", "'a' has no reason"),
        ('[failures]\na = { reason = "x", flaky = true }', "has the key 'flaky'"),
        ('[failures]\na = "x"\nb = { reason = "y", cases = ["a"] }', "a is listed twice"),
    ],
)
def test_a_malformed_file_is_refused(tmp_path, text, cause):
    (tmp_path / "known.toml").write_text(text)
    with pytest.raises(LoopcheckError, match=cause):
        read_known(tmp_path / "known.toml", may_be_new=True)
