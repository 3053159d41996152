"""The compile and link commands of the checkout's build, for use on other copies of its files."""

import functools
import json
import os
import shlex
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.files import MIB, read_text
from loopcheck.processes.process import decode, run_process

_TIMEOUT_S = 600
_OUTPUT_LIMIT = 64 * MIB
_QUICK = ("-O0", "-g0", "-w", "-fno-lto")
# Parsing these takes most of a compile. Precompiling them costs about as much as three compiles.
_COMMON_HEADERS = (
    "algorithm array atomic chrono condition_variable deque functional map memory mutex optional "
    "span string thread unordered_map utility variant vector"
)
_USES_BEFORE_PRECOMPILING = 3


class DoesNotBuildError(LoopcheckError):
    """The changed source was refused by the compiler or the linker."""


@dataclass(frozen=True, slots=True)
class Unit:
    """A translation unit."""

    source: Path
    output: Path
    compiler: tuple[str, ...]  # The command, without its input and output.


class Toolchain:
    """It only reads the build, and keeps its own files in `folder`. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.build = folder, layout.build()
        if layout.INSTALLED or not (self.build / "build.ninja").exists():
            raise LoopcheckError("faults are planted in the source: run ./loopcheck in a checkout")
        self._units: dict[Path, Unit] = {}
        for entry in json.loads(read_text(self.build / "compile_commands.json")):
            words = shlex.split(entry["command"])
            end = words.index("-o")
            output = self.build / words[end + 1]
            self._units[output] = Unit(Path(entry["file"]).resolve(), output, tuple(words[:end]))
        self._ninja = functools.cache(self._ask_ninja)
        self._lock = threading.Lock()
        self._uses: Counter[tuple[str, ...]] = Counter()
        self._precompiled: dict[tuple[str, ...], Path] = {}

    def unit_of(self, source: Path) -> Unit:
        for unit in self._units.values():
            if unit.source == source.resolve():
                return unit
        raise LoopcheckError(f"{source} is not a file that the build compiles")

    def units_reading(self, file: Path, product: Path) -> list[Unit]:
        """The units of a program or an adapter that are, or include, the file."""
        inputs = {self.build / name for name in self._ninja("inputs", product).splitlines()}
        readers = self._readers.get(str(file), ())
        return [self._units[output] for output in readers if output in inputs]

    @functools.cached_property
    def _readers(self) -> dict[str, list[Path]]:
        readers = defaultdict(list)
        output = self.build
        for line in self._ninja("deps").splitlines():
            if line.startswith(" "):
                readers[os.path.normpath(self.build / line.strip())].append(output)
            elif line:
                output = self.build / line.rpartition(": #deps")[0]
        return readers

    def compile(self, compiler: Sequence[str], source: Path, output: Path) -> Path:
        run_tool([*compiler, *_QUICK, *self._common_headers(compiler), "-c", source, "-o", output])
        return output

    def relink(self, product: Path, replacements: dict[Path, Path], output: Path) -> Path:
        """The new objects come ahead of the libraries, which then leave their own versions out."""
        last = self._ninja("commands -s", product)
        words = shlex.split(next(step for step in last.split(" && ") if " -o " in step))
        del words[words.index("-o") : words.index("-o") + 2]
        linker, *rest = (
            word if word.startswith("-") else self.build / word
            for word in words
            if "--dependency-file" not in word
        )
        kept = (word for word in rest if word not in replacements)
        run_tool([linker, *replacements.values(), *kept, "-o", output])
        return output

    def _common_headers(self, compiler: Sequence[str]) -> list[str]:
        """The flags that load the standard headers precompiled, once a command is used often."""
        key = tuple(word for word in compiler if not word.startswith("-I"))
        with self._lock:
            self._uses[key] += 1
            is_due = self._uses[key] == _USES_BEFORE_PRECOMPILING
            header = self.folder / f"common-{self._uses.total()}.hpp"
        if is_due:
            header.write_text("".join(f"#include <{name}>\n" for name in _COMMON_HEADERS.split()))
            run_tool([*key, *_QUICK, "-x", "c++-header", header, "-o", f"{header}.gch"])
            self._precompiled[key] = header
        return ["-include", str(self._precompiled[key])] if key in self._precompiled else []

    def _ask_ninja(self, tool: str, *products: Path) -> str:
        names = (product.relative_to(self.build) for product in products)
        return run_tool(["ninja", "-C", self.build, "-t", *tool.split(), *names])


def run_tool(command: Sequence[str | Path]) -> str:
    words = [str(word) for word in command]
    outcome = run_process(words, timeout_s=_TIMEOUT_S, output_limit=_OUTPUT_LIMIT)
    # Only a tool's own verdict says something about the source: a killed compiler does not.
    if outcome.ending == "timeout" or outcome.status < 0:
        raise LoopcheckError(f"{command[0]} did not finish")
    if outcome.status != 0:
        raise DoesNotBuildError(decode(outcome.stderr[:2000]).strip())
    return decode(outcome.stdout)
