"""`loopcheck explain`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import options
from loopcheck.corpus.cases import header_environment
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.explain.ending import ending
from loopcheck.explain.hosts import TracedRun, run_traced
from loopcheck.explain.replay import replay
from loopcheck.explain.text import callback_table, notes
from loopcheck.files import check_writable, read_script, write_atomically
from loopcheck.processes.invocation import invocation_for
from loopcheck.processes.process import DEFAULT_TIMEOUT_S
from loopcheck.subjects.targets import Target, described, loop_target, open_targets
from loopcheck.terminal import note, say

DEFAULT_TARGET = "node+epoll"


def explain(
    script: Annotated[Path, typer.Argument(metavar="FILE", help="A .js, .cjs or .mjs script.")],
    arguments: options.ScriptArguments = None,
    name: Annotated[
        str | None,
        typer.Option(
            "--target", metavar="NAME", help=f"Node or a native loop. Default: {DEFAULT_TARGET}."
        ),
    ] = None,
    adapter: Annotated[
        Path | None, typer.Option("--adapter", metavar="PATH", help="A native loop's adapter.")
    ] = None,
    libuv: Annotated[
        Path | None, typer.Option("--libuv", metavar="PATH", help="A build of libuv, under Node.")
    ] = None,
    cwd: options.WorkingFolder = None,
    html: Annotated[
        Path | None,
        typer.Option("--html", metavar="FILE", help="Also write a timeline to step through."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Leave no row out.")] = False,
    timeout: options.Timeout = None,
) -> None:
    """Run a script. Show each callback's turn and phase, and what scheduled it."""
    source = read_script(script)
    env = header_environment(script, source)
    invocation = invocation_for(script, source, cwd, arguments)
    if sum(map(bool, (name, adapter, libuv))) > 1:
        raise LoopcheckError("explain runs on one loop: give one of --target, --adapter, --libuv")
    if html:
        if html.exists() and html.samefile(script):
            raise LoopcheckError(f"--html {html} would overwrite the script")
        check_writable(html)

    def trace(target: Target) -> TracedRun:
        invoked = replace(target, invocation=invocation)
        return run_traced(invoked, script, env, timeout or DEFAULT_TIMEOUT_S)

    if name or adapter or libuv:
        names, adapters = [name] if name else [], [adapter] if adapter else []
        with open_targets(names, [], adapters, [libuv] if libuv else []) as (target,):
            run = trace(target)
    else:
        run = _on_default_target(trace)

    story = replay(run.events, everything)
    remarks, last_lines = notes(story), ending(story, run.outcome)
    paragraphs = [[callback_table(story, everything)], remarks, [f"It ran on {run.host}."]]
    say("\n\n".join("\n".join(lines) for lines in paragraphs if lines))
    say("\n".join(last_lines))
    if not run.sees_poll:
        note("the adapter lacks the phases extension, so poll's waits are not shown")
    if html:
        from loopcheck.explain.page import render_page

        write_atomically(html, render_page(story, script, run.host, last_lines, remarks))


def _on_default_target(trace: Callable[[Target], TracedRun]) -> TracedRun:
    try:
        with open_targets([DEFAULT_TARGET]) as (target,):
            return trace(target)
    except CannotStartError as error:
        note(f"using loopjs, which has only part of Node's API, because {error}")
    return trace(described(loop_target("refloop", "refloop")))
