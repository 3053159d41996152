"""Which of Node's callbacks printed each line of a recording. It puts failures into words."""

import functools
import hashlib
import json
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.traces import Trace
from loopcheck.files import read_json, write_table
from loopcheck.oracle.reference import FORMAT, Reference
from loopcheck.processes.parallel import in_parallel
from loopcheck.processes.process import decode
from loopcheck.subjects.targets import Target

_MARK = "@origin "  # As in data/origins.cjs.
_NAME = "origins.json"
_LINES = 200

type Entry = tuple[str, Sequence[str]]  # A key, and "NUMBER RESOURCE [QUEUE]" for each line.


@functools.cache
def _stored(folder: Path) -> dict[str, Entry]:
    path = folder / _NAME
    entries: dict[str, Entry] = read_json(path, FORMAT).get("cases", {}) if path.exists() else {}
    return entries


def _key(case: Case, trace: Trace) -> str:
    return hashlib.sha256(json.dumps([case.hash, trace.lines]).encode()).hexdigest()[:8]


def origins_of(folder: Path | None, case: Case, trace: Trace) -> Sequence[str]:
    key, origins = _stored(Reference(folder).folder).get(case.id, ("", ()))
    return origins if key == _key(case, trace) else ()


def record_origins(
    reference: Reference, node: Target, recordings: Sequence[tuple[Case, Trace]], jobs: int
) -> None:
    """Adds those that are missing or stale, and drops those of cases that have no recording."""
    folder, recorded = reference.folder, set(reference.recorded_ids())
    entries = {case_id: entry for case_id, entry in _stored(folder).items() if case_id in recorded}
    *start, last = node.command
    node = replace(node, command=(*start, "--require", str(layout.DATA / "origins.cjs"), last))

    def observe(recording: tuple[Case, Trace]) -> tuple[str, Entry]:
        case, trace = recording
        reports = _reports(decode(node.run(case.script, case.env).stderr))
        origins = [reports[line].popleft() if reports[line] else "" for line in trace.lines]
        return case.id, (_key(case, trace), origins[:_LINES])

    stale = [each for each in recordings if entries.get(each[0].id, ("",))[0] != _key(*each)]
    with in_parallel(observe, stale, jobs) as found:
        entries.update(found)
    if entries != _stored(folder):
        write_table(folder / _NAME, {"format": FORMAT}, entries)
        _stored.cache_clear()


def _reports(stderr: str) -> Mapping[str, deque[str]]:
    reports: dict[str, deque[str]] = defaultdict(deque)
    # The last line may be cut off.
    for line in stderr.split("\n")[:-1]:
        if line.startswith(_MARK):
            text, origin = json.loads(line.removeprefix(_MARK))
            for printed in text.split("\n"):
                reports[printed].append(origin)
    return reports
