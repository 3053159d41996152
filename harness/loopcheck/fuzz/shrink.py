"""Making a program smaller while it keeps a property.

Every edit is made on the tree, and the spins are written afresh, so each candidate is as
deterministic as the program it came from.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from loopcheck.generated.scripts.program import Program, Step, walk
from loopcheck.generated.scripts.repair import repaired
from loopcheck.generated.scripts.vocabulary import DIRECT, LOG

type Edit = Callable[[Step], Iterator[Sequence[Step]]]

# Kinds that do much the same with less code.
_PLAINER = {
    "adopt": "promise",
    "finally": "promise",
    "microtask": "promise",
    "interval": "timeout",
    "promised-timeout": "timeout",
    "promised-immediate": "immediate",
    "await-tick": "await",
    "await-timer": "await",
    "await-immediate": "await",
    "message": "immediate",
    "port-close": "immediate",
    "data": "immediate",
    "broadcast": "immediate",
    "run-store": "call",
    "exit-store": "call",
}


def shrink(program: Program, holds: Callable[[Program], bool]) -> Program:
    """A program for which `holds` is true and no single edit keeps it so."""
    # Most kinds have nothing to do with a difference, and one trial can remove all of a kind.
    for name, _ in Counter(step.name for step in walk(program.steps)).most_common():
        if name not in (LOG, DIRECT) and holds(candidate := without_kind(program, name)):
            program = candidate
    while True:
        before = program
        program = _apply(program, _removals, holds)
        program = _apply(program, _simplifications, holds)
        program = next(filter(holds, map(repaired, _rearrangements(program))), program)
        if program == before:
            return program


def without_kind(program: Program, name: str) -> Program:
    """Removes those steps with their callbacks. A scene of that kind starts directly instead."""
    steps = program.steps
    for step in walk(program.steps):
        if step.name == name:
            substitute = [replace(step, name=DIRECT)] if step.kind.role == "scene" else []
            steps = _substituted(steps, step.number, substitute)
    return repaired(replace(program, steps=steps))


def _apply(program: Program, edit: Edit, holds: Callable[[Program], bool]) -> Program:
    """Tries the edit on each step, outer ones first, and keeps what holds."""
    for number in [step.number for step in walk(program.steps)]:
        step = next((each for each in walk(program.steps) if each.number == number), None)
        for substitute in edit(step) if step else ():
            steps = _substituted(program.steps, number, substitute)
            if holds(candidate := repaired(replace(program, steps=steps))):
                program = candidate
                break
    return program


def _substituted(
    steps: Sequence[Step], number: int, substitute: Sequence[Step]
) -> tuple[Step, ...]:
    kept: list[Step] = []
    for step in steps:
        if step.number == number:
            kept += substitute
        else:
            kept.append(replace(step, body=_substituted(step.body, number, substitute)))
    return tuple(kept)


def _removals(step: Step) -> Iterator[Sequence[Step]]:
    yield ()
    if len(step.body) > 2:
        middle = len(step.body) // 2
        for body in (step.body[:1], step.body[:middle], step.body[middle:]):
            yield [replace(step, body=body)]


def _simplifications(step: Step) -> Iterator[Sequence[Step]]:
    if step.kind.role == "scene":
        if step.name != DIRECT:
            yield [replace(step, name=DIRECT)]
        return
    if step.body:
        yield step.body
    if step.name in _PLAINER:
        yield [replace(step, name=_PLAINER[step.name])]
    if step.name in ("throw", "reject"):
        yield [replace(step, name=LOG)]
    if "$delay" in step.kind.template and step.delay_ms != 1:
        yield [replace(step, delay_ms=1)]


def _rearrangements(program: Program) -> Iterator[Program]:
    if program.is_module:
        yield replace(program, is_module=False)
    # Only the last two are joined: unreferenced work must not move ahead of a scene with I/O.
    match program.steps:
        case [*rest, first, last] if first.kind.role == "scene" and last.name == DIRECT:
            yield replace(program, steps=(*rest, replace(first, body=first.body + last.body)))
