"""A generated program as a tree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from loopcheck.generated.scripts.vocabulary import KINDS, Kind


@dataclass(frozen=True, slots=True)
class Step:
    name: str  # A key of KINDS.
    number: int  # Unique in its program.
    body: tuple["Step", ...] = ()  # The statements of its callback.
    delay_ms: int = 1
    rounds: int = 2
    handle: int = 0  # The number of the step whose handle it uses.

    @property
    def kind(self) -> Kind:
        return KINDS[self.name]


@dataclass(frozen=True, slots=True)
class Program:
    """Listeners, then scenes. The entry starts the first scene, and `beforeExit` each later one."""

    steps: tuple[Step, ...]
    is_module: bool


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step, each ahead of those in its body."""
    for step in steps:
        yield step
        yield from walk(step.body)


def suspends(steps: Iterable[Step]) -> bool:
    """Whether these statements make their function async."""
    return any(step.kind.role == "suspend" for step in steps)
