from pathlib import Path

import pytest

from loopcheck.corpus.cases import CASE_SIZE_LIMIT, load_cases, matches, parse_case
from loopcheck.corpus.citations import citation_url
from loopcheck.corpus.features import features, features_beyond, features_used
from loopcheck.errors import LoopcheckError

HEADER = "// claim: A claim.\n// rules: TICK-1, TICK-2\n// tier: stable\n"
CODE = "console.log('a');\n"


def parse(source):
    return parse_case("topic/name", Path("name.cjs"), source)


def test_reads_a_whole_header():
    case = parse(
        f"{HEADER}// needs: fs, net\n// env: A=1\n// env: B=x=y\n"
        f"// events: a | b | c\n// before: a < b\n// before: a < c\n\n{CODE}"
    )
    assert (case.claim, case.rules, case.tier) == ("A claim.", ("TICK-1", "TICK-2"), "stable")
    assert (case.needs, case.env) == (("fs", "net"), {"A": "1", "B": "x=y"})
    assert (case.events, case.before) == (("a", "b", "c"), (("a", "b"), ("a", "c")))
    assert (case.cites, case.shape) == ((), False)


def test_reads_citations_and_shape():
    cites = "// cites: node:process#event-exit, ecma262#await\n// cites: https://example.com/a\n"
    case = parse(f"{HEADER}{cites}// shape: yes\n{CODE}")
    assert [citation_url(citation) for citation in case.cites] == [
        "https://nodejs.org/docs/latest-v24.x/api/process.html#event-exit",
        "https://tc39.es/ecma262/#await",
        "https://example.com/a",
    ]
    assert (case.shape, case.hash) == (True, parse(HEADER + CODE).hash)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "claim"),
        ("// claim: A.\n// tier: stable\n", "rules"),
        ("// claim:\n// rules: none\n// tier: stable\n", "claim"),
        (HEADER.replace("stable", "solid"), "unknown tier 'solid'"),
        (HEADER + "// need: fs\n", "unknown key 'need'"),
        (HEADER + "// tier: quirk\n", "'tier' is given twice"),
        (HEADER + "// needs: files\n", "unknown feature 'files'"),
        (HEADER + "// cites: node:process\n", "citation 'node:process' is not node:PAGE#SECTION"),
        (HEADER + "// cites: node#event-exit\n", "citation 'node#event-exit'"),
        (HEADER + "// cites: javascript:alert#a\n", "citation 'javascript:alert#a'"),
        (HEADER + "// shape: round\n", "yes or no"),
        (HEADER + "// env: A\n", "not NAME=value"),
        (HEADER + "// A remark.\n// env: A=1\n", "'env' is cut off"),
        (HEADER + "// events: a | b\n", "both 'events' and 'before'"),
        (HEADER + "// events: a | a\n// before: a < a\n", "listed twice"),
        (HEADER + "// events: a | b\n// before: a\n", "two events or more"),
        (HEADER + "// events: a | b\n// before: a < c\n", "names 'c'"),
    ],
)
def test_names_what_is_wrong_with_a_header(source, cause):
    with pytest.raises(LoopcheckError, match=f"name.cjs: malformed header: .*{cause}"):
        parse(source + CODE)


@pytest.mark.parametrize(
    ("rest", "needs"),
    [
        ("const fs = require('fs');", ("commonjs",)),
        ("// needs: commonjs, fs\nrequire('fs');", ("commonjs", "fs")),
        ("console.log('require'); // require", ()),
        ("const { a } = await import('./a.mjs');", ("dynamic-import", "top-level-await")),
        ("async function f() {\n  await 1;\n}\n(async () => await f())();", ()),
        ("process.once('beforeExit', () => process.exit());", ("exit-status", "exit-events")),
        ("// env: NODE_OPTIONS=--no-warnings\nf();", ("node-options",)),
    ],
)
def test_finer_needs_follow_from_the_code(rest, needs):
    assert parse(HEADER + rest).needs == needs


def test_the_hash_covers_only_what_decides_the_trace():
    plain = parse(HEADER + CODE).hash
    relabelled = "// claim: Other.\n// rules: none\n// needs: fs\n// tier: quirk\n"
    assert parse(relabelled + CODE).hash == plain
    for change in ("// env: A=1\n", "// events: a | b\n// before: a < b\n", "f();\n"):
        assert parse(HEADER + change + CODE).hash != plain


