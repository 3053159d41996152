"""Writing to the terminal. Output is plain when piped, and a subject's text stays text."""

import errno
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

import typer

# Control characters but tab and line feed, marks that reorder text, and what XML cannot hold.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_RUNNER_COMMAND = re.compile(r"^[^\S\n]*(?=::)|##(?=\[)", re.MULTILINE)


def printable(text: str) -> str:
    """The text with its control characters written as escapes."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "", colour: str | None = None, bold: bool = False) -> None:
    """Prints to standard output."""
    text = _inert(text)
    if (colour or bold) and sys.stdout.isatty():
        text = typer.style(text, fg=colour, bold=bold)
    _print(text, sys.stdout)


def note(text: str) -> None:
    """Prints a remark or an error to standard error."""
    _print(_inert(f"loopcheck: {text}"), sys.stderr)


def _inert(text: str) -> str:
    # In a GitHub job's log, such a line would be a command to the runner.
    return _RUNNER_COMMAND.sub(r"\g<0>\\", printable(text))


def _print(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        # Windows calls a broken pipe an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        # A reader such as `head` has had enough. The files and the exit status are still wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def clipped(lines: Sequence[str], count: int, width: int) -> list[str]:
    kept = [line if len(line) <= width else f"{line[:width]}..." for line in lines[:count]]
    return kept if len(lines) <= count else [*kept, f"... and {len(lines) - count} more lines"]


def table(rows: Sequence[Sequence[str]], text_columns: int = 1) -> str:
    """Aligned columns under a heading row. Those after `text_columns` hold figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if index < text_columns else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Shows a bar on a terminal, and yields the function that advances it."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    with Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


def say_stderr(stderr: str) -> None:
    """Shows the start of what a subject complained of."""
    for line in clipped(stderr.strip().splitlines(), 12, 160):
        say(f"  stderr: {line}")


def say_diff(lines: Sequence[str], indent: str = "    ") -> None:
    for line in lines:
        say(indent + line, {"-": "red", "+": "green"}.get(line[:1]))
