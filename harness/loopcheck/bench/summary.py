"""Each subject's speed-up over the fastest peer, on one workload and over a family of them."""

from collections.abc import Iterator, Sequence
from statistics import geometric_mean

from loopcheck.bench.grid import DRAWS, FAMILIES
from loopcheck.bench.intervals import ratio_interval
from loopcheck.bench.results import FamilySummary, Role, Series, Summary, fastest_peer
from loopcheck.bench.workloads import Workload


def summarize(
    workload: Workload, field: Sequence[Series], role: Role = "tested"
) -> Iterator[Summary]:
    present = {series.subject for series in field if series.values or series.unsupported}
    peer = fastest_peer(field)
    again = {series.subject: series for series in field if series.role == "again" and series.values}
    for tested in field:
        if tested.role != role:
            continue
        entry = Summary(
            workload=workload.name,
            subject=tested.subject,
            family=workload.family or None,
            fastest_peer=peer.subject if peer else None,
            missing_peers=[name for name in workload.peers if name not in present],
        )
        if peer and tested.values and tested.figure > 0:
            entry.speedup = round(peer.figure / tested.figure, 4)
            entry.interval = ratio_interval(peer.values, tested.values)
            if tested.subject in again:
                entry.noise = round(abs(again[tested.subject].figure / tested.figure - 1), 4)
            if (ours := tested.median("cpu")) and (theirs := peer.median("cpu")):
                entry.cpu = round(ours / theirs, 4)
        yield entry


def summarize_families(
    fields: Sequence[tuple[Workload, Sequence[Series]]], with_targets: bool
) -> Iterator[FamilySummary]:
    """Targets bind only a whole family, on its default subject."""
    groups: dict[tuple[str, str], list[Summary]] = {}
    bound = set()
    for workload, field in fields:
        if not workload.family:
            continue
        tried = {series.subject for series in field if series.values or series.failure}
        for entry in (*summarize(workload, field), *summarize(workload, field, "model")):
            if entry.subject in tried:
                groups.setdefault((workload.family, entry.subject), []).append(entry)
        bound.add((workload.family, workload.subjects[0]))
    for key, entries in groups.items():
        summary = _family_summary(*key, entries)
        if with_targets and key in bound and len(entries) >= DRAWS:
            _judge(summary, entries)
        yield summary


def _family_summary(family: str, subject: str, entries: Sequence[Summary]) -> FamilySummary:
    outcomes = [entry.outcome for entry in entries]
    summary = FamilySummary(
        family=family,
        about=FAMILIES[family].about,
        subject=subject,
        workloads=len(entries),
        wins=outcomes.count("win"),
        ties=outcomes.count("tie"),
        losses=outcomes.count("loss"),
    )
    # A mean of the rest would flatter a subject that failed on its hardest workloads.
    speedups = {entry.workload: entry.speedup for entry in entries if entry.speedup}
    if len(speedups) == len(entries):
        summary.mean = round(geometric_mean(speedups.values()), 4)
        summary.worst_workload, summary.worst = min(speedups.items(), key=lambda item: item[1])
        if costs := [entry.cpu for entry in entries if entry.cpu]:
            summary.cpu = round(geometric_mean(costs), 4)
    return summary


def _judge(summary: FamilySummary, entries: Sequence[Summary]) -> None:
    family = FAMILIES[summary.family]
    summary.mean_target, summary.worst_target = family.mean_target, family.worst_target
    summary.mean_met = (summary.mean or 0) >= family.mean_target
    # A workload whose interval reaches the target is within its noise of it.
    summary.worst_met = all(
        max(entry.speedup or 0, *(entry.interval or (0,))) >= family.worst_target
        for entry in entries
    )
