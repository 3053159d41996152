"""`loopcheck faults`."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import __version__, layout, options
from loopcheck.corpus.cases import matches
from loopcheck.errors import LoopcheckError
from loopcheck.faults import summary
from loopcheck.faults.campaigns import Session, try_faults, try_mutants
from loopcheck.faults.catalog import load_faults
from loopcheck.faults.hunt import Hunt
from loopcheck.faults.mutations import all_mutants
from loopcheck.faults.regressions import judge_releases, load_releases
from loopcheck.faults.results import (
    Campaign,
    Faults,
    Mutants,
    Regressions,
    read_campaign,
    write_campaign,
)
from loopcheck.faults.workshop import open_workshop
from loopcheck.files import check_writable
from loopcheck.processes.parallel import default_jobs
from loopcheck.runs.results import this_machine, utc_now
from loopcheck.terminal import progress, say, table

_CATCH_LIMIT = 8
_COUNT = 250
_SEED = 1


@dataclass(frozen=True, slots=True)
class _Request:
    filters: Sequence[str]
    jobs: int
    output: Path | None
    resume: bool

    def chosen[Item](self, items: list[Item], noun: str) -> list[Item]:
        if not items:
            globs = ", ".join(map(repr, self.filters))
            raise LoopcheckError(f"no {noun} matches the filter {globs}; add --list to see them")
        return items

    def earlier[Kind: Campaign](self, kind: type[Kind]) -> Kind | None:
        """The results to resume from, or else the project's own, which tell what to try first."""
        path = self.output if self.resume else layout.RESULTS / f"{kind.__name__.lower()}.json"
        return read_campaign(path, kind) if path and path.exists() else None

    @contextmanager
    def session(self) -> Iterator[Session]:
        with open_workshop() as workshop:
            yield Session(workshop, Hunt(workshop.sound), self.jobs, self.resume)

    @contextmanager
    def saving(self, campaign: Campaign, before: Campaign | None = None) -> Iterator[None]:
        """Keeps what was found, however the campaign ends, unless that is nothing."""
        started, empty = time.monotonic(), astuple(campaign)
        try:
            yield
            campaign.complete = True
        finally:
            if self.output and astuple(campaign) != empty:
                campaign.seconds = round(time.monotonic() - started, 1)
                if self.resume and before:
                    campaign.continue_from(before)
                write_campaign(self.output, campaign)


def _flag(name: str, text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(name, help=text)
    return option


def faults(
    mutants: Annotated[bool, _flag("--mutants", "Try mechanical mutants instead.")] = False,
    regressions: Annotated[
        bool, _flag("--regressions", "Try other releases of libuv and Node instead.")
    ] = False,
    filters: Annotated[
        list[str] | None,
        typer.Option("--filter", metavar="GLOB", help="Only ids that match, as 'loop/*'."),
    ] = None,
    listing: Annotated[bool, _flag("--list", "Show what would be tried.")] = False,
    every_case: Annotated[bool, _flag("--all", "Run every case against each fault.")] = False,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"Mutants to try. Default: {_COUNT}.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help=f"Chooses the mutants. Default: {_SEED}.")
    ] = None,
    whole_files: Annotated[
        bool, _flag("--whole-files", "Also mutate the code that is there for speed or memory.")
    ] = False,
    resume: Annotated[
        bool, _flag("--resume", "Keep what the --json file holds for code that has not changed.")
    ] = False,
    jobs: options.Jobs = None,
    json: options.JsonFile = None,
) -> int:
    """Plant faults in the loop and in loopjs, one at a time, and show which cases catch them."""
    samples = whole_files or (count, seed) != (None, None)
    for is_wrong, message in [
        (mutants and regressions, "choose one of --mutants and --regressions"),
        (samples and not mutants, "--count, --seed and --whole-files go with --mutants"),
        (every_case and (mutants or regressions), "--all goes with the named faults only"),
        (resume and (regressions or not json), "--resume needs --json, and faults or mutants"),
    ]:
        if is_wrong:
            raise LoopcheckError(message)
    if json:
        check_writable(json)
    # Cases mostly wait, so by default each core gets two searches.
    request = _Request(filters or (), jobs or 2 * default_jobs(), json, resume)
    if mutants:
        seed = _SEED if seed is None else seed
        passed = _mutants(request, count or _COUNT, seed, whole_files, listing)
    elif regressions:
        passed = _regressions(request, listing)
    else:
        passed = _named_faults(request, None if every_case else _CATCH_LIMIT, listing)
    return 0 if passed else 1


def _provenance() -> tuple[str, str, float, str, bool]:
    return __version__, utc_now(), 0, this_machine(), False


def _listed(rows: Sequence[Sequence[str]]) -> bool:
    say(table(rows, text_columns=2))
    return True


def _named_faults(request: _Request, limit: int | None, listing: bool) -> bool:
    chosen = request.chosen(load_faults(request.filters), "fault")
    if listing:
        return _listed([[fault.id, fault.about] for fault in chosen])
    before = request.earlier(Faults)
    if before and request.resume and before.catch_limit != limit:
        raise LoopcheckError(
            f"{request.output} was made {'without' if limit is None else 'with'} --all"
        )
    earlier = {fault.id: fault for fault in before.faults} if before else {}
    place = {fault.id: index for index, fault in enumerate(chosen)}
    with request.session() as session, progress("Faults", len(chosen)) as advance:
        campaign = Faults(*_provenance(), len(session.hunt.cases), limit)
        with (
            request.saving(campaign, before),
            closing(try_faults(session, chosen, earlier, limit)) as found,
        ):
            for result in found:
                campaign.faults.append(result)
                campaign.faults.sort(key=lambda fault: place[fault.id])
                summary.show_fault(result)
                advance()
    return summary.show_faults(campaign)


def _mutants(request: _Request, count: int, seed: int, whole_files: bool, listing: bool) -> bool:
    ranked = all_mutants(seed, whole_files)
    population = [mutant for mutant in ranked if matches(mutant.id, request.filters)]
    count = min(count, len(request.chosen(population, "mutant")))
    if listing:
        return _listed([[mutant.id, mutant.mutated] for mutant in population[:count]])
    before = request.earlier(Mutants)
    earlier = {mutant.id: mutant for mutant in before.mutants} if before else {}
    with request.session() as session, progress("Mutants", count) as advance:
        campaign = Mutants(*_provenance(), len(session.hunt.cases), seed, len(population))
        trials = try_mutants(session, population, count, earlier)
        with request.saving(campaign, before), closing(trials):
            for result in trials:
                if isinstance(result, str):
                    campaign.not_compiled = sorted([*campaign.not_compiled, result])
                    continue
                campaign.mutants.append(result)
                campaign.mutants.sort(key=lambda mutant: (mutant.file, mutant.line, mutant.id))
                advance()
    if not campaign.mutants:
        raise LoopcheckError("none of the chosen mutants compiles")
    return summary.show_mutants(campaign)


def _regressions(request: _Request, listing: bool) -> bool:
    releases = request.chosen(load_releases(request.filters), "release")
    if listing:
        return _listed([[release.name, ", ".join(release.changes)] for release in releases])
    campaign = Regressions(*_provenance())
    with request.saving(campaign):
        for subject in judge_releases(releases, request.jobs):
            campaign.subjects.append(subject)
    return summary.show_regressions(campaign)
