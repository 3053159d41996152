"""Each tested loop's speed-up over the fastest peer."""

from collections.abc import Iterator, Sequence

from loopcheck.bench.catalog import Workload
from loopcheck.bench.intervals import ratio_interval
from loopcheck.bench.results import Series, Summary, fastest_peer


def summarize(workload: Workload, field: Sequence[Series], with_target: bool) -> Iterator[Summary]:
    present = {series.subject for series in field if series.values or series.unsupported}
    peer = fastest_peer(field)
    again = {series.subject: series for series in field if series.role == "again"}
    for tested in field:
        if tested.role != "tested":
            continue
        entry = Summary(
            workload=workload.name,
            subject=tested.subject,
            fastest_peer=peer.subject if peer else None,
            target=workload.target if with_target else None,
            missing_peers=[name for name in workload.peers if name not in present],
        )
        if peer and tested.values and tested.figure > 0:
            entry.speedup = round(peer.figure / tested.figure, 4)
            entry.interval = ratio_interval(peer.values, tested.values)
            if again[tested.subject].values:
                entry.noise = round(abs(again[tested.subject].figure / tested.figure - 1), 4)
        if entry.target is not None:
            entry.met = entry.speedup is not None and entry.speedup >= entry.target
        yield entry
