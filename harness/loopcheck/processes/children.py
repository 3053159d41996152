"""Making sure that no descendant outlives a command, even one that left its process group."""

import functools
import os
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from loopcheck.processes import linux

# Linux hands orphans to the main thread.
_CHILDREN = Path(f"/proc/self/task/{os.getpid()}/children")

# Its input ends when we do. It then reads the file of live groups, which it holds as its output.
_GUARD = r"exec 3<&1; read -r _; kill -s KILL -- $(tr -d '\000' <&3)"
_SLOT_SIZE = 12
_starting_guard = threading.Lock()
_adopting = threading.Event()


@contextmanager
def supervised() -> Iterator[None]:
    """Treats a request to end as Ctrl-C, adopts orphans, and ends all children on the way out."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    # If the caller ignores this signal, the system discards the exit statuses of our children.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # A shell that replaced itself with this program may have left children that are not ours.
    inherited = set(_children())
    linux.adopt_orphans()
    _adopting.set()
    try:
        yield
    finally:
        while remaining := set(_children()) - inherited:
            inherited |= {pid for pid in remaining if not _end(pid)}


@functools.cache
def _start_guard() -> tuple[IO[bytes], subprocess.Popen[bytes]]:
    groups = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
    guard = subprocess.Popen(
        ["/bin/sh", "-c", _GUARD],
        env={"PATH": os.defpath},
        stdin=subprocess.PIPE,
        stdout=groups,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    return groups, guard


@contextmanager
def guarded(group: int, slot: int) -> Iterator[None]:
    """Has a process group ended even if we are killed. No two live groups may share a slot."""
    with _starting_guard:
        groups = _start_guard()[0].fileno()
    os.pwrite(groups, b"%*d" % (_SLOT_SIZE, -group), slot * _SLOT_SIZE)
    try:
        yield
    finally:
        os.pwrite(groups, b" " * _SLOT_SIZE, slot * _SLOT_SIZE)


def end_strays(scratch: str) -> None:
    """Ends the orphans of the process that ran in `scratch`."""
    spared: set[int] = set()
    while strays := [pid for pid in _children() if pid not in spared and _ran_in(pid, scratch)]:
        spared.update(pid for pid in strays if not _end(pid))


def reap_orphans() -> None:
    """Lets go of the orphans that have ended by themselves.

    Only the main thread does so, since it alone knows that it is not waiting for one of them.
    """
    if _adopting.is_set() and threading.current_thread() is threading.main_thread():
        for pid in _children():
            with suppress(ChildProcessError):
                os.waitpid(pid, os.WNOHANG)


def _children() -> list[int]:
    try:
        return [int(pid) for pid in _CHILDREN.read_bytes().split()]
    except OSError:
        return []


def _ran_in(pid: int, scratch: str) -> bool:
    process = Path(f"/proc/{pid}")
    try:
        return (
            str((process / "cwd").readlink()) == scratch
            or os.fsencode(f"TMPDIR={scratch}\0") in (process / "environ").read_bytes()
        )
    except OSError:
        return False


def _end(pid: int) -> bool:
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return False
    with suppress(ChildProcessError):
        os.waitpid(pid, 0)
    return True
