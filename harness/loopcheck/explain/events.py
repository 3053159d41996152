"""The record of a run, which `loopjs --trace-loop` and the tracer for Node both write."""

import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

TRACER = Path(__file__).resolve().parent / "tracer"

# Frames of built-in modules and of native functions have no path.
_SCRIPT_FRAME = re.compile(r"(?m)^    at (?:(.*?) \()??(file://)?(/.*):(\d+):\d+\)?$")
_SYNTAX_ERROR = re.compile(r"(/.*):(\d+)\n.*\n.*\n\nSyntaxError")
_PACKAGE = re.compile(r".*/node_modules/((?:@[^/]+/)?[^/]+)/")


@dataclass(frozen=True, slots=True)
class Frame:
    function: str
    path: str
    line: int

    def __str__(self) -> str:
        return f"{Path(self.path).name}:{self.line}{package_suffix(self.path)}"


def package_suffix(path: str) -> str:
    package = _PACKAGE.match(path)
    return f" in {package[1]}" if package else ""


# Not frozen, which would triple the time to make one.
@dataclass(slots=True)
class Event:
    """One line of the record. Each kind of `event` fills only some of the fields."""

    event: str
    id: int = 0
    queue: str = ""
    label: str = ""
    stack: str = ""
    phase: str = ""  # Of a callback, where the host knows it.
    operation: str = ""  # The library function that the script called, such as readFile.
    call: str = ""  # The system call of a file request.
    inner: bool = False  # The runtime queued it for itself.
    skipped: bool = False  # A promise reaction had no handler for the outcome.
    asked: str = ""  # The delay that a timer was asked for, as the script would print it.
    awaited: str = ""  # The stack that made the promise of a suspended `await`.
    text: str = ""
    descriptor: int = 0
    start_ms: int = 0
    delay_ms: int = 0
    timeout_ms: int = 0
    now_ms: int | None = None
    queued_at: int = 0  # How many events there were when a job was queued.
    status: int = 0

    @property
    def frames(self) -> tuple[Frame, ...]:
        return frames_of(self.stack)


@functools.lru_cache(maxsize=4096)
def frames_of(stack: str) -> tuple[Frame, ...]:
    """The script's own frames, innermost first."""
    return tuple(
        Frame(function, unquote(re.split("[?#]", path)[0]) if scheme else path, int(line))
        for function, scheme, path, line in _SCRIPT_FRAME.findall(stack)
        if not path.startswith(str(TRACER))
    )


def syntax_error_place(stack: str) -> Frame | None:
    """Code that does not parse has no frame, so Node puts its line ahead of the stack."""
    match = _SYNTAX_ERROR.match(stack)
    return Frame("", match[1], int(match[2])) if match else None


def read_events(path: Path) -> list[Event]:
    """A `describe` event adds fields to the latest source, or with `skipped` to the latest job."""
    # A process that was killed may have written half of its last line.
    *lines, _unfinished = path.read_bytes().split(b"\n")
    events: list[dict[str, Any]] = [json.loads(line) for line in lines]
    latest: dict[str, dict[str, Any]] = {}
    for fields in events:
        latest[fields["event"]] = fields
        if fields["event"] == "describe":
            described = latest.get("job" if "skipped" in fields else "schedule", {})
            described |= {name: value for name, value in fields.items() if name != "event"}
    return [Event(**fields) for fields in events]
