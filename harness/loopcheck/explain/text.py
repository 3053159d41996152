"""A story as text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from loopcheck.explain.story import Callback, Poll, Source, Story
from loopcheck.processes.process import Outcome, describe_status
from loopcheck.terminal import count, printable, table

HEADING = ("#", "Turn", "Phase", "Queue", "Callback", "Scheduled", "Printed")
_FIRST_ROWS, _LAST_ROWS = 200, 40
_LISTED_SOURCES = 20


def _origin(callback: Callback) -> str:
    source = callback.source
    if source is None:
        return ""
    place = str(source.place or "")
    if source.place is None and callback.first_place:
        place = f"before {callback.first_place}"
    return f"{place} by #{source.parent.number}".strip() if source.parent else place


def _lines_printed(callback: Callback) -> list[str]:
    return [
        f"(stderr) {line}" if descriptor == 2 else line
        for descriptor, writes in groupby(callback.printed, key=lambda write: write[0])
        for line in "".join(text for _, text in writes).removesuffix("\n").split("\n")
    ]


def _cells(row: Callback | Poll) -> Iterator[Sequence[str]]:
    if isinstance(row, Poll):
        yield ("", str(row.turn), "poll", "", "", "", f"-- poll {row.wait}")
        return
    first, *others = _lines_printed(row) or [""]
    queue = row.source.queue if row.source else ""
    yield (str(row.number), str(row.turn), row.phase, queue, row.name, _origin(row), first)
    for line in others:
        yield ("", "", "", "", "", "", line)


def _is_quiet(row: Callback | Poll) -> bool:
    if isinstance(row, Poll):
        return False
    no_listener_seen = row.phase in ("beforeExit", "exit") and row.source is None
    return row.is_plumbing or (no_listener_seen and not (row.printed or row.first_place))


def callback_table(story: Story, everything: bool) -> str:
    rows = [row for row in story.rows if everything or not _is_quiet(row)]
    if not everything and len(rows) > _FIRST_ROWS + _LAST_ROWS:
        gap = ("...", "", "", "", "", "", f"-- {len(rows) - _FIRST_ROWS - _LAST_ROWS} more rows")
        parts = [*map(_cells, rows[:_FIRST_ROWS]), iter([gap]), *map(_cells, rows[-_LAST_ROWS:])]
    else:
        parts = [*map(_cells, rows)]
    cells = [HEADING, *([printable(cell) for cell in line] for part in parts for line in part)]
    # The last column stays out of the alignment, so that one long line does not pad the rest.
    aligned = table([(*line[:-1], "|") for line in cells], len(HEADING)).split("\n")
    lines = [f"{left[:-1]}{line[-1]}".rstrip() for left, line in zip(aligned, cells, strict=True)]
    if len(parts) < len(story.rows):
        lines += ["", "--all adds the rows left out: callbacks with no sign of the script's code."]
    return "\n".join(lines)


def _listing(title: str, sources: Sequence[Source]) -> list[str]:
    counts = Counter(map(str, sources))
    lines = [
        f"  {name}" + (f" (x{number})" if number > 1 else "")
        for name, number in counts.most_common(_LISTED_SOURCES)
    ]
    if len(counts) > _LISTED_SOURCES:
        lines.append(f"  and {count(len(counts) - _LISTED_SOURCES, 'other')}")
    return [title, *lines] if lines else []


def ending(story: Story, outcome: Outcome) -> list[str]:
    """How the run ended, and what kept the loop alive."""
    keepers = [source for source in story.waiting if source.holds_loop]
    others = [source for source in story.waiting if not source.holds_loop]
    lines = ["The record reached its limit; all below is as of then."] if story.truncated else []
    if outcome.ending != "exit":
        cause = "ran out of time" if outcome.ending == "timeout" else "printed too much"
        lines.append(f"The script {cause} and was stopped in the {story.phase} phase.")
        lines += [f"#{one.number} ({one.name}) was still running." for one in story.running]
        return lines + _listing("Keeping the loop alive:", keepers)

    lines.append(f"The script ended with {describe_status(outcome.status)}.")
    if story.phase == "exit":
        last = f" The last to keep it alive: {story.last_keeper}." if story.last_keeper else ""
        lines.append(f"The loop had nothing referenced left.{last}")
        return lines + _listing("Left waiting, without keeping the loop alive:", story.waiting)
    if story.running and not story.truncated:
        lines.append(f"It ended inside #{story.running[-1].number} ({story.running[-1].name}).")
    return (
        lines
        + _listing("Keeping the loop alive until then:", keepers)
        + _listing("Also left waiting:", others)
    )
