"""Finding and reading the result files that a report is made from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loopcheck.bench.results import Benchmark, read_benchmark
from loopcheck.errors import LoopcheckError
from loopcheck.faults.results import Blind, Faults, Mutants, Regressions, read_campaign
from loopcheck.files import read_json
from loopcheck.report.names import slug
from loopcheck.report.publish import MANIFEST
from loopcheck.runs import run_file
from loopcheck.runs.results import Run
from loopcheck.terminal import note


@dataclass(frozen=True, slots=True)
class Source[Content]:
    path: Path
    link: str  # Where the site keeps a copy.
    content: Content


@dataclass(slots=True)
class Sources:
    runs: list[Source[Run]] = field(default_factory=list)
    benchmark: Source[Benchmark] | None = None
    blind: list[Source[Blind]] = field(default_factory=list)
    faults: Source[Faults] | None = None
    mutants: Source[Mutants] | None = None
    regressions: Source[Regressions] | None = None
    copies: dict[str, Path] = field(default_factory=dict)


def read_sources(paths: Sequence[Path]) -> Sources:
    """Each path is a result file, or a folder that is searched for them."""
    sources = Sources()
    for path, was_named in _files(paths):
        document = read_json(path, run_file.FORMAT)
        link = _link_for(path, sources)
        match document.get("kind"):
            case "run":
                sources.runs.append(Source(path, link, run_file.parse_run(path, document)))
            case "bench":
                benchmark = Source(path, link, read_benchmark(path))
                sources.benchmark = _only(sources.benchmark, benchmark)
            case "blind":
                sources.blind.append(Source(path, link, read_campaign(path, Blind)))
            case "faults":
                faults = Source(path, link, read_campaign(path, Faults))
                sources.faults = _only(sources.faults, faults)
            case "mutants":
                mutants = Source(path, link, read_campaign(path, Mutants))
                sources.mutants = _only(sources.mutants, mutants)
            case "regressions":
                regressions = Source(path, link, read_campaign(path, Regressions))
                sources.regressions = _only(sources.regressions, regressions)
            case "fuzz" if not was_named:
                continue
            case _:
                if was_named:
                    raise LoopcheckError(f"{path} is not a kind of result that a report shows")
                note(f"leaving out {path}: it is not a kind of result that a report shows")
                continue
        sources.copies[link] = path
    if not sources.copies:
        raise LoopcheckError(f"there are no results in {', '.join(map(str, paths))}")
    return sources


def _files(paths: Sequence[Path]) -> Iterator[tuple[Path, bool]]:
    seen = set()
    for given in paths:
        for path in _search(given) if given.is_dir() else [given]:
            if path.resolve() not in seen:
                seen.add(path.resolve())
                yield path, path == given


def _search(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in root.walk():
        # An earlier site holds copies of the results.
        subfolders[:] = sorted(
            name
            for name in subfolders
            if name[0] != "."
            and not (folder / name / MANIFEST).exists()
            and not (name == "data" and MANIFEST in names)
        )
        yield from (folder / n for n in sorted(names) if n.endswith(".json") and n[0] != ".")


def _link_for(path: Path, sources: Sources) -> str:
    link = f"data/{slug(path.stem)}.json"
    return (
        link if link not in sources.copies else f"data/{slug(path.stem)}.{len(sources.copies)}.json"
    )


def _only[Content](earlier: Source[Content] | None, found: Source[Content]) -> Source[Content]:
    if earlier is not None:
        raise LoopcheckError(f"a report can show only one of {earlier.path} and {found.path}")
    return found
