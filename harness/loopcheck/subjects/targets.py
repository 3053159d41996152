"""The subjects that can be judged: named targets, users' commands and users' adapters."""

import functools
import hashlib
import importlib
import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from loopcheck import layout
from loopcheck.corpus.features import features_beyond
from loopcheck.corpus.native import NativeCase
from loopcheck.errors import CannotStartError, LoopcheckError
from loopcheck.files import read_toml
from loopcheck.parts import Part, provide
from loopcheck.processes import system
from loopcheck.processes.invocation import Invocation
from loopcheck.processes.process import (
    DEFAULT_TIMEOUT_S,
    PLACEHOLDER,
    Outcome,
    Script,
    decode,
    describe_status,
    run_process,
)
from loopcheck.subjects.libuv import check_loaded, overlooked_libuv, preloading
from loopcheck.subjects.prelude import read_prelude, with_prelude
from loopcheck.terminal import note

Evidence = Literal["native", "emulated", "compiled only"]
# As in `deno run {}`, even beside a file of that name.
_SUBCOMMANDS = ("run", "exec")
_LABEL_LIMIT = 100
_DENIED = re.compile(r"cannot start here: (EPERM|EACCES|ENOSYS|ENOTSUP)\b")


@dataclass(frozen=True, slots=True)
class TargetEntry:
    """An entry of data/targets.toml, which explains the fields."""

    about: str
    evidence: Evidence = "native"
    role: Literal["control", "baseline", "peer"] = "control"
    default: bool = False
    may_be_denied: bool = False
    lacks: Sequence[str] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    prepare: str = ""
    part: Part | None = None
    loop: str = ""
    command: Sequence[str] = ()
    packages: Sequence[str] = ()
    install: Sequence[str] = ()
    program: str = ""
    version_flag: str = "--version"
    prelude: str = ""
    options_as_flags: bool = False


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
    prelude: str = ""  # Code that runs ahead of each script.
    invocation: Invocation | None = None
    sha256: str = ""  # Of the build of libuv, if it is one.
    options_as_flags: bool = False

    def unmet(self, case: NativeCase, without: Collection[str] = ()) -> list[str]:
        """The needs of a native case that this loop, or the system under it, does not meet."""
        offered = {*self.facilities, "posix"} - self.lacks
        if sys.platform == "linux" and "posix" in offered:
            offered |= {"linux-sockets"} - self.lacks
        return [need for need in case.needs if need not in offered or need in without]

    def run(
        self,
        script: Script | Path,
        env: Mapping[str, str] | None = None,
        timeout_s: float = DEFAULT_TIMEOUT_S,
        keep: bool = False,
    ) -> Outcome:
        command = self.command
        if self.options_as_flags and env and "NODE_OPTIONS" in env:
            command = (*command[:-1], *shlex.split(env["NODE_OPTIONS"]), command[-1])
        return run_process(
            command,
            with_prelude(script, self.prelude) if self.prelude else script,
            env={**self.env, **(env or {})},
            timeout_s=timeout_s,
            keep=keep,
            invocation=self.invocation,
        )


@dataclass(frozen=True, slots=True)
class Labels:
    """What --name, --subject-version and --prelude say of the subjects that the user brings."""

    names: Sequence[str] | None = None
    versions: Sequence[str] | None = None
    prelude: Path | None = None


@functools.cache
def target_entries() -> dict[str, TargetEntry]:
    entries = read_toml(layout.DATA / "targets.toml")
    for entry in entries.values():
        if entry.get("default") == "checkout":
            entry["default"] = not layout.INSTALLED
    return {name: TargetEntry(**entry) for name, entry in entries.items()}


@contextmanager
def open_targets(
    names: Sequence[str] | None = None,
    commands: Sequence[str] | None = None,
    adapters: Sequence[Path] | None = None,
    libuvs: Sequence[Path] | None = None,
    labels: Labels | None = None,
    left_out: dict[str, str] | None = None,
) -> Iterator[list[Target]]:
    """What the options ask for, ready to run; with none, the default targets.

    A default target that the system denies is put in `left_out`, with the reason.
    """
    for name in names or ():
        if name not in target_entries():
            known = ", ".join(target_entries())
            raise LoopcheckError(f"unknown target '{name}'; the targets are {known}")
    with ExitStack() as stack:
        named = [_open_named(name, stack) for name in dict.fromkeys(names or ())]
        if "libuv" in (names or ()) and (library := overlooked_libuv()):
            raise LoopcheckError(
                f"--target libuv does not load {library}, which is on LD_LIBRARY_PATH. Judge that "
                "file with --libuv PATH, or take its folder off the variable."
            )
        own = [command_target(command) for command in commands or ()]
        own += [adapter_target(path) for path in adapters or ()]
        own += [libuv_target(path) for path in libuvs or ()]
        targets = _labelled(named, own, labels or Labels())
        yield _named_apart(targets or _open_defaults(stack, {} if left_out is None else left_out))


def _labelled(named: list[Target], own: list[Target], labels: Labels) -> list[Target]:
    labelled = own or named
    for flag, texts in (("--name", labels.names), ("--subject-version", labels.versions)):
        if texts and len(texts) != len(labelled):
            raise LoopcheckError(
                f"give {flag} once for each --command, --adapter and --libuv, in that order"
            )
        for index, text in enumerate(texts or ()):
            if not text.strip() or not text.isprintable() or len(text) > _LABEL_LIMIT:
                raise LoopcheckError(f"{flag} takes 1 to {_LABEL_LIMIT} printable characters")
            target = replace(labelled[index], option=(*labelled[index].option, flag, text))
            labelled[index] = (
                replace(target, name=text) if flag == "--name" else replace(target, version=text)
            )
    if labels.prelude is None:
        return [*named, *own]
    if not labelled:
        raise LoopcheckError("--prelude needs a subject, such as --command 'my-runtime {}'")
    prelude, option = read_prelude(labels.prelude), ("--prelude", str(labels.prelude))
    labelled[:] = [
        replace(target, prelude=f"{target.prelude}\n{prelude}", option=target.option + option)
        for target in labelled
    ]
    return [*named, *own]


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


