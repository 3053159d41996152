"""What a run did, in the terms that the table and the page show."""

from dataclasses import dataclass, field
from typing import Literal

from loopcheck.explain.events import Event, Frame
from loopcheck.explain.names import UNKNOWN_JOB, io_name

type StepKind = Literal["phase", "enqueue", "dequeue", "change", "begin", "end", "print"]


@dataclass(eq=False, slots=True)
class Source:
    """Something that waits in a queue, or on the system, and calls back."""

    queue: str  # tick, microtask, rejection, timer, immediate or io.
    event: Event  # The one that made it.
    place: Frame | None  # The line that made it, or the line behind the callback that did.
    operation: str  # The library call on that line.
    parent: "Callback | None"
    referenced: bool = True
    delay_ms: int = 0
    deadline_ms: int = 0

    @property
    def direct(self) -> bool:
        """Whether the script asked for it, and not the runtime for its own ends."""
        return bool(self.event.frames) and not self.event.inner

    @property
    def is_drained(self) -> bool:
        return self.queue in ("tick", "microtask")

    @property
    def name(self) -> str:
        label = self.event.label
        if self.queue == "timer":
            return f"{self.delay_ms} ms {label or 'timer'}"
        if self.queue == "io":
            return io_name(label, self.operation, self.event.call)
        if self.queue == "tick" and self.event.inner:
            return f"inner tick ({label})" if label else "inner tick"
        if self.queue == "microtask" and not self.direct and label != "module":
            return "inner job" if label or self.event.inner else UNKNOWN_JOB
        return f"{label} (skipped)" if self.event.skipped else label or self.queue

    @property
    def holds_loop(self) -> bool:
        return self.referenced and self.queue in ("timer", "immediate", "io")

    def __str__(self) -> str:
        return f"{self.name} from {self.place}" if self.place else self.name


@dataclass(eq=False, slots=True)
class Callback:
    turn: int
    phase: str
    name: str
    source: Source | None
    printed: list[tuple[int, str]] = field(default_factory=list)  # By descriptor.
    first_place: Frame | None = None  # Where it was first seen to run the script's code.
    number: int | None = None  # None for one that is left out.

    @property
    def is_plumbing(self) -> bool:
        """A tick, microtask or event of the process in which nothing of the script's showed."""
        if self.printed or self.first_place:
            return False
        if self.source is None:
            return self.phase in ("beforeExit", "exit")
        return self.source.is_drained and not self.source.direct

    @property
    def cause(self) -> "Callback | None":
        """The nearest numbered callback that led to this one."""
        parent = self.source.parent if self.source else None
        while parent and parent.number is None:
            parent = parent.source.parent if parent.source else None
        return parent

    def __str__(self) -> str:
        return f"#{self.number} ({self.name})"


@dataclass(frozen=True, slots=True)
class Poll:
    turn: int
    wait: str  # How long it could block, and why.


@dataclass(slots=True)
class Step:
    """One change of state, for the page to replay."""

    kind: StepKind
    turn: int
    phase: str
    text: str
    frames: tuple[Frame, ...] = ()
    source: Source | None = None
    referenced: bool = True
    deadline_ms: int = 0
    callback: Callback | None = None  # The one that begins or ends.


@dataclass(slots=True)
class Story:
    rows: list[Callback | Poll] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    timers: list[Source] = field(default_factory=list)
    waiting: list[Source] = field(default_factory=list)  # When the record ends.
    running: list[Callback] = field(default_factory=list)  # The same.
    suspended: list[Event] = field(default_factory=list)  # The awaits that never resumed.
    fatal: Event | None = None
    last_keeper: Source | None = None
    phase: str = "entry"
    truncated: bool = False

    @property
    def callbacks(self) -> list[Callback]:
        return [row for row in self.rows if isinstance(row, Callback)]

    def number_callbacks(self, everything: bool) -> None:
        """Numbers the callbacks that are to be shown."""
        shown = {*self.running, *(row for row in self.callbacks if not row.is_plumbing)}
        # A job that may be the script's own is shown if it led to one that is.
        for callback in reversed(self.callbacks):
            parent = callback.source.parent if callback.source else None
            if callback in shown and parent and parent.name == UNKNOWN_JOB:
                shown.add(parent)
        numbered = [row for row in self.callbacks if everything or row in shown]
        for number, callback in enumerate(numbered, start=1):
            callback.number = number
