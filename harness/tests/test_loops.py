"""Judging native loops, with the built programs and the suite's own cases."""

import shutil
from contextlib import contextmanager
from dataclasses import replace

import pytest

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.subjects import targets
from loopcheck.subjects.targets import TargetEntry, open_targets


def test_a_loop_that_checks_before_it_polls_fails_the_run(suite, altered_adapter):
    adapter = altered_adapter("CHECK_BEFORE_POLL")
    subjects = ["--target", "libuv", "--adapter", adapter]
    finished = suite.call("run", *subjects, "--filter", "basics/*", "--json", "run.json")
    failures = [each for each in suite.document()["results"] if each["verdict"] != "pass"]
    assert finished.returncode == 1
    assert {each["target"] for each in failures} == {"altered"}
    assert "order" in {each["cause"] for each in failures}


def test_a_loop_with_only_timers_is_judged_on_what_it_has(suite, altered_adapter):
    filters = ["--filter", "basics/*", "--filter", "native/pool/*", "--filter", "native/timers/*"]
    adapter = altered_adapter("ONLY_TIMERS")
    assert suite.call("run", "--adapter", adapter, *filters, "--json", "run.json").returncode == 0
    results = suite.document()["results"]
    for prefix in ("basics/", "native/"):
        verdicts = {each["verdict"] for each in results if each["case"].startswith(prefix)}
        assert verdicts - {"inconclusive"} == {"pass", "unsupported"}
    passes = [each for each in results if each["verdict"] == "pass"]
    scored = suite.document()["scores"]["altered"]["all"]["passed"]
    assert scored == sum(each["uses_loop"] for each in passes) < len(passes)


def test_leaving_early_does_not_pass_a_native_case(suite, altered_adapter):
    adapter = altered_adapter("EXITS_EARLY")
    suite.call("run", "--adapter", adapter, "--filter", "native/timers/*", "--json", "run.json")
    assert "it ended before its checks did" in {
        each.get("detail") for each in suite.results().values()
    }


def test_commands_get_no_native_cases(suite):
    message = suite.refusal("run", "--command", suite.runtime(), "--filter", "native/*")
    assert "only loops get native cases" in message


def test_a_bad_adapter_is_one_error(suite, altered_adapter):
    assert "interface version 2" in suite.refusal(
        "run", "--adapter", altered_adapter("WRONG_VERSION")
    )
    (suite.root / "text.so").write_text("not a library")
    assert "text.so" in suite.refusal("run", "--adapter", "text.so")


def test_where_io_uring_is_denied_the_default_run_goes_on(suite, altered_adapter):
    build = suite.root / "build"
    (build / "bin").mkdir(parents=True)
    (build / "lib" / "loopcheck").mkdir(parents=True)
    shutil.copy(layout.program("loopjs"), build / "bin")
    shutil.copy(layout.build() / "lib" / "librefloop-uv.so", build / "lib")
    for name in ("epoll", "poll", "libuv", "io_uring"):
        adapter = altered_adapter("DENIED") if name == "io_uring" else layout.adapter(name)
        (build / "lib" / "loopcheck" / f"{name}.so").symlink_to(adapter)
    suite.add("a")
    env = {"LOOPCHECK_BUILD": build}
    finished = suite.call("run", "--cases", "cases", "--json", "run.json", env=env)
    assert (finished.returncode, "leaving out io_uring" in finished.stderr) == (0, True)
    targets = [each["target"] for each in suite.document()["results"]]
    assert targets == ["epoll", "poll", "libuv", "node+epoll"]
    assert "EPERM" in suite.document()["left_out"]["io_uring"]
    assert "EPERM" in suite.refusal("run", "--target", "io_uring", env=env)
    for name, fault in (("io_uring", "CRASHES_IN_CREATE"), ("epoll", "DENIED")):
        (build / "lib" / "loopcheck" / f"{name}.so").unlink()
        (build / "lib" / "loopcheck" / f"{name}.so").symlink_to(altered_adapter(fault))
        assert f"cannot use {name}" in suite.refusal("run", "--cases", "cases", env=env)


def test_an_adapter_that_loses_a_facility_fails_its_gate(suite, altered_adapter):
    gate = ["run", "--filter", "native/close/*", "--expect", "known.toml"]
    assert suite.call(*gate, "--target", "libuv", "--update-expect").returncode == 0
    lossy = suite.call(*gate, "--adapter", altered_adapter("ONLY_TIMERS"))
    assert (lossy.returncode, "NO LONGER SUPPORTED" in lossy.stdout) == (1, True)


STEPS = []


@contextmanager
def prepare(target):
    STEPS.append("prepared")
    yield replace(target, env={"READY": "yes"})
    STEPS.append("stopped")


def test_an_entry_gives_evidence_what_is_lacking_and_preparation(monkeypatch):
    entries = {
        "far": TargetEntry(
            "", "emulated", lacks=["signals"], prepare=f"{__name__}:prepare", loop="libuv"
        ),
        "unrun": TargetEntry("", "compiled only"),
    }
    monkeypatch.setattr(targets, "target_entries", lambda: entries)
    with open_targets(["far"]) as [target]:
        assert (target.evidence, target.env) == ("emulated", {"READY": "yes"})
        assert {"signals", "net"} & target.lacks == {"signals"}
        assert STEPS == ["prepared"]
    assert STEPS == ["prepared", "stopped"]
    with pytest.raises(LoopcheckError, match="compiled only"), open_targets(["unrun"]):
        pass
