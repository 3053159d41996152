"""What a run did, in the terms that the table and the page show."""

from dataclasses import dataclass, field
from typing import Literal

from loopcheck.explain.events import Frame

type StepKind = Literal["phase", "enqueue", "dequeue", "change", "begin", "end", "print"]


@dataclass(eq=False, slots=True)
class Source:
    """Something that waits in a queue, or on the system, and calls back."""

    queue: str  # tick, microtask, rejection, timer, immediate or io.
    label: str
    place: Frame | None  # The line that made it, or the line behind the callback that did.
    direct: bool  # Whether a line of the script made it.
    parent: "Callback | None"
    referenced: bool = True
    delay_ms: int = 0

    @property
    def name(self) -> str:
        if self.queue == "timer":
            return f"{self.delay_ms} ms timer"
        if self.queue == "microtask" and not self.direct and self.label != "module":
            return "inner job" if self.label else "await or inner job"
        return self.label or self.queue

    @property
    def holds_loop(self) -> bool:
        return self.referenced and self.queue in ("timer", "immediate", "io")

    def __str__(self) -> str:
        return f"{self.name} from {self.place}" if self.place else self.name


@dataclass(eq=False, slots=True)
class Callback:
    number: int
    turn: int
    phase: str
    name: str
    source: Source | None
    printed: list[tuple[int, str]] = field(default_factory=list)  # By descriptor.
    first_place: Frame | None = None  # Where it was first seen to run the script's code.

    @property
    def is_plumbing(self) -> bool:
        """A tick or microtask in which nothing of the script's was seen."""
        if self.source is None or self.source.queue not in ("tick", "microtask"):
            return False
        return not (self.source.direct or self.printed or self.first_place)


@dataclass(frozen=True, slots=True)
class Poll:
    turn: int
    wait: str  # How long it could block, and why.


@dataclass(frozen=True, slots=True)
class Step:
    """One change of state, for the page to replay."""

    kind: StepKind
    turn: int
    phase: str
    text: str
    frames: tuple[Frame, ...] = ()
    source: Source | None = None
    referenced: bool = True


@dataclass(slots=True)
class Story:
    rows: list[Callback | Poll] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    waiting: list[Source] = field(default_factory=list)  # When the record ends.
    running: list[Callback] = field(default_factory=list)  # The same.
    last_keeper: Source | None = None
    phase: str = "entry"
    truncated: bool = False
