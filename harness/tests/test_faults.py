"""The named faults, the mutants, and the search for cases that catch them."""

import json
import os
import shutil
from dataclasses import replace

import pytest

from loopcheck import layout
from loopcheck.corpus.rules import load_rules
from loopcheck.errors import LoopcheckError
from loopcheck.faults import catalog, mutations
from loopcheck.faults.builder import open_builder
from loopcheck.faults.campaigns import Session, cpu_budget, try_faults, try_mutants
from loopcheck.faults.catalog import Edit, load_faults
from loopcheck.faults.regressions import load_releases
from loopcheck.faults.results import (
    Catch,
    FaultResult,
    Faults,
    Mutants,
    Regressions,
    read_campaign,
)
from loopcheck.faults.search import CaseSearch, Hints

CHECK_BEFORE_POLL = "loop/check-before-poll"
WORK_FIRST = "pool/finished-work-beats-first-immediate"
UNAFFECTED = "ports/references-are-not-counted"


@pytest.fixture(scope="module")
def builder():
    with open_builder() as opened:
        yield opened


def session_for(builder, *cases, resume=False):
    return Session(builder, jobs=1, resume=resume, cases=cases)


def never(_found, _case):
    return False


def changes(code):
    return {mutant.mutated for mutant in mutations.mutants_of("impl/a.cpp", code)}


def test_every_fault_still_applies_and_cites_known_rules():
    faults = load_faults()
    assert len(faults) >= 60
    for fault in faults:
        assert fault.planted() != (layout.ROOT / fault.file).read_text(), fault.id
        assert fault.rules, fault.id
        assert set(fault.rules) <= set(load_rules()), fault.id


@pytest.mark.parametrize("find", ["no_such_function();", "return"])
def test_a_fault_must_apply_in_exactly_one_place(find):
    (fault,) = load_faults([CHECK_BEFORE_POLL])
    with pytest.raises(LoopcheckError, match=f"{CHECK_BEFORE_POLL} no longer applies"):
        replace(fault, edits=(Edit(find, ""),)).planted()


def test_a_fault_applies_however_the_code_is_laid_out():
    (fault,) = load_faults([CHECK_BEFORE_POLL])
    edit = Edit("run_phase (\n  Phase::check ) ;", "planted();")
    assert "  planted();\n" in replace(fault, edits=(edit,)).planted()


def test_a_malformed_fault_is_named(tmp_path):
    folder = shutil.copytree(catalog.DATA, tmp_path / "data")
    (folder / "api.toml").write_text('[half-written]\nabout = "It has no edits."\n')
    with pytest.raises(LoopcheckError, match="half-written needs"):
        load_faults(folder=folder)


def test_a_loop_that_checks_before_it_polls_fails_the_run(builder, suite):
    (fault,) = load_faults([CHECK_BEFORE_POLL])
    chosen = ["--filter", WORK_FIRST, "--filter", UNAFFECTED, "--json", "run.json"]
    with builder.target_with(fault.file, fault.planted()) as faulty:
        assert suite.call("run", "--adapter", faulty.loop, *chosen).returncode == 1
    assert suite.verdicts() == {WORK_FIRST: "fail", UNAFFECTED: "pass"}
    assert suite.call("run", "--target", "epoll", *chosen).returncode == 0


def test_a_fault_that_does_not_build_is_an_error(builder):
    (fault,) = load_faults([CHECK_BEFORE_POLL])
    broken = replace(fault, edits=(Edit('#include "core.hpp"', "#include <no-such-header>"),))
    with pytest.raises(LoopcheckError, match=r"(?s)does not build.*no-such-header"):
        list(try_faults(session_for(builder, WORK_FIRST), [broken], {}, None))


def test_a_case_that_fails_without_the_fault_catches_nothing(builder):
    silent = replace(builder.sound("epoll"), command=("true", "{}"))
    for sound, expected in [(builder.sound("epoll"), [Catch(WORK_FIRST, "fail")]), (silent, [])]:
        search = CaseSearch(sound, [WORK_FIRST])
        assert search.find(silent, search.cases, never) == (expected, 1)


