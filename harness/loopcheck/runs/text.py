"""A run, for the terminal."""

import textwrap
from collections.abc import Callable, Mapping, Sequence

from loopcheck.corpus.rules import Rule
from loopcheck.runs.digest import (
    LOOP_SCORE_NOTE,
    Group,
    conclusion,
    difference,
    group_failures,
    score_rows,
)
from loopcheck.runs.results import Result, Run, grouped
from loopcheck.terminal import count, say, say_diff, table

_WIDTH = 100
_GROUPS = 12
_EXAMPLES = 2


def show_run(
    run: Run, rules: Mapping[str, Rule], repeat_command: Callable[[Result], str] | None
) -> None:
    surprises = [result for result in run.results if result.surprising]
    for result in surprises:
        if result.failed:
            _show_failure(result, rules, repeat_command(result) if repeat_command else "")
    failures = [result for result in surprises if result.failed]
    for target, results in grouped(failures, lambda result: result.target).items():
        say(f"Failures on {target}, by rule", bold=True)
        _show_groups(group_failures(results, rules))
    _show_remarks(run)
    say(table(score_rows(run)))
    if any(info.kind == "loop" for info in run.targets):
        say(f"\n{LOOP_SCORE_NOTE}")
    for info in run.targets:
        if built := [name for name, kind in info.facilities.items() if kind == "emulated"]:
            say(f"The adapter of {info.name} supplies what its library lacks: {', '.join(built)}.")
    say()
    say(conclusion(run), "green" if run.complete and not surprises else "red", bold=True)


def _show_groups(groups: Sequence[Group]) -> None:
    for group in groups[:_GROUPS]:
        cases = [result.case for result in group.results]
        more = f" and {len(cases) - _EXAMPLES} more" if len(cases) > _EXAMPLES else ""
        text = textwrap.shorten(group.text, _WIDTH - 20, placeholder=" ...")
        say(f"{len(cases):5}  {group.label}  {text}".rstrip())
        say(f"       {', '.join(cases[:_EXAMPLES])}{more}")
    if rest := groups[_GROUPS:]:
        labels = ", ".join(dict.fromkeys(group.label for group in rest))
        line = f"{sum(len(group.results) for group in rest):5}  others: {labels}"
        say(textwrap.fill(line, _WIDTH, subsequent_indent=" " * 7, break_on_hyphens=False))
    say()


def _show_failure(result: Result, rules: Mapping[str, Rule], repeat_command: str) -> None:
    say(f"{result.verdict.upper()} {result.case} on {result.target}: {result.detail}", "red", True)
    say(_labelled("claim", result.claim))
    for rule in result.rules:
        say(_labelled("rule", f"{rule} {rules[rule].text if rule in rules else ''}"))
    if lines := difference(result):
        say(f"  trace:   - Node, + {result.target}")
        say_diff(lines, indent=" " * 11)
    if result.stderr:
        say("  stderr:  " + result.stderr.replace("\n", "\n" + " " * 11))
    if result.scratch:
        say(f"  kept:    {result.scratch}")
    if repeat_command:
        say(f"  repeat:  {repeat_command}")
    say()


def _labelled(label: str, text: str) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=f"  {label + ':':9}", subsequent_indent=" " * 11
    )


def _show_remarks(run: Run) -> None:
    mended = [result for result in run.results if result.surprising and not result.failed]
    for result in mended:
        say(
            f"UNEXPECTED PASS {result.case} on {result.target}, listed as: {result.known}", "yellow"
        )
    if mended:
        say(f"--update-expect takes {count(len(mended), 'case')} off the list of known failures.\n")
    void = [result for result in run.results if result.verdict == "inconclusive"]
    for result in void:
        say(f"INCONCLUSIVE {result.case} on {result.target}: {result.detail}", "yellow")
    if void:
        say()
