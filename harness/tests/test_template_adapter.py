"""The way that docs/adapters.md shows a loop's author, taken outside the checkout."""

import shutil
import subprocess

from loopcheck import layout


def build_template(folder, edit=lambda source: source):
    (folder / "include/loopcheck").mkdir(parents=True)
    shutil.copy(layout.ROOT / "impl/abi/include/loopcheck/adapter.h", folder / "include/loopcheck")
    source = (layout.ROOT / "impl/adapters/template/adapter.c").read_text()
    (folder / "adapter.c").write_text(edit(source))
    strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
    command = ["gcc", *strict, "-shared", "-fPIC", "-Iinclude", "-o", "my-loop.so", "adapter.c"]
    subprocess.run(command, cwd=folder, check=True)


def judge(suite, *filters):
    chosen = [word for pattern in filters for word in ("--filter", pattern)]
    return suite.call("run", "--adapter", "./my-loop.so", "--json", "run.json", *chosen)


def test_the_template_passes_what_it_has_and_the_rest_is_unsupported(suite):
    build_template(suite.root)
    finished = judge(suite, "native/*", "timers/*pass*", "net/*")
    assert finished.returncode == 0, finished.stdout
    verdicts = suite.verdicts()
    assert verdicts["native/timers/hundred-thousand-in-order"] == "pass"
    assert verdicts["timers/pass-has-no-cap"] == "pass"
    assert verdicts["native/pool/four-threads"] == "unsupported"
    assert {verdicts[case] for case in verdicts if case.startswith("net/")} == {"unsupported"}


def test_a_changed_template_fails_the_cases_for_that_change(suite):
    ties = "first->start_order < second->start_order"
    # The limit of a pass, which belongs to no loop, is still compared as before.
    reversed_ties = f"second->loop == NULL ? {ties} : {ties.replace(' < ', ' > ')}"
    build_template(suite.root, lambda source: source.replace(ties, reversed_ties))
    finished = judge(suite, "native/timers/ties-in-start-order", "native/close/last-closed-first")
    assert finished.returncode == 1
    assert "LOOP-11" in finished.stdout
    assert suite.verdicts() == {
        "native/timers/ties-in-start-order": "fail",
        "native/close/last-closed-first": "pass",
    }
