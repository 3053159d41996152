"""The native cases, which are GoogleTest tests in one program."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from loopcheck import layout
from loopcheck.corpus.cases import Tier, matches
from loopcheck.errors import LoopcheckError
from loopcheck.processes.process import decode, run_process

PREFIX = "native/"


@dataclass(frozen=True, slots=True)
class NativeCase:
    id: str
    test: str  # Its GoogleTest name.
    claim: str
    rules: Sequence[str]
    needs: Sequence[str]  # Facilities of the adapter, or "posix".
    tier: Tier
    source: str
    uses_loop: bool = True


def load_native_cases(filters: Sequence[str] = ()) -> list[NativeCase]:
    literals = [re.split(r"[*?[]", glob)[0] for glob in filters or ["*"]]
    if not any(PREFIX.startswith(start) or start.startswith(PREFIX) for start in literals):
        return []
    outcome = run_process([str(layout.program("native-cases")), "--list"])
    try:
        cases = [NativeCase(**entry) for entry in json.loads(outcome.stdout)]
    except ValueError:
        raise LoopcheckError(f"cannot list the native cases: {decode(outcome.stderr)}") from None
    return sorted((case for case in cases if matches(case.id, filters)), key=lambda case: case.id)
