"""Where a subject's standard output and error go."""

import fcntl
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from loopcheck.processes import linux

# A subject that opens /dev/stdout anew truncates the file or writes over its start.
_SEAL = b"\0sealed\n"
_CHUNK = 1 << 16


class OutputFile:
    """Node writes to a file synchronously, and a file in memory is safe from a full disk."""

    def __init__(self) -> None:
        if (descriptor := linux.open_memory_file()) is None:
            descriptor, name = tempfile.mkstemp()
            Path(name).unlink()
        fcntl.fcntl(descriptor, fcntl.F_SETFL, os.O_APPEND)
        os.write(descriptor, _SEAL)
        self.writer = descriptor

    def size(self) -> int:
        return os.fstat(self.writer).st_size - len(_SEAL)

    def read(self, limit: int) -> bytes:
        return os.pread(self.writer, min(self.size(), limit) + len(_SEAL), 0).removeprefix(_SEAL)

    def is_whole(self) -> bool:
        return os.pread(self.writer, len(_SEAL), 0) == _SEAL

    def close(self) -> None:
        os.close(self.writer)


class OutputPipe:
    """For a subject that opens /dev/stdout anew, which cannot erase what went into a pipe."""

    def __init__(self) -> None:
        self._reader, self.writer = os.pipe()
        os.set_blocking(self._reader, False)
        self._received = bytearray()

    def size(self) -> int:
        with suppress(BlockingIOError):
            self._received += os.read(self._reader, _CHUNK)
        return len(self._received)

    def read(self, limit: int) -> bytes:
        while len(self._received) < self.size() <= limit:
            pass
        return bytes(self._received[:limit])

    def is_whole(self) -> bool:
        return True

    def close(self) -> None:
        os.close(self._reader)
        os.close(self.writer)


type Output = OutputFile | OutputPipe
