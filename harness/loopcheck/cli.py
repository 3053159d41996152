"""The command line. Only the command that was asked for is imported.

A command is a function with typer parameters. It returns its exit status, or None for 0, and
raises LoopcheckError for status 2.
"""

import ast
import functools
import importlib
import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import Annotated, NoReturn

import typer

from loopcheck import __version__, layout
from loopcheck.errors import INTERRUPTED, LoopcheckError
from loopcheck.parts import require_charts
from loopcheck.processes.children import supervised
from loopcheck.terminal import note

# Each command's "module:function", below this package.
COMMANDS = {
    "run": "commands.run:run",
    "diff": "commands.diff:diff",
    "explain": "explain.command:explain",
    "fuzz": "fuzz.command:fuzz",
    "exec": "commands.exec:exec_on_refloop",
    "record": "commands.record:record",
    "compare": "compare:compare",
    "merge": "commands.merge:merge",
    "list": "commands.listing:list_suite",
    "faults": "faults.command:faults",
    "bench": "bench.command:bench",
    "report": "report.command:report",
}


def _print_version(asked: bool) -> None:
    if asked:
        print(f"loopcheck {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """The conformance and benchmark suite for Node.js-style event loops.

    Exit status: 0 as expected; 1 a difference or regression; 2 a wrong call or a broken set-up.
    """


def _load(name: str) -> Callable[..., None]:
    module, function = COMMANDS[name].split(":")
    if name == "bench":
        require_charts()
    command = getattr(importlib.import_module(f"loopcheck.{module}"), function)

    @functools.wraps(command)
    def exit_with_status(**arguments: object) -> None:
        raise typer.Exit(command(**arguments) or 0)

    return exit_with_status


def _description(name: str) -> str | None:
    """A command's docstring. Importing it could need parts that this installation lacks."""
    module, function = COMMANDS[name].split(":")
    source = (layout.PACKAGE / f"{module.replace('.', '/')}.py").read_bytes()
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    return next(ast.get_docstring(node) for node in functions if node.name == function)


def _application(first_argument: str) -> typer.Typer:
    application = typer.Typer(
        callback=_options,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    if first_argument in COMMANDS:
        # What follows exec's command belongs to that command.
        settings = {"allow_interspersed_args": first_argument != "exec"}
        application.command(first_argument, context_settings=settings)(_load(first_argument))
    elif first_argument != "--version":
        for name in COMMANDS:
            application.command(name, help=_description(name))(lambda: None)
    return application


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a pipe or a file in a legacy code page.
        encoding = "utf-8" if sys.platform == "win32" else None
        stream.reconfigure(encoding=encoding, errors="backslashreplace")  # type: ignore[union-attr]
    first_argument = next((word for word in sys.argv[1:] if word != "--"), "")
    try:
        # exec's program would inherit what supervising changes.
        with nullcontext() if first_argument == "exec" else supervised():
            # On Windows the program expands wildcards, which must not happen to a --filter.
            takes_files = first_argument in ("merge", "report")
            _application(first_argument)(prog_name="loopcheck", windows_expand_args=takes_files)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (LoopcheckError, OSError) as error:
        note(str(error))
    except Exception:
        # Python's own status, 1, would read as a verdict.
        sys.excepthook(*sys.exc_info())
    sys.exit(2)
