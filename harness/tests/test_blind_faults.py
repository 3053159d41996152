"""Blind sets: planting their faults, their witnesses, and keeping the first try."""

import json

import pytest

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.faults import blind, command
from loopcheck.faults.figures import blind_table
from loopcheck.faults.planting import open_planter
from loopcheck.faults.results import Blind, read_campaign
from loopcheck.faults.search import CaseSearch
from loopcheck.faults.trials import check_witnesses, try_blind
from loopcheck.processes.process import Script

WORK_FIRST = "pool/finished-work-beats-first-immediate"

LOOP_FAULTS = """#include "witness.hpp"
namespace faults {
// Finished work is reported
// a turn late.
FAULT(late_work) { delay(Op::on_done, Until::next_turn, [](Step&) { return true; }); }
WITNESS(late_work) { Scene scene; scene.job("done"); scene.turns(1); note("turn"); scene.run(); }
// Nothing changes.
FAULT(equivalent) {}
WITNESS(equivalent) { Scene().note_alive(); }
}
"""

NODE_FAULTS = """const { fault, around, log } = tools;
// Immediates are lost.
fault('lost', () => around(globalThis, 'setImmediate', () => {}), () => setImmediate(log, 'ran'));
// Nothing changes.
fault('equivalent', () => {}, () => log('same'));
"""

EVERYWHERE = """
const report = "setImmediate(() => require('fs').writeSync(1, 'ran '))";
eval(report);
new (require('worker_threads').Worker)(report, { eval: true });
require('child_process').spawn(process.execPath, ['-e', report], { env: {}, stdio: 'inherit' });
"""


def write_set(root, name, text):
    folder = root / "a sét"
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    return blind.load_set(str(folder))


def problems(planter, faults):
    return {result.id: result.problem for result in check_witnesses(planter, faults, 2)}


@pytest.fixture
def trial(tmp_path, monkeypatch):
    """Runs the command on the Node set, with one case."""
    monkeypatch.setattr(command, "CaseSearch", lambda sound: CaseSearch(sound, [WORK_FIRST]))
    chosen = write_set(tmp_path, "tasks.cjs", NODE_FAULTS)

    def run(**options):
        return command.faults(blind=str(chosen.files[0].parent), **options)

    return run, chosen.first_try_path


def test_a_wrapped_fault_is_witnessed_and_caught_and_an_equivalent_one_is_neither(tmp_path):
    chosen = write_set(tmp_path, "work.cpp", LOOP_FAULTS)
    assert chosen.faults[0].about == "Finished work is reported a turn late."
    with open_planter(chosen) as planter:
        found = problems(planter, chosen.faults)
        search = CaseSearch(planter.sound, [WORK_FIRST])
        results = try_blind(planter, search, chosen.faults, 1)
        assert [bool(result.caught_by) for result in results] == [True, False]
    assert found == {"work/late_work": "", "work/equivalent": "it shows no difference"}


def test_a_node_fault_reaches_workers_and_children(tmp_path):
    chosen = write_set(tmp_path, "tasks.cjs", NODE_FAULTS)
    script = Script("everywhere.cjs", EVERYWHERE)
    with open_planter(chosen) as planter:
        assert planter.sound.run(script).stdout == b"ran ran ran "
        outcome = planter.faulty(chosen.faults[0]).run(script)
        assert (outcome.status, outcome.stdout) == (0, b"")
        found = problems(planter, chosen.faults)
    assert found == {"tasks/lost": "", "tasks/equivalent": "it shows no difference"}


def test_the_first_try_is_kept_whatever_follows(trial, tmp_path, capsys):
    run, path = trial
    with pytest.raises(LoopcheckError, match="takes the whole set"):
        run(filters=["*/lost"])
    assert run() == 0
    assert "1 of 2 (50.0%) at the first try" in capsys.readouterr().out
    kept = path.read_bytes()

    assert run(filters=["*/lost"], json=tmp_path / "later.json") == 0
    with pytest.raises(LoopcheckError, match="kept for the first try"):
        run(json=path)
    tries = [read_campaign(each, Blind) for each in (path, tmp_path / "later.json")]
    assert "| 1 of 2 (50.0%) | 1 | 1 of 1 (100.0%) |" in blind_table(tries)

    write_set(tmp_path, "tasks.cjs", NODE_FAULTS.replace("'same'", "'other'"))
    with pytest.raises(LoopcheckError, match="has changed since its first try"):
        run()
    assert path.read_bytes() == kept


def test_an_interrupted_first_try_gives_no_fault_a_second_chance(trial):
    run, path = trial
    run()
    document = json.loads(path.read_text())
    missed = {**document["faults"][1], "caught_by": None}
    path.write_text(json.dumps({**document, "complete": False, "faults": [missed]}))
    run()
    first = read_campaign(path, Blind)
    assert (first.complete, len(first.faults), first.caught) == (True, 2, 0)


def test_line_ends_do_not_change_a_set(tmp_path):
    plain = write_set(tmp_path, "tasks.cjs", NODE_FAULTS)
    saved = write_set(tmp_path, "tasks.cjs", "\ufeff" + NODE_FAULTS.replace("\n", "\r\n"))
    assert saved == plain


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.cjs", "fault('bare');", "needs a comment"),
        ("a.cjs", "// A.\nfault('twin');\n// B.\nfault('twin');", "two faults named twin"),
        ("a.cpp", "", "there is no fault"),
        ("a.txt", "", "either .cpp files or .cjs files"),
    ],
)
def test_a_malformed_set_is_refused(tmp_path, name, text, cause):
    with pytest.raises(LoopcheckError, match=cause):
        write_set(tmp_path, name, text)


def test_every_set_is_as_it_was_at_its_first_try():
    tries = [read_campaign(path, Blind) for path in layout.RESULTS.glob("blind/*.json")]
    sets = [blind.load_set(folder.name) for folder in blind.SETS.glob("*/")]
    tried = {(each.name, each.digest) for each in tries if each.first_try and each.complete}
    assert tried == {(each.name, each.digest) for each in sets}
