"""A run as Markdown, for the summary of a CI job."""

from collections.abc import Mapping

from loopcheck.corpus.rules import Rule
from loopcheck.markdown import markdown_block, markdown_table, markdown_text
from loopcheck.runs.digest import (
    LOOP_SCORE_NOTE,
    conclusion,
    difference,
    group_failures,
    score_rows,
)
from loopcheck.runs.results import Run, grouped

# GitHub shows at most 1 MiB.
_DETAILED_FAILURES = 25
_TABLE_ROWS = 50


def markdown_summary(run: Run, rules: Mapping[str, Rule]) -> str:
    parts = [
        "## loopcheck",
        markdown_text(conclusion(run)),
        markdown_table([row for row in score_rows(run) if any(row)]),
    ]
    if any(info.kind == "loop" for info in run.targets):
        parts.append(LOOP_SCORE_NOTE)
    surprises = [result for result in run.results if result.surprising]
    failures = [result for result in surprises if result.failed]
    for target, results in grouped(failures, lambda result: result.target).items():
        groups = group_failures(results, rules)[:_TABLE_ROWS]
        rows = [[group.label, group.text, str(len(group.results))] for group in groups]
        parts.append(f"### Failures on {markdown_text(target)}, by rule")
        parts.append(markdown_table([["rule", "what it says", "cases"], *rows], text_columns=2))
    if mended := [result for result in surprises if not result.failed]:
        rows = [[result.case, result.target, result.known] for result in mended[:_TABLE_ROWS]]
        parts.append("### Unexpected passes")
        parts.append(markdown_table([["case", "target", "listed as"], *rows], text_columns=3))
    for result in failures[:_DETAILED_FAILURES]:
        parts.append(f"#### {markdown_text(f'{result.case} on {result.target}: {result.verdict}')}")
        parts.append(markdown_text(f"Claim: {result.claim} Here {result.detail}."))
        if lines := difference(result):
            parts.append(markdown_block(lines, "diff"))
        if result.stderr:
            parts.append(markdown_block([result.stderr]))
    if len(failures) > _DETAILED_FAILURES:
        parts.append(f"The job's log has the other {len(failures) - _DETAILED_FAILURES} failures.")
    return "\n\n".join(parts) + "\n"
