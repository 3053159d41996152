"""Asking real Node what a script does, and whether it must."""

import json
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Literal

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.traces import (
    VOID_LIMIT,
    VOID_STATUS,
    Trace,
    can_be_void,
    conforms,
    trace_of,
)
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.files import read_script
from loopcheck.oracle.noise import ROUND, Condition, Noise, noises
from loopcheck.oracle.profiles import Profile, ProfileInfo, describe, find_profile
from loopcheck.oracle.snapshot import StartupSnapshot
from loopcheck.parts import provide
from loopcheck.processes.process import DEFAULT_TIMEOUT_S, PLACEHOLDER, Ending, Script, decode
from loopcheck.subjects.targets import Target, command_target, install_command, prepared

_PROBE = Script(
    "probe.cjs",
    "const { versions, platform, env } = process;\n"
    "const loaded = 'LOOPCHECK_NOISE_LOADED' in env;\n"
    "console.log(JSON.stringify([versions.node, versions.uv, platform, loaded]));\n",
)

ENDINGS = {
    "timeout": "Node did not end in time",
    "flood": "it printed more than 1 MiB",
    "void": f"its precondition failed {VOID_LIMIT} times in a row",
}

type Refusal = Literal["racy", "timeout", "flood", "void"]


@dataclass(frozen=True, slots=True)
class Observation:
    """One run on Node."""

    trace: Trace
    noise: Noise
    ending: Ending | Literal["void"]
    stderr: str


@dataclass(frozen=True, slots=True)
class Qualification:
    """Without a refusal, Node must do `first.trace`. With one, `last` is the run at fault."""

    refusal: Refusal | None
    first: Observation
    last: Observation
    runs: int


@dataclass(frozen=True, slots=True)
class Oracle:
    """The Node of one profile. Any thread may use it."""

    node: Target
    version: ProfileInfo
    timeout_s: float = DEFAULT_TIMEOUT_S
    snapshot: StartupSnapshot | None = None
    takes_node_flags: bool = True
    why_no_noise: str = ""

    def observations(
        self, script: Script | Path, env: Mapping[str, str] | None = None
    ) -> Iterator[Observation]:
        """Runs the script once for each item that is taken, first with no noise, then with."""
        text = script.text if isinstance(script, Script) else read_script(script)
        for noise in noises(seed=zlib.crc32(text.encode())):
            yield self.counted_run(script, env, noise, can_be_void(text))

    def counted_run(
        self, script: Script | Path, env: Mapping[str, str] | None, noise: Noise, may_void: bool
    ) -> Observation:
        """One run that counts, however many void ones that takes."""
        for voids in range(VOID_LIMIT):
            observation = self.observe(script, env, noise.eased(voids))
            if observation.trace.status != VOID_STATUS or not may_void:
                return observation
        return replace(observation, ending="void")

    def observe(
        self, script: Script | Path, env: Mapping[str, str] | None, noise: Noise
    ) -> Observation:
        if self.why_no_noise:
            noise = Noise(noise.conditions & Condition.BARE_WRITE)
        if not self.takes_node_flags:
            noise = replace(noise, conditions=noise.conditions & ~Condition.BARE_WRITE)
        *start, last = self.node.command
        if self.snapshot and noise.conditions:
            start += self.snapshot.flags()
        node = replace(self.node, command=(*start, *noise.node_flags(), last))
        outcome = node.run(script, {**(env or {}), **noise.environment()}, self.timeout_s)
        return Observation(trace_of(outcome), noise, outcome.ending, decode(outcome.stderr))

    def qualify(
        self, script: Script | Path, env: Mapping[str, str] | None = None, runs: int = ROUND
    ) -> Qualification:
        """Whether Node gives one trace under all noise. It stops at the first run that differs."""
        return agreement(islice(self.observations(script, env), runs), Trace.__eq__)

    def qualify_case(self, case: Case, runs: int = ROUND) -> Qualification:
        """The same, but a partial case's traces may differ within its constraints."""
        observations = islice(self.observations(case.script, case.env), runs)
        return agreement(observations, lambda first, trace: conforms(case, first, trace))


