"""What a script did, and how two of those differ."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from loopcheck.corpus.cases import Case
from loopcheck.processes.process import Outcome, decode, describe_status
from loopcheck.terminal import clipped

VOID_STATUS = 75
VOID_LIMIT = 20
UNFINISHED_LINE = "\\ no line feed at the end"

_DIFF_LINES = 200
_SHOWN_LINES = 40
_SHOWN_WIDTH = 160
# How V8, JavaScriptCore, SpiderMonkey and QuickJS say that something is not there.
_MISSING_API = re.compile(
    r"is not defined|not a (function|constructor)|Can't find variable|undefined is not an object"
    r"|Cannot find (module|package)|No such built-in module|could not load module"
    r"|does not provide an export|Export named .* not found|[Cc]annot read propert.* of undefined"
    r"|(?i:not (yet )?(implemented|supported)|does not (support|offer))"
)


@dataclass(frozen=True, slots=True)
class Trace:
    lines: tuple[str, ...]
    status: int


def trace_of(outcome: Outcome) -> Trace:
    *lines, rest = decode(outcome.stdout).split("\n")
    return Trace((*lines, rest, UNFINISHED_LINE) if rest else tuple(lines), outcome.status)


def can_be_void(code: str) -> bool:
    """Whether a script has a precondition. For any other, status 75 is just a status."""
    return re.search(rf"\b{VOID_STATUS}\b", code) is not None


def broken_constraint(case: Case, lines: Sequence[str]) -> str:
    """What these lines get wrong for a partial case, or nothing."""
    for event in case.events:
        if (times := lines.count(event)) != 1:
            return f"'{event}' was printed {times} times, not once"
    if len(lines) != len(case.events):
        return "a line was printed that is not among the events"
    for chain in case.before:
        for first, second in pairwise(chain):
            if lines.index(first) > lines.index(second):
                return f"'{first}' must come before '{second}'"
    return ""


def conforms(case: Case, expected: Trace, trace: Trace) -> bool:
    if trace.status != expected.status:
        return False
    # A profile may record an order that the case's constraints rule out; that order is then exact.
    if case.events and not broken_constraint(case, expected.lines):
        return not broken_constraint(case, trace.lines)
    return trace.lines == expected.lines


def missing_api(stderr: str) -> str:
    """The line of an error report that tells of a missing API, or nothing."""
    lines = (line.strip() for line in stderr.splitlines() if _MISSING_API.search(line[:400]))
    return next(lines, "")[:_SHOWN_WIDTH]


def first_difference(left: Sequence[str], right: Sequence[str]) -> int:
    pairs = enumerate(zip(left, right, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(left), len(right)))


def show_difference(left: Trace, right: Trace, skipped: int = 0) -> list[str]:
    """A bounded diff, from just before where they part: "-" marks `left` and "+" marks `right`."""
    from difflib import SequenceMatcher

    start = max(first_difference(left.lines, right.lines) - _SHOWN_LINES // 4, 0)
    old, new = left.lines[start : start + _DIFF_LINES], right.lines[start : start + _DIFF_LINES]
    shown = [f"  ... {start + skipped} equal lines"] if start + skipped else []
    for kind, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            shown += [f"  {line}" for line in old[old_from:old_to]]
        else:
            shown += [f"- {line}" for line in old[old_from:old_to]]
            shown += [f"+ {line}" for line in new[new_from:new_to]]
    shown = clipped(shown, _SHOWN_LINES, _SHOWN_WIDTH)
    if left.status != right.status:
        shown += [f"- ({describe_status(left.status)})", f"+ ({describe_status(right.status)})"]
    return shown
