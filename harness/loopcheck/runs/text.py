"""A run, for the terminal. However much fails, it takes a few screens."""

import textwrap
from collections.abc import Callable, Mapping, Sequence

from loopcheck.corpus.rules import Rule
from loopcheck.runs.groups import Group, diagnose, group_failures
from loopcheck.runs.overview import conclusion, difference, remarks, score_notes, score_rows
from loopcheck.runs.results import Result, Run, grouped
from loopcheck.terminal import count, say, say_diff, table

_WIDTH = 100
_GROUPS = 20
_ALL_IN_FULL = 6  # Up to this many failures are each shown in full.
_LEADERS_IN_FULL = 3
_REMARKS = 10


def show_run(
    run: Run, rules: Mapping[str, Rule], repeat_command: Callable[[Result], str] | None
) -> None:
    def show(result: Result, rules: Mapping[str, Rule]) -> None:
        _show_failure(result, rules, repeat_command(result) if repeat_command else "")

    by_target = grouped(run.results, lambda result: result.target)
    failing = [name for name, own in by_target.items() if any(map(_is_new_failure, own))]
    for name in failing:
        failures = list(filter(_is_new_failure, by_target[name]))
        if diagnosis := diagnose(name, by_target[name]):
            say(diagnosis.lines[0], "red", bold=True)
            say("\n".join(map(_wrapped, diagnosis.lines[1:])) + "\n")
            show(group_failures(diagnosis.results)[0].results[0], {})
            explained = {result.case for result in diagnosis.results}
            failures = [result for result in failures if result.case not in explained]
        groups = group_failures(failures)
        for result in _worth_showing(groups, run, len(failing)):
            show(result, rules)
        if groups:
            say(f"{count(len(failures), 'failure')} on {name}, by what differs", bold=True)
            _show_groups(groups, every_case=bool(run.selection.groups))
    _show_remarks(run)
    say(table(score_rows(run)) + "\n")
    for line in score_notes(run):
        say(_wrapped(line))
    say()
    is_green = run.complete and not any(result.surprising for result in run.results)
    say(conclusion(run), "green" if is_green else "red", bold=True)


def _is_new_failure(result: Result) -> bool:
    return result.failed and result.surprising


def _worth_showing(groups: Sequence[Group], run: Run, targets: int) -> list[Result]:
    every = [result for group in groups for result in group.results]
    if len(every) <= _ALL_IN_FULL or run.selection.groups:
        return every[:_ALL_IN_FULL]
    return [group.results[0] for group in groups[: max(_LEADERS_IN_FULL // targets, 1)]]


def _show_groups(groups: Sequence[Group], every_case: bool) -> None:
    of_order = [group for group in groups if not group.shape]
    for group in of_order[:_GROUPS] if not every_case else groups:
        say(_wrapped(f"{len(group.results):5}  {group.name}: {group.text}", 7))
        cases = [result.case for result in group.results]
        say(_wrapped(f"       {', '.join(cases)}" if every_case else f"       see {cases[0]}", 7))
    for label, rest in (
        ("in smaller groups", of_order[_GROUPS:]),
        ("about the shape of an API, not order or liveness", groups[len(of_order) :]),
    ):
        if rest and not every_case:
            names = textwrap.shorten(", ".join(group.name for group in rest), 4 * _WIDTH)
            say(_wrapped(f"{sum(len(group.results) for group in rest):5}  {label}: {names}", 7))
    say("--group NAME runs one group, and lists its cases.\n" if not every_case else "")


def _show_failure(result: Result, rules: Mapping[str, Rule], repeat_command: str) -> None:
    say(f"{result.verdict.upper()} {result.case} on {result.target}: {result.detail}", "red", True)
    if result.changed:
        say(_labelled("listed", result.changed))
    say(_labelled("claim", result.claim))
    for rule in filter(rules.__contains__, result.rules):
        say(_labelled("rule", f"{rule} {rules[rule].text}"))
    if result.env:
        say(_labelled("env", result.env))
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


def _wrapped(text: str, indent: int = 0) -> str:
    return textwrap.fill(
        text,
        _WIDTH,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _labelled(label: str, text: str) -> str:
    return _wrapped(f"  {label + ':':9}{text}", 11)


def _show_remarks(run: Run) -> None:
    for remark in remarks(run):
        for result in remark.results[:_REMARKS]:
            where = f"{result.case} on {result.target}"
            say(f"{remark.title.upper()} {where}, {remark.explain(result)}", "yellow")
        if more := remark.results[_REMARKS:]:
            say(f"... and {len(more)} more", "yellow")
        say(f"{remark.advice}\n" if remark.advice else "")
