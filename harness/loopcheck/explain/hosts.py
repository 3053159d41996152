"""Runs a script under a tracer: on real Node, or on loopjs."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.explain.events import TRACER, Event, read_events
from loopcheck.processes.process import PLACEHOLDER, Outcome, Script, decode, describe_status
from loopcheck.subjects.targets import Target


@dataclass(frozen=True, slots=True)
class TracedRun:
    host: str  # What it ran on, in words.
    outcome: Outcome
    events: list[Event]
    sees_poll: bool


def _is_node(target: Target) -> bool:
    return Path(target.command[0]).name == "node"


def _describe(target: Target) -> str:
    if not _is_node(target):
        return f"loopjs, over {target.name}"
    if target.name.startswith("node+"):
        return f"real Node, over refloop ({target.name})"
    return f"real Node, over {'its own libuv' if target.name == 'node' else target.name}"


def _with_tracer(target: Target, record: Path) -> Target:
    if _is_node(target):
        probe = layout.build() / "lib" / "loop_probe.node"
        if not probe.is_file():
            raise CannotStartError(f"the tracer for Node is not built: there is no {probe}")
        flags = ("--require", str(TRACER / "index.cjs"))
        env = {**target.env, "LOOPCHECK_RECORD": str(record), "LOOPCHECK_PROBE": str(probe)}
    elif target.loop:
        flags, env = ("--trace-loop", str(record)), {**target.env}
    else:
        raise LoopcheckError(f"explain can trace only Node and native loops, not {target.name}")
    at = target.command.index(PLACEHOLDER)
    return replace(target, command=(*target.command[:at], *flags, *target.command[at:]), env=env)


def run_traced(
    target: Target, script: Script | Path, env: Mapping[str, str], timeout_s: float
) -> TracedRun:
    """Raises CannotStartError only if none of the script has run."""
    with tempfile.TemporaryDirectory(prefix="loopcheck-explain-") as folder:
        record = Path(folder) / "trace.jsonl"
        outcome = _with_tracer(target, record).run(script, env, timeout_s)
        events = read_events(record) if record.exists() else []
    if not events:
        cause = decode(outcome.stderr[-2000:]).strip() or describe_status(outcome.status)
        error = CannotStartError if outcome.ending == "exit" else LoopcheckError
        raise error(f"{target.name} did not start the script: {cause}")
    sees_poll = _is_node(target) or "phases" in target.facilities
    return TracedRun(_describe(target), outcome, events, sees_poll)
