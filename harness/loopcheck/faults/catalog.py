"""The named faults of data/, and applying one to the text of its file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from loopcheck import layout
from loopcheck.corpus.cases import matches
from loopcheck.errors import LoopcheckError
from loopcheck.faults.results import Layer
from loopcheck.files import read_text, read_toml

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, slots=True)
class Edit:
    find: str
    replace: str


@dataclass(frozen=True, slots=True)
class Fault:
    id: str
    layer: Layer
    about: str
    rules: tuple[str, ...]
    file: str
    edits: tuple[Edit, ...]

    def planted(self) -> str:
        """The text of the file with the fault in it."""
        text = read_text(layout.ROOT / self.file)
        for edit in self.edits:
            places = list(_pattern(edit.find).finditer(text))
            if len(places) != 1:
                raise LoopcheckError(
                    f"the fault {self.id} no longer applies: {self.file} has {len(places)} "
                    f"places, not one, that read {edit.find!r}"
                )
            text = text[: places[0].start()] + edit.replace + text[places[0].end() :]
        return text


def _pattern(code: str) -> re.Pattern[str]:
    """Matches the same tokens however a formatter has laid them out."""
    return re.compile(r"\s*".join(map(re.escape, re.findall(r"\w+|\S", code))))


def load_faults(filters: Sequence[str] = (), folder: Path = DATA) -> list[Fault]:
    faults = []
    for layer in get_args(Layer):
        path = folder / f"{layer}.toml"
        for name, entry in read_toml(path).items():
            try:
                edits = tuple(Edit(**edit) for edit in entry["edits"])
                about, rules, file = entry["about"], tuple(entry["rules"]), entry["file"]
            except (KeyError, TypeError):
                raise LoopcheckError(
                    f"{path}: {name} needs about, rules, file, and edits with find and replace"
                ) from None
            faults.append(Fault(f"{layer}/{name}", layer, about, rules, file, edits))
    return [fault for fault in faults if matches(fault.id, filters)]
