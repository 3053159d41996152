"""The record that `loopjs --trace-loop` writes."""

import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

# Frames of built-in modules and of native functions have no path.
_SCRIPT_FRAME = re.compile(r"^    at (.*?) \((file://)?(/.*):(\d+):\d+\)$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Frame:
    function: str
    path: str
    line: int

    def __str__(self) -> str:
        return f"{Path(self.path).name}:{self.line}"


@dataclass(frozen=True, slots=True)
class Event:
    """One line of the record. Each kind of `event` fills only some of the fields."""

    event: str
    id: int = 0
    queue: str = ""
    label: str = ""
    stack: str = ""
    text: str = ""
    descriptor: int = 0
    start_ms: int = 0
    delay_ms: int = 0
    timeout_ms: int = 0
    queued_at: int = 0
    status: int = 0

    @property
    def frames(self) -> tuple[Frame, ...]:
        """The script's own frames, innermost first."""
        return _frames_of(self.stack)


@functools.lru_cache(maxsize=4096)
def _frames_of(stack: str) -> tuple[Frame, ...]:
    return tuple(
        Frame(function, unquote(re.split("[?#]", path)[0]) if scheme else path, int(line))
        for function, scheme, path, line in _SCRIPT_FRAME.findall(stack)
    )


def read_events(path: Path) -> list[Event]:
    # A process that was killed may have written half of its last line.
    *lines, _unfinished = path.read_bytes().split(b"\n")
    return [Event(**json.loads(line)) for line in lines]