@pytest.mark.parametrize("line", ["//  env: A=1", "// Env: A=1", "  // env : A=1", "//\tenv:A=1"])
def test_a_loosely_typed_key_still_counts(line):
    assert parse(f"{HEADER}{line}\n{CODE}").hash == parse(f"{HEADER}// env: A=1\n{CODE}").hash


def test_prose_below_the_header_is_code():
    for remark in ("// Note: this.\n", "\n// Before: that.\n"):
        assert parse(HEADER + remark + CODE).code == (remark + CODE).strip()


def test_a_linked_folder_of_cases_is_not_passed_over(suite):
    suite.write("ticks/a", CODE)
    (suite.cases / "ticks").rename(suite.root / "elsewhere")
    (suite.cases / "ticks").symlink_to(suite.root / "elsewhere")
    assert [case.id for case in load_cases(suite.cases)] == ["ticks/a"]
    (suite.cases / "ticks" / "back").symlink_to(suite.cases)
    with pytest.raises(LoopcheckError, match="back links to a folder that holds it"):
        load_cases(suite.cases)


def test_crlf_a_bom_and_blank_lines_change_nothing(suite):
    clean = suite.add("ticks/a")
    clean.path.write_bytes(f"\ufeff\n{clean.source}\n\n".replace("\n", "\r\n").encode())
    [saved] = load_cases(suite.cases)
    assert (saved.hash, saved.claim, saved.tier) == (clean.hash, clean.claim, clean.tier)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.js", HEADER.encode(), "named .cjs or .mjs"),
        ("a.mjs", HEADER.encode(), "the same id"),
        ("b.cjs", b"// claim: \xff", "not UTF-8"),
        ("b.cjs", b" " * (CASE_SIZE_LIMIT + 1), "limit of 1 MiB"),
        ("b.cjs", HEADER.replace("TICK-2", "TICK-99").encode(), "unknown rule TICK-99"),
    ],
    ids=["suffix", "id", "encoding", "size", "rule"],
)
def test_refuses_a_bad_file(suite, name, content, cause):
    suite.add("a")
    (suite.cases / name).write_bytes(content)
    with pytest.raises(LoopcheckError, match=cause):
        load_cases(suite.cases)


def test_a_user_may_cite_rules_of_their_own(suite):
    suite.add("a", rules="MINE-1")
    (suite.cases / "rules.md").write_text("- **MINE-1** Ours comes first.\n")
    assert load_cases(suite.cases)[0].rules == ("MINE-1",)


def test_a_filter_matches_ids_and_folders():
    assert all(matches("ticks/nested", [glob]) for glob in ("ticks", "ticks/", "*/nest*", "*"))
    assert not any(matches("ticks/nested", [glob]) for glob in ("tick", "nested", "timers/*"))
    assert matches("ticks/nested [2]", ["ticks/nested [2]"])


def test_only_some_cases_depend_on_the_loop():
    assert not parse(f"{HEADER}// needs: next-tick\n{CODE}").may_use_loop
    assert parse(f"{HEADER}setTimeout(f);").may_use_loop
    assert parse(f"{HEADER}// needs: fs\n{CODE}").may_use_loop


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("process.nextTick(f); // setImmediate", {"next-tick"}),
        ("console.log('setImmediate'); setTimeout(f, 1);", set()),
        ("setTimeout(() => { f(); }, 1).unref();", {"timer-objects"}),
        ("const timer = setTimeout(f);\ntimer.unref();", {"timer-objects"}),
        ("const server = require('net').createServer();\nserver.unref();", {"net"}),
        ("import { stat } from 'node:fs';", {"esm", "fs"}),
        ("require('./helper'); process.exitCode = 75;", {"require", "process"}),
    ],
)
def test_finds_the_features_that_code_uses(code, used):
    assert features_used(code) == used


def test_a_loop_with_every_facility_lacks_just_the_features_of_runtimes():
    facilities = {name for feature in features().values() for name in feature.facilities}
    lacking = features_beyond(facilities)
    assert "workers" in lacking
    assert all(features()[name].runtime_only for name in lacking)