def test_a_failure_that_does_not_repeat_is_no_catch(builder, tmp_path):
    script = 'if [ -e "$0" ]; then exec "$@"; fi; touch "$0"'
    command = ("sh", "-c", script, str(tmp_path / "ran"), *builder.sound("epoll").command)
    search = CaseSearch(builder.sound("epoll"), [WORK_FIRST])
    assert search.find(replace(builder.sound("epoll"), command=command), search.cases, never) == (
        [],
        1,
    )


def test_the_command_reports_catches_and_resumes(suite):
    arguments = ["faults", "--filter", "api/tick-is-a-microtask", "--json", "faults.json"]
    finished = suite.call(*arguments)
    assert finished.returncode == 0, finished.stderr
    path = suite.root / "faults.json"
    (fault,) = read_campaign(path, Faults).faults
    assert fault.caught
    assert all(catch.case in finished.stdout for catch in fault.caught_by)

    document = json.loads(path.read_text())
    document["faults"][0]["tried"] = 12345
    path.write_text(json.dumps(document))
    assert suite.call(*arguments, "--resume").returncode == 0
    assert read_campaign(path, Faults).faults[0].tried == 12345

    document["faults"][0]["digest"] = "of older code"
    path.write_text(json.dumps(document))
    assert suite.call(*arguments, "--resume").returncode == 0
    assert read_campaign(path, Faults).faults[0].tried != 12345


