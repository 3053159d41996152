"""Dropping the steps that a program must not have, after it was generated or edited."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from loopcheck.generated.scripts.program import Program, Step, suspends, walk
from loopcheck.generated.scripts.vocabulary import DIRECT, PAIR

# A throw from these callbacks skips or ends a drain (TICK-8, TICK-9), which strands ticks.
_STRANDING = {
    *("tick", "once-rejection", "once-handled", DIRECT),
    *("stat", "read-file", "write-file", "tcp", PAIR),
    *("data", "write", "end", "destroy", "peer-end", "peer-close"),
}
# A port throws its listener's error again from a tick, even if that was a rejection.
_RETHROWING = {"message", "port-close"}


def repaired(program: Program) -> Program:
    while unwanted := {
        *_dangling(program.steps),
        *_racy_throws(program.steps),
        *_area_throws(program.steps),
    }:
        program = replace(program, steps=_without(program.steps, unwanted))
    return program


def _without(steps: Iterable[Step], numbers: set[int]) -> tuple[Step, ...]:
    return tuple(
        replace(step, body=_without(step.body, numbers)) if step.body else step
        for step in steps
        if step.number not in numbers
    )


def _dangling(steps: Sequence[Step]) -> Iterator[int]:
    """The steps that use a handle or a socket which nothing makes."""
    made = {step.number for step in walk(steps) if step.kind.makes}
    for scene in steps:
        for step in walk(scene.body):
            lacks_pair = step.kind.setting == "pair" and scene.name != PAIR
            if lacks_pair or (step.kind.uses and step.handle not in made):
                yield step.number


def _area_throws(steps: Sequence[Step]) -> Iterator[int]:
    """The throws from callbacks of the areas, which would leave through a caller of any kind."""
    for step in walk(steps):
        if step.kind.area:
            yield from _direct_throws(step)


def _direct_throws(step: Step) -> Iterator[int]:
    for inner in step.body:
        if inner.name == "throw":
            yield inner.number
        elif inner.name == "call":
            yield from _direct_throws(inner)


def _racy_throws(steps: Sequence[Step]) -> list[int]:
    """The throws that would let a stray wake-up show.

    The engine can wake Node's poll at any time, and that drains stranded ticks. Nothing can tell,
    as long as those ticks do not throw again and no callback of poll could have come first.
    """
    scenes = [step for step in steps if step.kind.role == "scene"]
    if scenes and scenes[0].name == DIRECT:
        # The entry is drained even if it throws. Later scenes of this kind run in `beforeExit`.
        scenes[0] = replace(scenes[0], name="call")
    throws = [throw for scene in scenes for throw in _stranding_throws(scene, None)]
    if not throws:
        return []
    settings = {step.kind.setting for step in walk(steps)}
    if "ports" in settings:
        harmless: set[str] = set()
    elif "pair" in settings:
        harmless = set() if any(step.name == "end" for step in walk(steps)) else {"data", PAIR}
    else:
        harmless = _STRANDING
    kept = next((number for number, callback in throws if callback in harmless), None)
    return [number for number, _ in throws if number != kept]


def _stranding_throws(step: Step, caller: str | None) -> Iterator[tuple[int, str]]:
    """The throws below a step that strand ticks, each with the kind of callback that it leaves."""
    callback = caller if step.name == "call" else step.name
    if suspends(step.body) and step.name not in _RETHROWING:
        callback = None
    for inner in step.body:
        if inner.name == "throw" and callback and callback in _STRANDING | _RETHROWING:
            yield inner.number, callback
        elif inner.body:
            yield from _stranding_throws(inner, callback)
