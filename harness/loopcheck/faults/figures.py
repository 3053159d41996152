"""The tables of docs/faults.md, from results/."""

from collections import Counter
from collections.abc import Sequence

from loopcheck.faults.results import Blind, Faults, Mutants, Regressions
from loopcheck.markdown import markdown_table

_SUBJECTS = {"loop": "a wrapper around libuv", "node": "real Node"}


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})" if whole else "none"


def blind_table(trials: Sequence[Blind]) -> str:
    rows = [["Set", "Planted in", "First try", "Cases then", "Latest try"]]
    finished = sorted((trial for trial in trials if trial.complete), key=lambda each: each.started)
    latest = {trial.digest: trial for trial in finished if not trial.first_try}
    for first in (trial for trial in finished if trial.first_try):
        again = latest.get(first.digest)
        scores = [share(each.caught, len(each.faults)) if each else "" for each in (first, again)]
        rows.append([first.name, _SUBJECTS[first.subject], scores[0], str(first.cases), scores[1]])
    return markdown_table(rows, text_columns=2)


def named_table(campaign: Faults) -> str:
    planted = Counter(fault.layer for fault in campaign.faults)
    caught = Counter(fault.layer for fault in campaign.faults if fault.caught)
    rows = [[layer, share(caught[layer], planted[layer])] for layer in planted]
    return markdown_table([["Layer", "Caught by two or more cases"], *rows])


def mutant_rows(campaign: Mutants) -> list[list[str]]:
    tried = Counter(mutant.folder for mutant in campaign.mutants)
    killed = Counter(mutant.folder for mutant in campaign.mutants if mutant.killed_by)
    rows = [[folder, share(killed[folder], tried[folder])] for folder in sorted(tried)]
    return [["Folder", "Killed"], *rows, ["all", share(campaign.killed, tried.total())]]


def mutant_table(campaign: Mutants) -> str:
    return (
        f"{markdown_table(mutant_rows(campaign))}\n\nThe sample was drawn from "
        f"{campaign.population:,} mutants with seed {campaign.seed}, on {campaign.started[:10]}."
    )


def regression_table(campaign: Regressions) -> str:
    rows = [["Release", "Changes reported", "Changes missed"]]
    for subject in campaign.subjects:
        reported = ", ".join(change.rule for change in subject.changes if change.failing)
        missed = ", ".join(change.rule for change in subject.changes if not change.failing)
        rows.append([subject.name, reported or "none", missed or "none"])
    return markdown_table(rows, text_columns=3)
