"""Two traces, line against line."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from loopcheck.corpus.traces import first_difference
from loopcheck.terminal import clipped

_SHOWN_LINES = 80
_SHOWN_WIDTH = 300
_LINES_BEFORE = 20


@dataclass(frozen=True, slots=True)
class Row:
    left: str | None
    right: str | None
    differs: bool


def shown(lines: Sequence[str]) -> list[str]:
    return clipped(lines, _SHOWN_LINES, _SHOWN_WIDTH)


def side_by_side(left: Sequence[str], right: Sequence[str], skipped: int) -> list[Row]:
    """Bounded in size, and from a little before they part. `skipped` equal lines went before."""
    start = max(first_difference(left, right) - _LINES_BEFORE, 0)
    left, right = shown(left[start:]), shown(right[start:])
    gap = f"... {skipped + start} equal lines"
    rows = [Row(gap, gap, False)] if skipped + start else []
    for kind, *span in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
        pairs = zip_longest(left[span[0] : span[1]], right[span[2] : span[3]])
        rows += [Row(ours, theirs, kind != "equal") for ours, theirs in pairs]
    return rows
