"""Cutting a program down to the few calls on which a loop still differs from libuv.

A program's text is its trace on libuv. An edit need not be a possible trace, because libuv plays
it first, and what that prints is the candidate.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched

from loopcheck.corpus.traces import first_difference
from loopcheck.generated.native.player import Fault, Player

_EDITS_PER_PROCESS = 24
# A hang is taken on trust after the first, and confirmed at the end after the second.
_QUICK_TIMEOUT_S, _CONFIRMING_TIMEOUT_S = 0.2, 2
_NAME = re.compile(r"\b(?:[hr]\d+|loop2)\b")

type Lines = list[str]


@dataclass(frozen=True, slots=True)
class Difference:
    program: str
    trace: str  # The subject's, as far as it came.
    verdict: Fault
    reason: str


def shrink(program: str, libuv: Player, subject: Player, seconds: float) -> Difference | None:
    """None if the subject does not differ when it plays the program alone."""
    deadline = time.monotonic() + seconds
    confirming = replace(subject, timeout_s=min(subject.timeout_s, _CONFIRMING_TIMEOUT_S))
    original = best = _first_different(confirming, _on_libuv(libuv, [program]))
    if best is None:
        return None
    quick = replace(subject, timeout_s=_QUICK_TIMEOUT_S)

    def improved(found: Difference, edits: Iterator[Lines]) -> Difference | None:
        for batch in batched(edits, _EDITS_PER_PROCESS, strict=False):
            if time.monotonic() > deadline:
                break
            played = set(_on_libuv(libuv, ["\n".join(lines) + "\n" for lines in batch]))
            smaller = sorted(
                (text for text in played if _size(text) < _size(found.program)), key=_size
            )
            if better := _first_different(quick, smaller, found.verdict):
                return better
        return None

    earlier = None
    while best != earlier:
        earlier = best
        for edits in _EDITS:
            while better := improved(best, edits(best)):
                best = better
    return _first_different(confirming, [best.program]) or original


def _on_libuv(libuv: Player, programs: Sequence[str]) -> list[str]:
    """Their traces, but for those that libuv cannot finish."""
    traces: list[str] = []
    while programs:
        given = libuv.play(programs).given
        traces += given
        programs = programs[len(given) + 1 :]
    return traces


def _first_different(
    subject: Player, programs: Sequence[str], verdict: Fault | None = None
) -> Difference | None:
    while programs:
        answers = subject.check(programs)
        done = len(answers.given)
        if done and answers.given[-1] != programs[done - 1]:
            found = Difference(programs[done - 1], answers.given[-1], "fail", "its trace differs")
        elif done < len(programs) and (end := answers.breakdown):
            found = Difference(programs[done], end.trace, end.verdict, end.reason)
            done += 1
        else:
            return None
        if verdict in (None, found.verdict):
            return found
        programs = programs[done:]
    return None


def _is_call(line: str) -> bool:
    return not line.lstrip().startswith(("on ", "(", "family "))


def _size(program: str) -> tuple[int, int, str]:
    return sum(map(_is_call, program.splitlines())), len(program), program


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _end_of(lines: Lines, start: int) -> int:
    """Where the lines that are nested under this one end."""
    depth = _indent(lines[start])
    later = range(start + 1, len(lines))
    return next((index for index in later if _indent(lines[index]) <= depth), len(lines))


def _without(lines: Lines, starts: Sequence[int]) -> Lines:
    gone = {index for start in starts for index in range(start, _end_of(lines, start))}
    return [line for index, line in enumerate(lines) if index not in gone]


def _cut_the_end(found: Difference) -> Iterator[Lines]:
    lines = found.program.splitlines()
    yield lines[: max(first_difference(lines, found.trace.splitlines()), 1) + 1]


def _drop_names(found: Difference) -> Iterator[Lines]:
    lines = found.program.splitlines()
    names = list(dict.fromkeys(_NAME.findall(found.program)))
    for group in _groups(names):
        yield [
            line
            for line in lines
            if not _is_call(line) or set(group).isdisjoint(_NAME.findall(line))
        ]


def _drop_calls(found: Difference) -> Iterator[Lines]:
    lines = found.program.splitlines()
    calls = [index for index, line in enumerate(lines) if _is_call(line)]
    leaves = [index for index in calls if _end_of(lines, index) == index + 1]
    for group in _groups(leaves):
        yield _without(lines, group)
    for run in sorted(set(calls) - set(leaves)):
        yield _without(lines, [run])


def _call_earlier(found: Difference) -> Iterator[Lines]:
    """Moves calls out of a run, or to an earlier callback of the same kind."""
    lines = found.program.splitlines()
    for index, line in enumerate(lines):
        end = _end_of(lines, index)
        if _is_call(line) and end > index + 1:
            margin = " " * _indent(line)
            inner = [margin + each.lstrip() for each in lines[index + 1 : end] if _is_call(each)]
            yield [*lines[:index], *inner, *lines[end:]]
            yield [*lines[:index], *inner, line, *lines[end:]]
            yield [*lines[:index], line, *inner, line, *lines[end:]]
        elif line.lstrip().startswith("on ") and end == index + 1:
            yield _without(lines, [index])


def _start_later(found: Difference) -> Iterator[Lines]:
    """Makes the calls of one callback from outside, ahead of the rest of its run."""
    lines = found.program.splitlines()
    run = 0
    for index, line in enumerate(lines):
        end = _end_of(lines, index)
        if _indent(line) == 0:
            run = index
        elif line.startswith("  on ") and end > index + 1:
            calls = [each.removeprefix("    ") for each in lines[index + 1 : end]]
            yield [*lines[:run], *calls, lines[run], *lines[end:]]
            yield [lines[0], *calls, lines[run], *lines[end:]]


def _groups[Item](items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Halves, then quarters, and so on down to each item alone."""
    size = len(items)
    while size > 0:
        size //= 2
        yield from batched(items, max(size, 1), strict=False)
        if size == 1:
            return


_EDITS: Sequence[Callable[[Difference], Iterator[Lines]]] = (
    _cut_the_end,
    _drop_names,
    _drop_calls,
    _call_earlier,
    _start_later,
)
