"""The subjects that can be judged: named targets, users' commands and users' adapters."""

import functools
import importlib
import json
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from loopcheck import layout
from loopcheck.corpus.features import features_beyond
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.files import read_toml
from loopcheck.processes.process import (
    DEFAULT_TIMEOUT_S,
    PLACEHOLDER,
    Outcome,
    Script,
    decode,
    describe_status,
    run_process,
)
from loopcheck.terminal import note

Evidence = Literal["native", "emulated", "compiled only"]
# As in `deno run {}`, even beside a file of that name.
_SUBCOMMANDS = ("run", "exec")


@dataclass(frozen=True, slots=True)
class TargetEntry:
    """An entry of data/targets.toml, which explains the fields."""

    about: str
    evidence: Evidence = "native"
    default: bool = False
    lacks: Sequence[str] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    prepare: str = ""
    loop: str = ""
    command: Sequence[str] = ()
    packages: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    command: tuple[str, ...]  # Runs the script that "{}" stands for.
    loop: str = ""  # The adapter's name or path; empty for a runtime.
    native_command: tuple[str, ...] = ()  # Runs native cases, given GoogleTest's flags.
    option: tuple[str, ...] = ()  # What chooses it on loopcheck's command line.
    evidence: Evidence = "native"
    lacks: frozenset[str] = frozenset()
    env: Mapping[str, str] = field(default_factory=dict)
    version: str = ""
    facilities: Mapping[str, str] = field(default_factory=dict)  # Each "native" or "emulated".

    def run(
        self,
        script: Script | Path,
        env: Mapping[str, str] | None = None,
        timeout_s: float = DEFAULT_TIMEOUT_S,
        keep: bool = False,
    ) -> Outcome:
        env = {**self.env, **(env or {})}
        return run_process(self.command, script, env=env, timeout_s=timeout_s, keep=keep)


@functools.cache
def target_entries() -> dict[str, TargetEntry]:
    entries = read_toml(layout.DATA / "targets.toml")
    return {name: TargetEntry(**entry) for name, entry in entries.items()}


@contextmanager
def open_targets(
    names: Sequence[str] | None = None,
    commands: Sequence[str] | None = None,
    adapters: Sequence[Path] | None = None,
) -> Iterator[list[Target]]:
    """What --target, --command and --adapter ask for, ready to run; with none, the default loops.

    A default loop that cannot start here is left out with a note. Any other is an error.
    """
    for name in names or ():
        if name not in target_entries():
            known = ", ".join(target_entries())
            raise LoopcheckError(f"unknown target '{name}'; the targets are {known}")
    with ExitStack() as stack:
        targets = [_open_named(name, stack) for name in dict.fromkeys(names or ())]
        targets += [command_target(command) for command in commands or ()]
        targets += [adapter_target(path) for path in adapters or ()]
        yield _named_apart(targets or _open_defaults(stack))


def loop_target(name: str, loop: str, build: Path | None = None) -> Target:
    """The programs of a build on an adapter. It is not yet described."""
    programs = (build or layout.build()) / "bin"
    return Target(
        name,
        command=(str(programs / "loopjs"), "--loop", loop, PLACEHOLDER),
        loop=loop,
        native_command=(str(programs / "native-cases"), "--loop", loop),
    )


def adapter_target(path: Path) -> Target:
    """A user's adapter, under the name that it gives itself."""
    if not path.is_file():
        raise CannotStartError(f"the adapter {path} is not a file")
    target = described(loop_target("", str(path.absolute())))
    return replace(target, option=("--adapter", str(path)))


def command_target(text: str, foreign: bool = False) -> Target:
    """A user's command, under its program's name. A foreign program need not be executable."""
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise LoopcheckError(f"cannot split the command {text!r}: {error}") from None
    if not words:
        raise LoopcheckError("the command is empty")
    name = os.path.expanduser(words[0])  # noqa: PTH111 - pathlib would drop a leading "./".
    program = shutil.which(name, os.F_OK if foreign else os.X_OK)
    if program is None:
        cause = "it is not an executable file" if Path(words[0]).exists() else "it was not found"
        raise CannotStartError(f"cannot start {words[0]}: {cause}")
    if not any(PLACEHOLDER in word for word in words):
        raise LoopcheckError(f"the command needs {{}} for the script, as in '{text} {{}}'")
    command = (str(Path(program).absolute()), *map(_anchored, words[1:]))
    return Target(Path(words[0]).name, command, option=("--command", text))


