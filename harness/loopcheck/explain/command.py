"""`loopcheck explain`."""

import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import options
from loopcheck.corpus.cases import header_environment
from loopcheck.errors import LoopcheckError
from loopcheck.explain.events import Event, read_events
from loopcheck.explain.replay import replay
from loopcheck.explain.text import callback_table, ending
from loopcheck.files import check_writable, read_text, write_atomically
from loopcheck.processes.process import (
    DEFAULT_TIMEOUT_S,
    PLACEHOLDER,
    Outcome,
    Script,
    decode,
    describe_status,
)
from loopcheck.subjects.targets import Target, described, loop_target, open_targets
from loopcheck.terminal import note, say


def explain(
    script: Annotated[Path, typer.Argument(metavar="FILE", help="A .js, .cjs or .mjs script.")],
    name: Annotated[
        str | None,
        typer.Option("--target", metavar="NAME", help="A native loop. Default: the reference."),
    ] = None,
    adapter: Annotated[
        Path | None, typer.Option("--adapter", metavar="PATH", help="A native loop's adapter.")
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option("--html", metavar="FILE", help="Also write a timeline to step through."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Leave no row out.")] = False,
    timeout: options.Timeout = None,
) -> None:
    """Run a script on loopjs. Show each callback's turn and phase, and what scheduled it."""
    env = header_environment(script, read_text(script))
    if name and adapter:
        raise LoopcheckError("explain runs on one loop: give --target or --adapter, not both")
    if html:
        if html.exists() and html.samefile(script):
            raise LoopcheckError(f"--html {html} would overwrite the script")
        check_writable(html)

    timeout_s = timeout or DEFAULT_TIMEOUT_S
    if name or adapter:
        with open_targets([name] if name else [], [], [adapter] if adapter else []) as (target,):
            outcome, events = run_traced(target, script, env, timeout_s)
    else:
        target = described(loop_target("refloop", "refloop"))
        outcome, events = run_traced(target, script, env, timeout_s)

    story = replay(events)
    last_lines = ending(story, outcome)
    say(callback_table(story, everything))
    say("\n" + "\n".join(last_lines))
    if "phases" not in target.facilities:
        note(f"{target.name} lacks the phases extension, so poll's waits are not shown")
    if html:
        from loopcheck.explain.page import render_page

        write_atomically(html, render_page(story, script, target.name, last_lines))


def run_traced(
    target: Target, script: Script | Path, env: Mapping[str, str], timeout_s: float
) -> tuple[Outcome, list[Event]]:
    if not target.loop:
        raise LoopcheckError(f"{target.name} is a runtime; explain can trace only native loops")
    with tempfile.TemporaryDirectory(prefix="loopcheck-explain-") as folder:
        record = Path(folder) / "trace.jsonl"
        at = target.command.index(PLACEHOLDER)
        command = (*target.command[:at], "--trace-loop", str(record), *target.command[at:])
        outcome = replace(target, command=command).run(script, env, timeout_s)
        events = read_events(record) if record.exists() else []
    if not events:
        cause = decode(outcome.stderr[-2000:]).strip() or describe_status(outcome.status)
        raise LoopcheckError(f"loopjs did not start the script: {cause}")
    return outcome, events
