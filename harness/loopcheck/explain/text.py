"""A story as text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from loopcheck.explain.names import NOTES
from loopcheck.explain.story import Callback, Poll, Source, Story
from loopcheck.terminal import printable, table

HEADING = ("#", "Turn", "Phase", "Queue", "Callback", "Scheduled", "Printed")
_FIRST_ROWS, _LAST_ROWS = 200, 40
_NOTED_DELAYS = 3


def _origin(callback: Callback) -> str:
    source = callback.source
    if source is None:
        return ""
    place = str(source.place or "")
    if source.place is None and callback.first_place:
        place = f"before {callback.first_place}"
    return f"{place} by #{callback.cause.number}".strip() if callback.cause else place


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


def callback_table(story: Story, everything: bool) -> str:
    rows = [row for row in story.rows if isinstance(row, Poll) or row.number]
    if not everything and len(rows) > _FIRST_ROWS + _LAST_ROWS:
        gap = ("...", "", "", "", "", "", f"-- {len(rows) - _FIRST_ROWS - _LAST_ROWS} more rows")
        parts = [*map(_cells, rows[:_FIRST_ROWS]), iter([gap]), *map(_cells, rows[-_LAST_ROWS:])]
    else:
        parts = [*map(_cells, rows)]
    cells = [HEADING, *([printable(cell) for cell in line] for part in parts for line in part)]
    # The last column stays out of the alignment, so that one long line does not pad the rest.
    aligned = table([(*line[:-1], "|") for line in cells], len(HEADING)).split("\n")
    lines = [f"{left[:-1]}{line[-1]}".rstrip() for left, line in zip(aligned, cells, strict=True)]
    return "\n".join(lines)


def _changed_delay(timer: Source) -> str:
    asked = timer.event.asked
    if not asked or timer.delay_ms != 1 or asked.partition(".")[0] == "1":
        return ""
    delay = "missing delay" if asked == "undefined" else f"delay of {asked}"
    return (
        f"The {delay} at {timer.place} became 1 ms: "
        "Node uses 1 ms for any delay that is not a number from 1 to 2147483647."
    )


def notes(story: Story) -> list[str]:
    """What a reader needs in order to follow the table."""
    callbacks = story.callbacks
    lines = [NOTES[row.name] for row in callbacks if row.number and row.name in NOTES]
    lines += [*dict.fromkeys(filter(None, map(_changed_delay, story.timers)))][:_NOTED_DELAYS]
    if any(row.number is None for row in callbacks):
        lines.append("--all adds the rows left out: callbacks with no sign of the script's code.")
    return list(dict.fromkeys(lines))
