"""Which cases depend on the loop, as measured by running them on loops that are wrong."""

import functools

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.features import features
from loopcheck.corpus.native import NativeCase
from loopcheck.files import read_json

FORMAT = 1
PATH = layout.CASES / "loop-dependence.json"


@functools.cache
def measured() -> dict[str, str]:
    """The wrong loop that fails a case, or nothing, by the case's hash."""
    return dict(read_json(PATH, FORMAT)["cases"].values()) if PATH.exists() else {}


def runs_on_loopjs(case: Case) -> bool:
    return not any(features()[need].runtime_only for need in case.declared_needs)


def depends_on_loop(case: Case | NativeCase) -> bool:
    """Whether it counts for a loop. For a user's own case, that is judged from its code."""
    if isinstance(case, NativeCase):
        return True
    if not runs_on_loopjs(case):
        return False
    return bool(measured()[case.hash]) if case.hash in measured() else case.may_use_loop
