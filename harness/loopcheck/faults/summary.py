"""What `loopcheck faults` prints. A function that returns a bool says whether a gate was passed."""

from collections import Counter
from textwrap import fill

from loopcheck.faults.figures import mutant_rows, share
from loopcheck.faults.results import (
    CATCHES_NEEDED,
    Blind,
    BlindResult,
    FaultResult,
    Faults,
    Mutants,
    Regressions,
)
from loopcheck.faults.trials import WitnessResult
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


def show_mutants(campaign: Mutants) -> None:
    survivors = [mutant for mutant in campaign.mutants if not mutant.killed_by]
    for mutant in survivors:
        say(f"survived {mutant.id} (line {mutant.line})", None if mutant.reason else "red", True)
        say(f"  - {mutant.original}\n  + {mutant.mutated}")
        say(f"  {mutant.reason or 'No reason is known.'}")
    say("\n" + table(mutant_rows(campaign)))
    say(f"{count(sum(not mutant.reason for mutant in survivors), 'survivor')} without a reason.")


def show_blind_fault(fault: BlindResult) -> None:
    if fault.caught_by:
        say(f"caught {fault.id} by {fault.caught_by.case}")
    else:
        say(f"MISSED {fault.id}: {fault.about}", "red", bold=True)


def show_blind(trial: Blind) -> None:
    which = "the first try" if trial.first_try else "a later try"
    caught = share(trial.caught, len(trial.faults))
    say(f"{trial.name} ({trial.digest}): the cases caught {caught} at {which}.")


def show_witness(witness: WitnessResult) -> bool:
    say(f"{witness.id}: {witness.problem or 'observable'}", "red" if witness.problem else None)
    say(f"  sound:  {witness.sound}\n  faulty: {witness.faulty}")
    return not witness.problem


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
