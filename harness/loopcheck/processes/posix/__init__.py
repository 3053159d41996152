"""Linux, macOS and the BSDs."""

from shlex import join as join_command
from shlex import split as split_command

from loopcheck.processes.posix.child import (
    END_REQUESTS,
    SCRATCH_VARIABLES,
    Child,
    with_line_feeds,
)
from loopcheck.processes.posix.guard import start_guard
from loopcheck.processes.posix.machine import (
    describe_machine,
    free_space,
    locked,
    open_output_file,
    replace_file,
)
from loopcheck.processes.posix.orphans import adopting_orphans, reap_orphans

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