def _anchored(word: str) -> str:
    """Subjects run in a scratch folder, where the caller's relative paths would lead nowhere."""
    if word in _SUBCOMMANDS:
        return word
    flag, equals, value = word.rpartition("=") if word.startswith("-") else ("", "", word)
    # os.path takes any word, where pathlib raises on one that is too long for a name.
    is_path = os.path.exists(value) if "/" in value else os.path.isfile(value)  # noqa: PTH110, PTH113
    return f"{flag}{equals}{Path(value).absolute()}" if is_path and value[0] != "/" else word


def described(target: Target) -> Target:
    """Starts a loop once, and adds what its adapter declares."""
    command = ["--describe" if word == PLACEHOLDER else word for word in target.command]
    outcome = run_process(command, env=target.env)
    try:
        if outcome.ending != "exit" or outcome.status != 0:
            raise ValueError
        answer = json.loads(outcome.stdout.strip().rpartition(b"\n")[2])
    except ValueError:
        ended = describe_status(outcome.status) if outcome.ending == "exit" else outcome.ending
        cause = decode(outcome.stderr[-2000:]).strip() or f"starting a loop ended with {ended}"
        raise CannotStartError(f"cannot use {target.name or target.loop}: {cause}") from None
    return replace(
        target,
        name=target.name or answer["name"] or "adapter",
        version=answer["version"],
        facilities=answer["facilities"],
        lacks=target.lacks | features_beyond(answer["facilities"]),
    )


def prepared(target: Target, hook: str, stack: ExitStack) -> Target:
    """Enters a `prepare` hook, which lasts as long as the stack."""
    if not hook:
        return target
    module, function = hook.split(":")
    prepare = getattr(importlib.import_module(module), function)
    ready: Target = stack.enter_context(prepare(target))
    return ready


def install_command(name: str, packages: Sequence[str]) -> str:
    prefix = str(layout.runtime(name))
    return shlex.join(["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", *packages])


def _open_named(name: str, stack: ExitStack) -> Target:
    entry = target_entries()[name]
    if entry.evidence == "compiled only":
        raise LoopcheckError(f"{name} is compiled only: nothing here can run it")
    target = replace(
        loop_target(name, entry.loop) if entry.loop else _runtime_target(name, entry),
        option=("--target", name),
        evidence=entry.evidence,
        lacks=frozenset(entry.lacks),
        env=entry.env,
    )
    target = prepared(target, entry.prepare, stack)
    return described(target) if target.loop else replace(target, version=_version_of(target))


def _runtime_target(name: str, entry: TargetEntry) -> Target:
    word, *arguments = entry.command
    program = shutil.which(word) or shutil.which(word, path=layout.runtime(name) / "bin")
    if program is None:
        install = install_command(name, entry.packages)
        raise CannotStartError(f"{word} is not on PATH. To install it:\n  {install}")
    return Target(name, (str(Path(program).absolute()), *arguments))


def _version_of(runtime: Target) -> str:
    outcome = run_process([runtime.command[0], "--version"], env=runtime.env)
    match = re.search(r"\d+\.\d+\S*", decode(outcome.stdout[:200]))
    return match[0] if match else ""


def _open_defaults(stack: ExitStack) -> list[Target]:
    targets = []
    for name, entry in target_entries().items():
        if entry.default:
            try:
                targets.append(_open_named(name, stack))
            except CannotStartError as error:
                note(f"leaving out {name}: {error}")
    if not targets:
        raise LoopcheckError("none of the default targets can start here")
    return targets


def _named_apart(targets: Sequence[Target]) -> list[Target]:
    unique: dict[str, Target] = {}
    for target in targets:
        name, number = target.name, 1
        while name in unique:
            number += 1
            name = f"{target.name}-{number}"
        unique[name] = replace(target, name=name)
    return list(unique.values())
