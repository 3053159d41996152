"""Planting a blind set's faults: in a wrapper around the libuv adapter, or in real Node."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.faults.blind import SUPPORT, BlindFault, BlindSet
from loopcheck.faults.toolchain import Toolchain, run_tool
from loopcheck.processes.process import Outcome, Script, run_process
from loopcheck.subjects.targets import Target, described, loop_target, open_targets

_WRAPPED = "libuv"
_NO_FAULT = "no-fault"


class Planter(Protocol):
    sound: Target  # With all the machinery and no fault, so that the machinery is never the catch.

    def faulty(self, fault: BlindFault) -> Target: ...

    def run_witness(self, fault: BlindFault, target: Target) -> Outcome: ...


class _AdapterPlanter:
    """One library holds the whole set, and plants the fault that its file is named after."""

    def __init__(self, blind_set: BlindSet, folder: Path) -> None:
        toolchain, wrapper = Toolchain(folder), SUPPORT / "wrapper"
        inner = described(loop_target(_WRAPPED, str(layout.adapter(_WRAPPED))))
        compiler = toolchain.unit_of(wrapper / "table.cpp").compiler
        objects = [
            toolchain.compile(compiler, source, folder / f"{index}.o")
            for index, source in enumerate([*sorted(wrapper.glob("*.cpp")), *blind_set.files])
        ]
        self._library, self._witness = folder / f"{_NO_FAULT}.so", folder / "witness"
        for output, flags in [(self._library, ["-shared"]), (self._witness, [])]:
            run_tool([*compiler, *flags, *objects, "-pthread", "-ldl", "-o", output])
        self.sound = described(loop_target(_WRAPPED, str(self._library)))
        if missing := sorted(inner.facilities.keys() - self.sound.facilities.keys()):
            raise LoopcheckError(f"{wrapper} does not yet pass on {', '.join(missing)}")

    def faulty(self, fault: BlindFault) -> Target:
        library = self._library.with_stem(fault.name)
        if not library.exists():
            library.hardlink_to(self._library)
        built = loop_target(_WRAPPED, str(library))
        return replace(
            self.sound, loop=built.loop, command=built.command, native_command=built.native_command
        )

    def run_witness(self, fault: BlindFault, target: Target) -> Outcome:
        return run_process([str(self._witness), fault.name, Path(target.loop).stem])


class _NodePlanter:
    """NODE_OPTIONS carries a preload into the main thread, its workers and its child Nodes."""

    def __init__(self, node: Target, folder: Path) -> None:
        self._node, self._folder = node, folder
        self.sound = self._preloading(_NO_FAULT, _call("spread"))

    def faulty(self, fault: BlindFault) -> Target:
        code = _call("spread") + _call("plant", str(fault.file), fault.name)
        return self._preloading(fault.name, code)

    def run_witness(self, fault: BlindFault, target: Target) -> Outcome:
        return target.run(Script("witness.cjs", _call("witness", str(fault.file), fault.name)))

    def _preloading(self, name: str, code: str) -> Target:
        preload = self._folder / f"{name}.cjs"
        preload.write_text(code, encoding="utf-8")
        options = f"--require {json.dumps(str(preload), ensure_ascii=False)}"
        return replace(self._node, env={**self._node.env, "NODE_OPTIONS": options})


def _call(function: str, *arguments: str) -> str:
    module = json.dumps(str(SUPPORT / "node" / "preload.cjs"))
    return f"require({module}).{function}(...{json.dumps(arguments)});\n"


@contextmanager
def open_planter(blind_set: BlindSet) -> Iterator[Planter]:
    with tempfile.TemporaryDirectory(prefix="loopcheck-faults-") as folder:
        if blind_set.subject == "loop":
            yield _AdapterPlanter(blind_set, Path(folder))
        else:
            with open_targets(["node"]) as (node,):
                yield _NodePlanter(node, Path(folder))
