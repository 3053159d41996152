"""The native cases, which are GoogleTest tests in one program."""

import functools
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from loopcheck import layout
from loopcheck.corpus.cases import Tier, matches
from loopcheck.errors import LoopcheckError
from loopcheck.processes.process import decode, run_process

PREFIX = "native/"
HUNG_STATUS = 124
# native-cases finds a hang by itself, as a time without progress. Only if it fails to is it ended
# from outside, after this many time-outs.
WALL_TIME_FACTOR = 30

_FAMILY_PREFIX = f"{PREFIX}generated/"


@dataclass(frozen=True, slots=True)
class NativeCase:
    id: str
    test: str  # Its GoogleTest name.
    claim: str
    rules: Sequence[str]
    needs: Sequence[str]  # Facilities of the adapter, "posix" or "linux-sockets".
    tier: Tier
    source: str
    cites: Sequence[str] = ()
    shape: bool = False


class Family(NativeCase):
    """A family of generated programs. Its fixed set is a native case."""

    @property
    def name(self) -> str:
        return self.id.removeprefix(_FAMILY_PREFIX)


def load_native_cases(filters: Sequence[str] = ()) -> list[NativeCase]:
    literals = [re.split(r"[*?[]", glob)[0] for glob in filters or ["*"]]
    if not any(PREFIX.startswith(start) or start.startswith(PREFIX) for start in literals):
        return []
    cases = [
        (Family if entry["id"].startswith(_FAMILY_PREFIX) else NativeCase)(**entry)
        for entry in _listed("--list")
    ]
    return sorted((case for case in cases if matches(case.id, filters)), key=lambda case: case.id)


@functools.cache
def load_families() -> list[Family]:
    """All of them, recorded or not."""
    return [Family(**entry) for entry in _listed("--families")]


def _listed(option: str) -> list[dict[str, Any]]:
    outcome = run_process([str(layout.program("native-cases")), option])
    try:
        return list(json.loads(outcome.stdout))
    except ValueError:
        raise LoopcheckError(f"cannot list the native cases: {decode(outcome.stderr)}") from None