def libuv_target(path: Path) -> Target:
    """A build of libuv: behind the libuv adapter in the native cases, and under Node otherwise."""
    env = preloading(path)
    loop = replace(loop_target("libuv-build", "libuv"), env=env)
    node = _runtime_target("node", target_entries()["node"])
    check_loaded(path, "the libuv adapter", _describing(loop), env)
    check_loaded(path, node.command[0], [node.command[0], "--version"], env)
    return replace(
        described(loop),
        command=node.command,
        option=("--libuv", str(path)),
        lacks=frozenset(),
        sha256=hashlib.sha256(path.read_bytes()).hexdigest(),
    )


def command_target(text: str, foreign: bool = False) -> Target:
    """A user's command, under its program's name. A foreign program need not be executable."""
    try:
        words = system.split_command(text)
    except ValueError as error:
        raise LoopcheckError(f"cannot split the command {text!r}: {error}") from None
    if not words:
        raise LoopcheckError("the command is empty")
    if "node" in words:
        provide("node")
    name = os.path.expanduser(words[0])  # noqa: PTH111 - pathlib would drop a leading "./".
    program = shutil.which(name, os.F_OK if foreign else os.X_OK)
    if program is None:
        cause = "it is not an executable file" if Path(words[0]).exists() else "it was not found"
        raise CannotStartError(f"cannot start {words[0]}: {cause}")
    if not any(PLACEHOLDER in word for word in words):
        raise LoopcheckError(f"the command needs {{}} for the script, as in '{text} {{}}'")
    command = (str(Path(program).absolute()), *map(_anchored, words[1:]))
    return Target(_program_name(words), command, option=("--command", text))


def _program_name(words: Sequence[str]) -> str:
    program, *rest = words
    if Path(program).name == "env":
        operands = [word for word in rest if not re.match(r"-|\w+=|[A-Z_]+$", word)]
        program = operands[0] if operands and PLACEHOLDER not in operands[0] else program
    # Known failures are listed by this name, and one file may serve several systems.
    return re.sub(r"(?i)\.(exe|cmd|bat)$", "", Path(program).name)


def _anchored(word: str) -> str:
    """Subjects run in a scratch folder, where the caller's relative paths would lead nowhere."""
    if word in _SUBCOMMANDS:
        return word
    flag, equals, value = word.rpartition("=") if word.startswith("-") else ("", "", word)
    # os.path takes any word, where pathlib raises on one that is too long for a name.
    has_folder = "/" in value or os.sep in value
    is_path = os.path.exists(value) if has_folder else os.path.isfile(value)  # noqa: PTH110, PTH113
    is_relative = is_path and not Path(value).anchor
    return f"{flag}{equals}{Path(value).absolute()}" if is_relative else word


def _describing(loop: Target) -> list[str]:
    return ["--describe" if word == PLACEHOLDER else word for word in loop.command]


def described(target: Target) -> Target:
    """Starts a loop once, and adds what its adapter declares."""
    outcome = run_process(_describing(target), env=target.env)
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
    return system.join_command(
        ["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", *packages]
    )


def _open_named(name: str, stack: ExitStack) -> Target:
    entry = target_entries()[name]
    if entry.evidence == "compiled only":
        raise LoopcheckError(f"{name} is compiled only: nothing here can run it")
    if entry.part:
        provide(entry.part)
    target = replace(
        loop_target(name, entry.loop) if entry.loop else _runtime_target(name, entry),
        option=("--target", name),
        evidence=entry.evidence,
        lacks=frozenset(entry.lacks),
        env=entry.env,
        options_as_flags=entry.options_as_flags,
        prelude=read_prelude(layout.DATA / entry.prelude) if entry.prelude else "",
    )
    target = prepared(target, entry.prepare, stack)
    return described(target) if target.loop else replace(target, version=_version_of(target, entry))


def _runtime_target(name: str, entry: TargetEntry) -> Target:
    word, *arguments = entry.command
    if word == "node":
        provide("node")
    prefix = layout.runtime(name)
    # A package may leave it to its launcher's first run to make the real program executable.
    installed = [*(prefix.glob(entry.program) if entry.program else ()), prefix / "bin" / word]
    program = next(filter(None, map(shutil.which, [word, *installed])), None)
    if program is None:
        words = [str(prefix) if each == PLACEHOLDER else each for each in entry.install]
        install = system.join_command(words) or install_command(name, entry.packages)
        raise CannotStartError(f"{word} is not on PATH. To install it:\n  {install}")
    return Target(name, (str(Path(program).absolute()), *arguments))


def _version_of(runtime: Target, entry: TargetEntry) -> str:
    outcome = run_process([runtime.command[0], entry.version_flag], env=runtime.env)
    match = re.search(r"\d+[.-]\d+\S*", decode(outcome.stdout[:200]))
    return match[0] if match else ""


def _open_defaults(stack: ExitStack, left_out: dict[str, str]) -> list[Target]:
    targets = []
    for name, entry in target_entries().items():
        if entry.default:
            try:
                targets.append(_open_named(name, stack))
            except CannotStartError as error:
                if not (entry.may_be_denied and _DENIED.search(str(error))):
                    raise
                left_out[name] = str(error)
                note(f"leaving out {name}: {error}")
    if library := overlooked_libuv():
        note(f"{library} is on LD_LIBRARY_PATH, but is not judged; --libuv PATH does that")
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
