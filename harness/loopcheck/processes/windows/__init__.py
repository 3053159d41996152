"""Windows. A job object holds every descendant of a subject, so there are no orphans to find."""

from contextlib import nullcontext as adopting_orphans
from subprocess import list2cmdline as join_command

from loopcheck.processes.windows.child import (
    END_REQUESTS,
    SCRATCH_VARIABLES,
    Child,
    split_command,
    with_line_feeds,
)
from loopcheck.processes.windows.guard import start_guard
from loopcheck.processes.windows.machine import (
    describe_machine,
    free_space,
    locked,
    open_output_file,
    replace_file,
)

__all__ = [
    "END_REQUESTS",
    "SCRATCH_VARIABLES",
    "Child",
    "adopting_orphans",
    "describe_machine",
    "free_space",
    "join_command",
    "locked",
    "open_output_file",
    "reap_orphans",
    "replace_file",
    "split_command",
    "start_guard",
    "with_line_feeds",
]


def reap_orphans() -> None:
    pass
