"""Building loopjs or the epoll adapter with one source file replaced.

The checkout and its build are only read. The changed copy is compiled with the build's own command
and linked ahead of the build's libraries, which then leave their version of it out.
"""

import json
import re
import shlex
import shutil
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.files import read_text
from loopcheck.processes.process import decode, run_process
from loopcheck.subjects.targets import Target, described, loop_target

BACKEND = "epoll"
_SCRIPTS = "impl/host/js"
_HOST_BUILD = "impl/host"
_BUILD_TIMEOUT_S = 600
_QUICK = ("-O0", "-g0", "-w", "-fno-lto")
# Precompiling a file's headers costs about as much as compiling it this many times.
_USES_BEFORE_PRECOMPILING = 4


class DoesNotBuildError(LoopcheckError):
    """The changed source was refused by the compiler or the linker."""


def is_in_loop(file: str) -> bool:
    """Whether the file is part of the adapter, as opposed to loopjs."""
    return file.startswith(("impl/loop/", "impl/adapters/"))


class Workshop:
    """Any thread may build."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._build = folder, layout.build()
        if layout.INSTALLED or not (self._build / "build.ninja").exists():
            raise LoopcheckError("faults are planted in the source: run ./loopcheck in a checkout")
        self.sound = described(loop_target(BACKEND, str(layout.adapter(BACKEND))))
        entries = json.loads(read_text(self._build / "compile_commands.json"))
        self._compiles = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
        self._adapter_link = self._link_command(layout.adapter(BACKEND))
        self._host_link = self._link_command(layout.program("loopjs"))
        self._lock = threading.Lock()
        self._uses: Counter[str] = Counter()
        self._precompiled: dict[str, Path] = {}

    @contextmanager
    def target_with(self, file: str, text: str) -> Iterator[Target]:
        """The epoll target as it would be if `file` held `text`."""
        with tempfile.TemporaryDirectory(dir=self._folder) as name:
            folder = Path(name)
            compile_copy = self._compile_script if file.endswith(".js") else self._compile_source
            compiled = compile_copy(file, text, folder)
            if is_in_loop(file):
                adapter = _link(self._adapter_link, compiled, folder / f"{BACKEND}.so")
                built = loop_target(BACKEND, str(adapter))
            else:
                (folder / "bin").mkdir()
                _link(self._host_link, compiled, folder / "bin" / "loopjs")
                built = loop_target(BACKEND, self.sound.loop, folder)
            yield replace(built, facilities=self.sound.facilities, lacks=self.sound.lacks)

    def _compile_source(self, file: str, text: str, folder: Path) -> Path:
        source = layout.ROOT / file
        copy = folder / source.name
        copy.write_text(text, encoding="utf-8")
        return _compile([*self._compiler(source), *self._headers_of(file)], copy)

    def _compile_script(self, file: str, text: str, folder: Path) -> Path:
        scripts = shutil.copytree(layout.ROOT / _SCRIPTS, folder / "js")
        (scripts / Path(file).relative_to(_SCRIPTS)).write_text(text, encoding="utf-8")
        host, table = self._build / _HOST_BUILD, folder / "builtin_scripts.cpp"
        _run([host / "loopjs_embed", table, scripts, *sorted(scripts.rglob("*.js"))])
        return _compile(self._compiler(host / table.name), table)

    def _compiler(self, source: Path) -> list[str]:
        if source.resolve() not in self._compiles:
            raise LoopcheckError(f"{source} is not a file that the build compiles")
        words = shlex.split(self._compiles[source.resolve()])
        return [*words[: words.index("-o")], *_QUICK, "-iquote", str(source.parent)]

    def _headers_of(self, file: str) -> list[str]:
        """The flags that load the file's headers precompiled, once it has been used often."""
        with self._lock:
            self._uses[file] += 1
            is_due = self._uses[file] == _USES_BEFORE_PRECOMPILING
        if is_due:
            source, header = layout.ROOT / file, self._folder / f"{file.replace('/', '-')}.hpp"
            header.write_text("".join(re.findall(r"(?m)^#include .*\n", read_text(source))))
            _run([*self._compiler(source), "-x", "c++-header", header, "-o", f"{header}.gch"])
            self._precompiled[file] = header
        return ["-include", str(self._precompiled[file])] if file in self._precompiled else []

    def _link_command(self, output: Path) -> list[str]:
        name = output.relative_to(self._build)
        last = _run(["ninja", "-C", self._build, "-t", "commands", "-s", name])
        words = shlex.split(next(step for step in last.split(" && ") if " -o " in step))
        del words[words.index("-o") : words.index("-o") + 2]
        return [
            word if word.startswith("-") else str(self._build / word)
            for word in words
            if "--dependency-file" not in word
        ]


@contextmanager
def open_workshop() -> Iterator[Workshop]:
    with tempfile.TemporaryDirectory(prefix="loopcheck-faults-") as folder:
        yield Workshop(Path(folder))


def _compile(compiler: Sequence[str], source: Path) -> Path:
    _run([*compiler, "-c", source, "-o", source.with_suffix(".o")])
    return source.with_suffix(".o")


def _link(command: Sequence[str], compiled: Path, output: Path) -> Path:
    _run([command[0], compiled, *command[1:], "-o", output])
    return output


def _run(command: Sequence[str | Path]) -> str:
    outcome = run_process([str(word) for word in command], timeout_s=_BUILD_TIMEOUT_S)
    # Only a tool's own verdict says something about the source: a killed compiler does not.
    if outcome.ending == "timeout" or outcome.status < 0:
        raise LoopcheckError(f"{command[0]} did not finish")
    if outcome.status != 0:
        raise DoesNotBuildError(decode(outcome.stderr[:2000]).strip())
    return decode(outcome.stdout)
