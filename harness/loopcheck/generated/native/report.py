"""Showing a difference as a native case that can be pasted in."""

import difflib
import textwrap

from loopcheck.corpus.native import Family
from loopcheck.errors import LoopcheckError
from loopcheck.generated.native.oracle import open_libuv
from loopcheck.generated.native.player import Player, last_trace
from loopcheck.generated.native.shrink import Difference, shrink
from loopcheck.processes.process import Outcome

# A run may have twenty failing families. The fuzz command takes longer over each.
_SHRINKING_IN_A_RUN_S = 4


def as_case(family: Family, program: str) -> str:
    rules, needs = " ".join(family.rules), " ".join(family.needs)
    return (
        'NATIVE_CASE(found, name_it, .claim = "Say what it shows.",\n'
        f'            .rules = "{rules}", .needs = "{needs}") {{\n'
        f'  replay(R"(\n{textwrap.indent(program, "    ")}  )");\n'
        "}\n"
    )


def trace_changes(difference: Difference) -> list[str]:
    """The lines of a unified diff from libuv's trace to the subject's."""
    expected, found = difference.program.splitlines(), difference.trace.splitlines()
    lines = difflib.unified_diff(expected, found, lineterm="", n=2)
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


def shrunk_failure(family: Family, subject: Player, outcome: Outcome) -> str:
    """What to show for a failed family. Nothing if no libuv here sees a difference."""
    if not (program := last_trace(outcome)):
        return ""
    try:
        found = shrink(program, open_libuv(subject.timeout_s), subject, _SHRINKING_IN_A_RUN_S)
    except LoopcheckError:
        return ""
    if found is None:
        return ""
    changes = trace_changes(found)
    heading = [f"- libuv, + {subject.target.name}"] if changes else []
    return "\n".join(
        [f"Shrunk: {found.reason}", *heading, *changes, as_case(family, found.program)]
    )