def agreement(
    observations: Iterator[Observation], agree: Callable[[Trace, Trace], bool]
) -> Qualification:
    first = last = next(observations)
    runs = 1
    while last.ending == "exit" and (following := next(observations, None)):
        last, runs = following, runs + 1
        if last.ending == "exit" and not agree(first.trace, last.trace):
            return Qualification("racy", first, last, runs)
    return Qualification(None if last.ending == "exit" else last.ending, first, last, runs)


@contextmanager
def open_oracle(
    profile: Profile | None = None,
    command: str | None = None,
    timeout_s: float | None = None,
    lenient: bool = False,
) -> Iterator[Oracle]:
    """The profile's Node: `command`, or the extra runtime of that name, or the one on PATH.

    Raises LoopcheckError if it is missing, is another version or takes no noise. If `lenient`, it
    does without noise where there is none, and off Linux the default is any version.
    """
    any_version = lenient and profile is None and sys.platform != "linux"
    profile = profile or find_profile()
    why_no_noise = _why_no_noise(profile)
    if why_no_noise and not lenient and profile.os == "linux":
        raise CannotStartError(f"this needs the noise that shows up races. {why_no_noise}")
    with ExitStack() as stack:
        hook = "" if profile.os == sys.platform else profile.prepare
        node = prepared(_find_node(profile, command, foreign=bool(hook)), hook, stack)
        wanted = ProfileInfo(profile.name, profile.node, profile.uv, profile.os)
        oracle = Oracle(node, wanted, why_no_noise=why_no_noise)
        version = _probe(oracle, profile, any_version)
        yield replace(
            oracle,
            version=version,
            timeout_s=timeout_s or DEFAULT_TIMEOUT_S,
            snapshot=StartupSnapshot(node, version),
        )


def _why_no_noise(profile: Profile) -> str:
    if sys.platform != "linux" or profile.os != "linux":
        return "The noise works only on Linux."
    if not layout.noise_library().exists():
        return f"The noise is one of the native parts. {layout.how_to_get_native_parts()}"
    return ""


def _how_to_install(profile: Profile) -> str:
    packages = [f"nodejs={profile.node}"]
    if profile.os == "win32":
        packages.append("--platform=win-64")
    if not profile.bundles_libuv:
        packages.append(f"libuv={profile.uv}")
    return f"To install it:\n  {install_command(profile.name, packages)}"


def _find_node(profile: Profile, command: str | None, foreign: bool) -> Target:
    if command is not None:
        node = command_target(command, foreign)
        if node.command[-1] != PLACEHOLDER:
            raise LoopcheckError("Node's command must end with {}, since flags go before it")
        return node
    if profile.normative:
        provide("node")
    installed = layout.runtime(profile.name) / "bin" / "node"
    program = str(installed) if installed.exists() or foreign else shutil.which("node")
    if program is None:
        raise CannotStartError(
            f"this needs {describe(profile)}, and there is no node on PATH. "
            + _how_to_install(profile)
        )
    return Target(profile.name, (str(Path(program).absolute()), PLACEHOLDER))


def _probe(oracle: Oracle, profile: Profile, any_version: bool) -> ProfileInfo:
    program = oracle.node.command[0]
    observation = oracle.observe(_PROBE, None, Noise(Condition.THREAD_DELAYS))
    try:
        node, uv, os, noise_loaded = json.loads(observation.trace.lines[0])
    except (ValueError, TypeError, IndexError):
        raise CannotStartError(
            f"this needs {describe(profile)}, but {program} does not answer as Node does. "
            f"{observation.stderr[-400:]}{_how_to_install(profile)}"
        ) from None
    found = ProfileInfo(profile.name, node, uv, os)
    if not any_version and not profile.admits(found):
        raise LoopcheckError(
            f"this needs {describe(profile)}, but {program} is {describe(found)}. "
            + _how_to_install(profile)
        )
    if not oracle.why_no_noise and not noise_loaded:
        raise LoopcheckError(f"{program} did not load the noise in {layout.noise_library()}")
    return found