def test_an_interrupted_resume_keeps_the_entries_that_it_did_not_reach():
    def campaign(complete, tried, *ids):
        entries = [FaultResult(name, "loop", "", [], "", "", tried, []) for name in ids]
        return Faults("", "", 1, "", complete, 0, None, entries)

    for complete, expected in [(False, [("a", 2), ("b", 1)]), (True, [("a", 2)])]:
        resumed = campaign(complete, 2, "a")
        resumed.continue_from(campaign(True, 1, "a", "b"))
        assert [(fault.id, fault.tried) for fault in resumed.faults] == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--filter", "nothing/*"], "no fault matches"),
        (["--mutants", "--filter", "nothing"], "no mutant matches"),
        (["--mutants", "--regressions"], "choose one"),
        (["--seed", "3"], "--mutants"),
        (["--resume"], "needs --json"),
        (["--json", "missing/faults.json"], "there is no folder"),
    ],
)
def test_a_wrong_call_is_refused(suite, arguments, cause):
    assert cause in suite.refusal("faults", *arguments)


def test_a_missing_release_says_how_to_install_it(suite):
    env = {"LOOPCHECK_RUNTIMES": os.fspath(suite.root)}
    message = suite.refusal("faults", "--regressions", "--filter", "libuv-1.44", env=env)
    assert "libuv=1.44.2" in message


def test_operators_change_one_thing_each():
    assert changes("  if (a < b && !done(c)) stop(x + 1);") == {
        "if (!(a < b && !done(c))) stop(x + 1);",
        "if (a <= b && !done(c)) stop(x + 1);",
        "if (a < b || !done(c)) stop(x + 1);",
        "if (a < b && !done(c)) stop(x - 1);",
        "if (a < b && !done(c)) stop(x + 2);",
        "if (a < b && !done(c)) {}",
    }


def test_a_number_with_separators_is_one_number():
    assert changes("constexpr int limit = 35'000;") == {"constexpr int limit = 35001;"}


@pytest.mark.parametrize(
    "code",
    [
        "  // if (a < b) stop(true);",
        '  const char* text = "a < 1";',
        "  std::vector<int> batch = take(lists);",
        "  return take(lists);",
        "#include <a1>",
        "  assert(count > 0);",
    ],
)
def test_comments_strings_templates_and_declarations_are_left_alone(code):
    assert changes(code) == set()


def test_a_mutant_keeps_its_id_when_lines_move():
    (before,) = mutations.mutants_of("impl/a.cpp", "  stop();")
    (after,) = mutations.mutants_of("impl/a.cpp", "\n// LOOP-1\n  stop();")
    assert (after.id, after.line, after.rules) == (before.id, 3, ("LOOP-1",))


def test_the_seed_decides_the_sample(builder):
    first, again, other = (mutations.all_mutants(seed, builder.backend_of) for seed in (1, 1, 2))
    assert first == again != other
    assert len({mutant.id for mutant in first}) == len(first) >= 200


def test_mutants_are_killed_or_survive_and_one_that_does_not_compile_is_replaced(builder):
    text = (layout.ROOT / "impl/loop/turn.cpp").read_text()
    by_line = {
        mutant.original: mutant for mutant in mutations.mutants_of("impl/loop/turn.cpp", text)
    }
    no_check, no_prepare = (
        by_line["run_phase(Phase::check);"],
        by_line["run_phase(Phase::prepare);"],
    )
    no_check = replace(no_check, mutated="std::_Exit(0);")
    unbuildable = replace(no_check, id="unbuildable", mutated="#include <no-such-header>")
    sample = [unbuildable, no_check, no_prepare, unbuildable]
    first, killed, survivor = try_mutants(session_for(builder, WORK_FIRST), sample, 2, {})
    assert first == "unbuildable"
    assert killed.killed_by == Catch(WORK_FIRST, "fail")
    assert (survivor.id, survivor.killed_by) == (no_prepare.id, None)


def test_the_published_results_meet_the_targets():
    faults = read_campaign(layout.RESULTS / "faults.json", Faults)
    assert faults.complete
    assert {fault.id for fault in faults.faults if fault.caught} >= {f.id for f in load_faults()}

    mutants = read_campaign(layout.RESULTS / "mutants.json", Mutants)
    assert mutants.complete
    assert 0 < mutants.killed <= len(mutants.mutants) <= mutants.population

    regressions = read_campaign(layout.RESULTS / "regressions.json", Regressions)
    reported = {
        subject.name: [change.rule for change in subject.changes if change.failing]
        for subject in regressions.subjects
    }
    assert reported == {release.name: release.changes for release in load_releases()}


def test_all_of_the_loop_is_mutated_but_its_tests(builder):
    files = {mutant.file for mutant in mutations.all_mutants(1, builder.backend_of)}
    for folder in ("driver", "poller", "net", "threads", "timers", "posix"):
        assert any(file.startswith(f"impl/loop/{folder}/") for file in files), folder
    assert any(file.endswith(".hpp") for file in files)
    assert not any("_test." in file for file in files)


def test_a_change_to_a_backend_runs_on_that_backend(builder):
    assert builder.backend_of("impl/loop/poller/poll.cpp") == "poll"
    assert builder.backend_of("impl/loop/turn.cpp") == "epoll"
    assert builder.backend_of("impl/loop/driver/iocp.cpp") is None


def test_a_change_to_a_header_reaches_the_code_that_includes_it(builder):
    header = "impl/loop/poller/poll_bits.hpp"
    text = (layout.ROOT / header).read_text()
    text += "#include <cstdlib>\ninline const bool planted = (std::_Exit(3), true);\n"
    with builder.target_with(header, text) as faulty:
        search = CaseSearch(builder.sound(faulty.name), [WORK_FIRST])
        assert search.find(faulty, search.cases) == ([Catch(WORK_FIRST, "fail")], 1)


def test_no_mutant_starts_once_the_cpu_time_is_spent(builder):
    sample = list(mutations.mutants_of("impl/loop/turn.cpp", "  stop();"))
    assert not list(try_mutants(session_for(builder, WORK_FIRST), sample, 1, {}, cpu_budget(0)))


def test_cases_that_share_words_with_a_fault_go_first(builder):
    search = CaseSearch(builder.sound("epoll"), [WORK_FIRST, UNAFFECTED])
    for case in (WORK_FIRST, UNAFFECTED):
        assert search.candidates(Hints(in_loop=False, text=case))[0].id == case
