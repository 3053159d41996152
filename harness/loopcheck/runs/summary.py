"""A run as Markdown, for the summary of a CI job."""

from loopcheck.markdown import markdown_block, markdown_table, markdown_text
from loopcheck.runs.groups import diagnose, group_failures
from loopcheck.runs.overview import conclusion, difference, remarks, score_notes, score_rows
from loopcheck.runs.results import Result, Run, grouped

# GitHub shows at most 1 MiB.
_DETAILED_FAILURES = 25
_TABLE_ROWS = 50


def markdown_summary(run: Run) -> str:
    parts = ["## loopcheck", markdown_text(conclusion(run))]
    by_target = grouped(run.results, lambda result: result.target)
    for target, results in by_target.items():
        if diagnosis := diagnose(target, results):
            parts.append(markdown_block(diagnosis.lines))
    parts.append(markdown_table([row for row in score_rows(run) if any(row)]))
    parts += map(markdown_text, score_notes(run))
    leaders: list[Result] = []
    others: list[Result] = []
    for target, results in by_target.items():
        if groups := group_failures([each for each in results if each.failed and each.surprising]):
            rows = [
                [group.name, group.text, group.results[0].case, str(len(group.results))]
                for group in groups[:_TABLE_ROWS]
            ]
            heading = ["group", "what differs", "smallest case", "cases"]
            parts.append(f"### Failures on {markdown_text(target)}")
            parts.append(markdown_table([heading, *rows], text_columns=3))
            leaders += [group.results[0] for group in groups]
            others += [result for group in groups for result in group.results[1:]]
    for remark in remarks(run):
        rows = [[each.case, each.target, remark.explain(each)] for each in remark.results]
        parts.append(f"### {remark.title}")
        parts.append(markdown_table([["case", "target", ""], *rows[:_TABLE_ROWS]], text_columns=3))
    failures = leaders + others
    for result in failures[:_DETAILED_FAILURES]:
        parts.append(f"#### {markdown_text(f'{result.case} on {result.target}: {result.verdict}')}")
        parts.append(
            markdown_text(f"Claim: {result.claim} Here {result.changed or result.detail}.")
        )
        if lines := difference(result):
            parts.append(markdown_block(lines, "diff"))
        if result.stderr:
            parts.append(markdown_block([result.stderr]))
    if len(failures) > _DETAILED_FAILURES:
        parts.append(f"The JSON has the other {len(failures) - _DETAILED_FAILURES} failures.")
    return "\n\n".join(parts) + "\n"
