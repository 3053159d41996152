"""Building loopjs or one of refloop's adapters with one source file replaced."""

import functools
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.faults.toolchain import Toolchain, Unit, run_tool
from loopcheck.subjects.targets import Target, described, loop_target, target_entries

DEFAULT_BACKEND = "epoll"
# The translation units that belong to one backend. All others are shared.
_BACKEND_SOURCES = {
    "epoll": ("*epoll*",),
    "io_uring": ("*io_uring*", "*/ring*"),
    "poll": ("poller/poll.cpp",),
    "kqueue": ("*kqueue*",),
    "ports": ("poller/ports.cpp",),
}
_SCRIPTS = "impl/host/js"
_HOST_BUILD = "impl/host"


def is_in_loop(file: str) -> bool:
    """Whether the file is part of the adapter, as opposed to loopjs."""
    return file.startswith(("impl/loop/", "impl/adapters/"))


def _serves(unit: Unit, backend: str) -> bool:
    name = str(unit.source).rpartition("/impl/loop/")[2]
    owners = [
        owner
        for owner, globs in _BACKEND_SOURCES.items()
        if not name.startswith("/") and any(fnmatchcase(name, glob) for glob in globs)
    ]
    return not owners or backend in owners


class Builder:
    """The checkout and its build are only read. Any thread may build."""

    def __init__(self, toolchain: Toolchain) -> None:
        self._toolchain = toolchain
        self.sound = functools.cache(self._describe)

    def backend_of(self, file: str) -> str | None:
        """The first backend that runs the file's code, if this build has one."""
        if file.endswith(".js"):
            return DEFAULT_BACKEND
        built = (name for name in _BACKEND_SOURCES if layout.adapter(name).exists())
        return next((backend for backend in built if self._units(file, backend)), None)

    @contextmanager
    def target_with(self, file: str, text: str) -> Iterator[Target]:
        """The file's backend as it would be if the file held `text`."""
        backend = self.backend_of(file)
        if backend is None:
            raise LoopcheckError(f"{file} is not a file that the build compiles")
        sound = self.sound(backend)
        with tempfile.TemporaryDirectory(dir=self._toolchain.folder) as name:
            folder = Path(name)
            shutil.copytree(layout.ROOT / "impl", folder / "impl", copy_function=_link_to)
            (folder / file).unlink()
            (folder / file).write_text(text, encoding="utf-8")
            if file.endswith(".js"):
                objects = self._compile_scripts(folder)
            else:
                objects = self._compile_units(self._units(file, backend), folder)
            product = _product(file, backend)
            (folder / "bin").mkdir()
            linked = self._toolchain.relink(product, objects, folder / "bin" / product.name)
            if is_in_loop(file):
                built = loop_target(backend, str(linked))
            else:
                built = loop_target(backend, sound.loop, folder)
            yield replace(built, facilities=sound.facilities, lacks=sound.lacks)

    @staticmethod
    def _describe(backend: str) -> Target:
        target = loop_target(backend, str(layout.adapter(backend)))
        return described(replace(target, lacks=frozenset(target_entries()[backend].lacks)))

    def _units(self, file: str, backend: str) -> list[Unit]:
        units = self._toolchain.units_reading(layout.ROOT / file, _product(file, backend))
        return [unit for unit in units if _serves(unit, backend)]

    def _compile_units(self, units: list[Unit], folder: Path) -> dict[Path, Path]:
        def moved(word: str | Path) -> str:
            return str(word).replace(str(layout.ROOT / "impl"), str(folder / "impl"))

        return {
            unit.output: self._toolchain.compile(
                [moved(word) if word.startswith("-I") else word for word in unit.compiler],
                Path(moved(unit.source)),
                folder / f"{index}.o",
            )
            for index, unit in enumerate(units)
        }

    def _compile_scripts(self, folder: Path) -> dict[Path, Path]:
        host, scripts = self._toolchain.build / _HOST_BUILD, folder / _SCRIPTS
        table = folder / "builtin_scripts.cpp"
        run_tool([host / "loopjs_embed", table, scripts, *sorted(scripts.rglob("*.js"))])
        unit = self._toolchain.unit_of(host / table.name)
        return {unit.output: self._toolchain.compile(unit.compiler, table, folder / "scripts.o")}


def _link_to(original: str, link: str) -> None:
    Path(link).symlink_to(original)


def _product(file: str, backend: str) -> Path:
    return layout.adapter(backend) if is_in_loop(file) else layout.program("loopjs")


@contextmanager
def open_builder() -> Iterator[Builder]:
    with tempfile.TemporaryDirectory(prefix="loopcheck-faults-") as folder:
        yield Builder(Toolchain(Path(folder)))
