"""What `loopcheck faults` prints. Each show function returns whether the suite did well enough."""

from collections import Counter
from textwrap import fill

from loopcheck.faults.results import (
    CATCHES_NEEDED,
    SCORE_NEEDED,
    FaultResult,
    Faults,
    Mutants,
    Regressions,
)
from loopcheck.terminal import count, say, table

_WIDTH = 100


def show_fault(fault: FaultResult) -> None:
    verdict, colour = ("caught", None) if fault.caught else ("MISSED", "red")
    say(f"{verdict} {fault.id}: {fault.about}", colour, bold=True)
    cases = ", ".join(catch.case for catch in fault.caught_by) or "no case"
    indent = {"initial_indent": "  by ", "subsequent_indent": "     "}
    say(fill(cases, _WIDTH, break_on_hyphens=False, **indent))  # type: ignore[arg-type]


def show_faults(campaign: Faults) -> bool:
    planted = Counter(fault.layer for fault in campaign.faults)
    caught = Counter(fault.layer for fault in campaign.faults if fault.caught)
    rows = [[layer, str(planted[layer]), str(caught[layer])] for layer in planted]
    say("\n" + table([["layer", "planted", "caught"], *rows]))
    missed = [fault.id for fault in campaign.faults if not fault.caught]
    if missed:
        say(f"Caught by fewer than {CATCHES_NEEDED} cases: {', '.join(missed)}", "red")
    else:
        say(f"Every fault is caught by at least {CATCHES_NEEDED} cases.")
    return not missed


def show_mutants(campaign: Mutants) -> bool:
    survivors = [mutant for mutant in campaign.mutants if not mutant.killed_by]
    for mutant in survivors:
        say(f"survived {mutant.id} (line {mutant.line})", None if mutant.reason else "red", True)
        say(f"  - {mutant.original}\n  + {mutant.mutated}")
        say(f"  {mutant.reason or 'It needs a new case, or a reason why none can observe it.'}")
    tried = Counter(mutant.file for mutant in campaign.mutants)
    lived = Counter(mutant.file for mutant in survivors)
    rows = [[file, str(tried[file]), str(tried[file] - lived[file])] for file in tried]
    say("\n" + table([["file", "mutants", "killed"], *rows]))
    unexplained = sum(not mutant.reason for mutant in survivors)
    say(
        f"The cases kill {campaign.killed} of {count(tried.total(), 'mutant')} "
        f"({campaign.score:.1%}); {count(unexplained, 'survivor')} without a reason."
    )
    return campaign.score >= SCORE_NEEDED and unexplained == 0


def show_regressions(campaign: Regressions) -> bool:
    rows = [["release", "change", "reported by"]]
    for subject in campaign.subjects:
        for change in subject.changes:
            first, *others = [each.case for each in change.failing] or ["MISSED: no case"]
            rows.append(
                [subject.name, change.rule, first + f" and {len(others)} more" * any(others)]
            )
    say(table(rows, text_columns=3))
    return all(change.failing for subject in campaign.subjects for change in subject.changes)
