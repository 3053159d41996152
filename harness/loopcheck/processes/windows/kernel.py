"""The Windows calls that Python leaves out: job objects and named mutexes."""

import ctypes
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int64, c_size_t, wintypes
from typing import Any

_ACCOUNTING = 1
_EXTENDED_LIMITS = 9
_DIE_ON_UNHANDLED_EXCEPTION = 0x400
_KILL_ON_JOB_CLOSE = 0x2000
_PROCESS_TERMINATE_AND_SET_QUOTA = 0x101
_WAIT_TIMEOUT = 0x102
_DYING_S = 10

_KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
for _opener in (_KERNEL.CreateJobObjectW, _KERNEL.CreateMutexW, _KERNEL.OpenProcess):
    _opener.restype = wintypes.HANDLE


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", c_size_t * 2),
        ("process_limit", wintypes.DWORD),
        ("affinity", c_size_t),
        ("priorities", wintypes.DWORD * 2),
        ("io_counters", c_int64 * 6),
        ("memory", c_size_t * 4),
    )


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 4),
        ("page_faults", wintypes.DWORD),
        ("started", wintypes.DWORD),
        ("active", wintypes.DWORD),
        ("ended_by_limit", wintypes.DWORD),
    )


def _checked(result: Any) -> Any:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class Job:
    """Its processes cannot leave it, open no dialog on a crash, and end if the harness does."""

    def __init__(self) -> None:
        self._handle = wintypes.HANDLE(_checked(_KERNEL.CreateJobObjectW(None, None)))
        limits = _ExtendedLimits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        _checked(
            _KERNEL.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
        )

    def add(self, pid: int) -> None:
        opened = _KERNEL.OpenProcess(_PROCESS_TERMINATE_AND_SET_QUOTA, False, pid)
        process = wintypes.HANDLE(_checked(opened))
        try:
            _checked(_KERNEL.AssignProcessToJobObject(self._handle, process))
        finally:
            _KERNEL.CloseHandle(process)

    def end(self) -> None:
        """Waits until its processes are gone, since their open files cannot be removed."""
        _KERNEL.TerminateJobObject(self._handle, 1)
        deadline = time.monotonic() + _DYING_S
        while self._active() and time.monotonic() < deadline:
            time.sleep(0.001)
        _KERNEL.CloseHandle(self._handle)

    def _active(self) -> int:
        counts = _Accounting()
        _KERNEL.QueryInformationJobObject(
            self._handle, _ACCOUNTING, ctypes.byref(counts), ctypes.sizeof(counts), None
        )
        return int(counts.active)


@contextmanager
def mutex(name: str) -> Iterator[None]:
    handle = wintypes.HANDLE(_checked(_KERNEL.CreateMutexW(None, False, name)))
    try:
        # Python sees Ctrl-C only between waits.
        while _KERNEL.WaitForSingleObject(handle, 100) == _WAIT_TIMEOUT:
            pass
        yield
    finally:
        _KERNEL.ReleaseMutex(handle)
        _KERNEL.CloseHandle(handle)
