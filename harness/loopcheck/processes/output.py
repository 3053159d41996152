"""Where a subject's standard output and error go."""

import os
from contextlib import suppress

from loopcheck.processes import system

# A subject that opens /dev/stdout anew truncates the file or writes over its start.
_SEAL = b"\0sealed\n"
_CHUNK = 1 << 16


class OutputFile:
    """Node writes to a file synchronously on every system."""

    def __init__(self) -> None:
        self.writer = system.open_output_file()
        os.write(self.writer, _SEAL)

    def size(self) -> int:
        return os.fstat(self.writer).st_size - len(_SEAL)

    def read(self, limit: int) -> bytes:
        return self._start(min(self.size(), limit) + len(_SEAL)).removeprefix(_SEAL)

    def is_whole(self) -> bool:
        return self._start(len(_SEAL)) == _SEAL

    def _start(self, size: int) -> bytes:
        os.lseek(self.writer, 0, os.SEEK_SET)
        return os.read(self.writer, size)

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
