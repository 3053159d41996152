"""Which cases depend on the loop, as measured by running them on loops that are wrong."""

import functools
from pathlib import Path

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.features import features
from loopcheck.corpus.native import NativeCase
from loopcheck.files import read_json

FORMAT = 1
PATH = layout.CASES / "loop-dependence.json"


@functools.cache
def measured(path: Path = PATH) -> dict[str, bool]:
    """By the hash of a case, so that a changed one counts as not measured."""
    entries = read_json(path, FORMAT)["cases"] if path.exists() else {}
    return {case_hash: bool(failed_by) for case_hash, failed_by in entries.values()}


def runs_on_loopjs(case: Case) -> bool:
    return not any(features()[need].runtime_only for need in case.needs)


def depends_on_loop(case: Case | NativeCase) -> bool:
    """Whether it counts for a loop. For a user's own case, that is judged from its code."""
    if isinstance(case, NativeCase):
        return True
    return runs_on_loopjs(case) and measured().get(case.hash, case.uses_loop)
