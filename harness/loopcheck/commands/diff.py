"""`loopcheck diff`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import options
from loopcheck.corpus.cases import header_environment
from loopcheck.corpus.traces import (
    VOID_LIMIT,
    VOID_STATUS,
    Trace,
    can_be_void,
    first_difference,
    show_difference,
    trace_of,
)
from loopcheck.errors import LoopcheckError
from loopcheck.files import read_script
from loopcheck.oracle.noise import ROUND, noises
from loopcheck.oracle.profiles import describe, find_profile
from loopcheck.oracle.qualify import ENDINGS, Observation, Oracle, open_oracle
from loopcheck.processes.invocation import invocation_for
from loopcheck.processes.parallel import default_jobs, in_parallel
from loopcheck.processes.process import DEFAULT_TIMEOUT_S, Outcome, decode
from loopcheck.runs.judge import abnormal_end, check_room, check_started
from loopcheck.subjects.targets import Labels, open_targets
from loopcheck.terminal import count, note, progress, say, say_diff, say_stderr

_SHOWN_ORDERS = 4

type Orders = Mapping[Trace, Sequence[Observation]]


def diff(
    script: Annotated[Path, typer.Argument(metavar="FILE", help="A .js, .cjs or .mjs script.")],
    arguments: options.ScriptArguments = None,
    names: options.Targets = None,
    commands: options.Commands = None,
    adapters: options.Adapters = None,
    libuvs: options.Libuvs = None,
    subject_names: options.SubjectNames = None,
    versions: options.SubjectVersions = None,
    prelude: options.Prelude = None,
    cwd: options.WorkingFolder = None,
    profile_name: options.ProfileName = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
) -> int:
    """Run your own script on Node, 40 times under noise, and on a target. Show where they part."""
    source = read_script(script)
    # The noise begins when Node opens the script, which it does by its real name.
    script = script.resolve()
    env = header_environment(script, source)
    invocation = invocation_for(script, source, cwd, arguments)
    labels = Labels(subject_names, versions, prelude)
    # Runs that share a folder would race for its files.
    jobs = jobs or (1 if cwd else default_jobs())
    profile = None if profile_name is None else find_profile(profile_name)
    differs, unjudged = False, []
    with (
        open_targets(names, commands, adapters, libuvs, labels) as targets,
        open_oracle(profile, timeout_s=timeout, lenient=True) as oracle,
    ):
        oracle = replace(oracle, node=replace(oracle.node, invocation=invocation))
        orders = _node_orders(oracle, script, env, can_be_void(source), jobs)
        _show_orders(oracle, orders)
        if all(trace.status != 0 and not trace.lines for trace in orders):
            raise LoopcheckError(
                "there is nothing to compare with: on Node the script fails before it prints"
            )
        for target in (replace(each, invocation=invocation) for each in targets):
            for _ in range(VOID_LIMIT):
                outcome = target.run(script, env, timeout or DEFAULT_TIMEOUT_S)
                if outcome.status != VOID_STATUS or not can_be_void(source):
                    check_started(target, outcome)
                    differs |= _show_target(target.name, outcome, orders)
                    break
            else:
                say(f"{target.name} is inconclusive: {ENDINGS['void']}.", "yellow")
                unjudged.append(target.name)
    if unjudged and not differs:
        raise LoopcheckError(f"the script was not judged on {', '.join(unjudged)}")
    return int(differs)


def _node_orders(
    oracle: Oracle, script: Path, env: Mapping[str, str], may_void: bool, jobs: int
) -> Orders:
    """Each trace that Node gave, with its runs. The one without noise is first."""
    plain, *noisy = islice(noises(seed=0), ROUND)
    observations = [oracle.counted_run(script, env, plain, may_void)]
    if observations[0].ending != "exit":
        raise LoopcheckError(f"there is nothing to compare with: {ENDINGS[observations[0].ending]}")
    with (
        progress("Running on Node", len(noisy)) as advance,
        in_parallel(
            lambda noise: oracle.counted_run(script, env, noise, may_void), noisy, jobs
        ) as found,
    ):
        for observation in found:
            if observation.ending not in ("exit", "void"):
                raise LoopcheckError(
                    f"Node is racy on it: with {observation.noise}, {ENDINGS[observation.ending]}"
                )
            observations += [observation] if observation.ending == "exit" else []
            advance()
    orders: dict[Trace, list[Observation]] = {}
    for observation in observations:
        orders.setdefault(observation.trace, []).append(observation)
    return orders


def _show_orders(oracle: Oracle, orders: Orders) -> None:
    usual, *others = orders
    runs = sum(map(len, orders.values()))
    if usual.status != 0 or not usual.lines:
        printed = count(len(usual.lines), "line")
        note(f"on Node the script prints {printed} and ends with status {usual.status}")
        say_stderr(orders[usual][0].stderr)
    if oracle.why_no_noise:
        note(
            "Node ran without noise, so a race in the script may pass for a difference. "
            + oracle.why_no_noise
        )
    if not others:
        noise = "without noise" if oracle.why_no_noise else "under noise"
        say(f"{describe(oracle.version)} gave one trace in {runs} runs {noise}.")
        return
    say(
        f"Node itself is racy on this script: several orders, {len(orders)} in {runs} runs.",
        "yellow",
    )
    for other in others[:_SHOWN_ORDERS]:
        first, times = orders[other][0], count(len(orders[other]), "run")
        say(f"  - {count(len(orders[usual]), 'run')}, as with no noise")
        say(f"  + {times}, as with {first.noise}")
        say_diff(show_difference(usual, other))
    say()


def _is_ruled_out(trace: Trace, orders: Orders) -> bool:
    """Whether a trace goes against something that all of Node's runs have in common."""
    usual, *_ = orders
    forced = min(first_difference(usual.lines, other.lines) for other in orders)
    statuses = {other.status for other in orders}
    contents = {tuple(sorted(other.lines)) for other in orders}
    return (
        len(orders) == 1
        or first_difference(usual.lines, trace.lines) < forced
        or (len(statuses) == 1 and trace.status not in statuses)
        or (len(contents) == 1 and tuple(sorted(trace.lines)) not in contents)
    )


def _show_target(name: str, outcome: Outcome, orders: Orders) -> bool:
    """Returns whether the target is wrong."""
    trace = trace_of(outcome)
    if outcome.ending == "exit" and trace in orders:
        say(f"{name} matches {'Node' if len(orders) == 1 else 'one of those orders'}.", "green")
        return False
    check_room(outcome)
    nearest = max(orders, key=lambda order: first_difference(order.lines, trace.lines))
    line = first_difference(nearest.lines, trace.lines) + 1
    fault = abnormal_end(outcome, nearest.status)
    wrong = fault is not None or _is_ruled_out(trace, orders)
    if fault:
        say(f"{name} differs from Node: {fault[1]}.", "red", bold=True)
    elif wrong:
        place = "in its exit status" if nearest.lines == trace.lines else f"at line {line}"
        say(f"{name} differs from Node {place}.", "red", bold=True)
    else:
        say(f"{name} gives yet another order. Node leaves this one open, so it proves no fault.")
    say(f"  - Node\n  + {name}")
    say_diff(
        show_difference(
            nearest, trace if outcome.ending == "exit" else Trace(trace.lines, nearest.status)
        )
    )
    say_stderr(decode(outcome.stderr))
    return wrong
