"""The command-line options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from loopcheck.corpus.features import features
from loopcheck.errors import LoopcheckError

MAX_JOBS = 256


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < float("inf"):
        raise typer.BadParameter("it must be a number of seconds above 0")
    return seconds


Targets = Annotated[
    list[str] | None,
    typer.Option("--target", metavar="NAME", help="A target of `loopcheck list`. Repeatable."),
]
Commands = Annotated[
    list[str] | None,
    typer.Option(
        "--command", metavar="COMMAND", help="A runtime, such as 'my-runtime {}'. Repeatable."
    ),
]
Adapters = Annotated[
    list[Path] | None,
    typer.Option("--adapter", metavar="PATH", help="A native loop's adapter. Repeatable."),
]
Libuvs = Annotated[
    list[Path] | None,
    typer.Option("--libuv", metavar="PATH", help="A build of libuv, as libuv.so.1. Repeatable."),
]
SubjectNames = Annotated[
    list[str] | None,
    typer.Option("--name", metavar="TEXT", help="What to call your subject. Once for each."),
]
SubjectVersions = Annotated[
    list[str] | None,
    typer.Option("--subject-version", metavar="TEXT", help="Its version. Once for each."),
]
Prelude = Annotated[
    Path | None,
    typer.Option("--prelude", metavar="FILE", help="Code that it runs ahead of each script."),
]
WorkingFolder = Annotated[
    Path | None,
    typer.Option(
        "--cwd",
        metavar="DIR",
        exists=True,
        file_okay=False,
        help="The script's working folder. Default: a fresh one, with the files it names.",
    ),
]
ScriptArguments = Annotated[
    list[str] | None, typer.Argument(metavar="[-- ARGUMENT...]", help="For the script.")
]
Filters = Annotated[
    list[str] | None,
    typer.Option("--filter", metavar="GLOB", help="Only ids that match, as 'ticks/*'. Repeatable."),
]
Without = Annotated[
    list[str] | None,
    typer.Option("--without", metavar="FEATURE", help="Set its cases aside. Repeatable."),
]
CasesFolder = Annotated[
    Path | None,
    typer.Option("--cases", metavar="DIR", help="Your own cases, instead of the suite's."),
]
ProfileName = Annotated[
    str | None,
    typer.Option(
        "--profile", metavar="NAME", help="The Node to judge against. Default: this system's."
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=MAX_JOBS, help="Processes at once. Default: one per core."
    ),
]
Timeout = Annotated[
    float | None,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        callback=_positive,
        help="When a process counts as hung. Default: 10.",
    ),
]
ExpectFile = Annotated[
    Path | None, typer.Option("--expect", metavar="FILE", help="A TOML list of known failures.")
]
JsonFile = Annotated[
    Path | None, typer.Option("--json", metavar="FILE", help="Write the results as JSON.")
]


def chosen(kind: str, given: Sequence[str] | None, known: Sequence[str]) -> set[str]:
    """The names in a repeatable option, which may also be separated by commas."""
    names = {name.strip() for text in given or () for name in text.split(",")}
    if unknown := names - set(known):
        raise LoopcheckError(f"unknown {kind} '{min(unknown)}'; the {kind}s are {', '.join(known)}")
    return names


def chosen_features(given: Sequence[str] | None) -> list[str]:
    names = chosen("feature", given, [*features(), "all"])
    return sorted(features() if "all" in names else names)
