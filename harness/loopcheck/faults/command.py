"""`loopcheck faults`."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from loopcheck import __version__, layout, options
from loopcheck.corpus.cases import matches
from loopcheck.errors import LoopcheckError
from loopcheck.faults import summary
from loopcheck.faults.blind import BlindFault, BlindSet, load_set
from loopcheck.faults.builder import open_builder
from loopcheck.faults.campaigns import Session, cpu_budget, try_faults, try_mutants
from loopcheck.faults.catalog import load_faults
from loopcheck.faults.mutations import all_mutants
from loopcheck.faults.planting import open_planter
from loopcheck.faults.regressions import judge_releases, load_releases
from loopcheck.faults.results import (
    Blind,
    Campaign,
    Faults,
    Mutants,
    Regressions,
    read_campaign,
    write_campaign,
)
from loopcheck.faults.search import CaseSearch
from loopcheck.faults.trials import check_witnesses, try_blind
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
    listing: bool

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
        with open_builder() as builder:
            yield Session(builder, self.jobs, self.resume)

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
    blind: Annotated[
        str | None, typer.Option(metavar="SET", help="Try a blind set instead: a name or a path.")
    ] = None,
    witnesses: Annotated[
        bool, _flag("--witnesses", "Only check that each blind fault changes behaviour.")
    ] = False,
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
    cpu_minutes: Annotated[
        float | None,
        typer.Option(metavar="N", min=0, help="Start no more mutants after this much CPU time."),
    ] = None,
    # Whole files are always mutated now.
    whole_files: Annotated[bool, typer.Option("--whole-files", hidden=True)] = False,
    resume: Annotated[
        bool, _flag("--resume", "Keep what the --json file holds for code that has not changed.")
    ] = False,
    jobs: options.Jobs = None,
    json: options.JsonFile = None,
) -> int:
    """Plant faults in a loop or a runtime, one at a time, and show which cases catch them."""
    kinds = mutants + regressions + (blind is not None)
    samples = whole_files or (count, seed, cpu_minutes) != (None, None, None)
    for is_wrong, message in [
        (kinds > 1, "choose one of --blind, --mutants and --regressions"),
        (samples and not mutants, "--count, --seed and --cpu-minutes go with --mutants"),
        (every_case and kinds, "--all goes with the named faults only"),
        (witnesses and (json or not blind), "--witnesses needs --blind, and writes no --json"),
        (
            resume and (regressions or blind or not json),
            "--resume needs --json, and named faults or mutants",
        ),
    ]:
        if is_wrong:
            raise LoopcheckError(message)
    if json:
        check_writable(json)
    # Cases mostly wait, so by default each core gets two searches.
    request = _Request(filters or (), jobs or 2 * default_jobs(), json, resume, listing)
    if blind is not None:
        passed = _blind(request, load_set(blind), witnesses)
    elif mutants:
        passed = _mutants(request, count or _COUNT, _SEED if seed is None else seed, cpu_minutes)
    elif regressions:
        passed = _regressions(request)
    else:
        passed = _named_faults(request, None if every_case else _CATCH_LIMIT)
    return 0 if passed else 1


def _provenance() -> tuple[str, str, float, str, bool]:
    return __version__, utc_now(), 0, this_machine(), False


def _listed(rows: Sequence[Sequence[str]]) -> bool:
    say(table(rows, text_columns=2))
    return True


def _named_faults(request: _Request, limit: int | None) -> bool:
    chosen = request.chosen(load_faults(request.filters), "fault")
    if request.listing:
        return _listed([[fault.id, fault.about] for fault in chosen])
    before = request.earlier(Faults)
    if before and request.resume and before.catch_limit != limit:
        raise LoopcheckError(
            f"{request.output} was made {'without' if limit is None else 'with'} --all"
        )
    earlier = {fault.id: fault for fault in before.faults} if before else {}
    place = {fault.id: index for index, fault in enumerate(chosen)}
    with request.session() as session, progress("Faults", len(chosen)) as advance:
        campaign = Faults(*_provenance(), len(session.search.cases), limit)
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


def _blind(request: _Request, blind_set: BlindSet, witnesses: bool) -> bool:
    matching = [fault for fault in blind_set.faults if matches(fault.id, request.filters)]
    chosen = request.chosen(matching, "fault")
    if request.listing:
        return _listed([[fault.id, fault.about] for fault in chosen])
    if witnesses:
        with open_planter(blind_set) as planter:
            checked = check_witnesses(planter, chosen, request.jobs)
            return all([*map(summary.show_witness, checked)])
    first, path = blind_set.first_try(), blind_set.first_try_path
    if request.output and request.output.resolve() == path.resolve():
        raise LoopcheckError(f"{path} is kept for the first try: give --json another file")
    if first and first.complete:
        summary.show_blind(_try_set(request, blind_set, chosen, is_first=False))
    elif request.filters:
        raise LoopcheckError(
            f"the first try of {blind_set.name} takes the whole set: drop --filter"
        )
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(path)
        keeping = replace(request, output=path, resume=True)
        first = _try_set(keeping, blind_set, chosen, is_first=True, begun=first)
        if request.output:
            write_campaign(request.output, first)
    summary.show_blind(first)
    return True


def _try_set(
    request: _Request,
    blind_set: BlindSet,
    chosen: Sequence[BlindFault],
    is_first: bool,
    begun: Blind | None = None,
) -> Blind:
    """An interrupted first try goes on where it stopped: no fault gets a second chance."""
    done = begun.faults if begun else []
    left = [fault for fault in chosen if fault.id not in {result.id for result in done}]
    with open_planter(blind_set) as planter, progress("Faults", len(left)) as advance:
        search = CaseSearch(planter.sound)
        facts = blind_set.name, blind_set.digest, blind_set.subject, is_first, len(search.cases)
        trial = Blind(*_provenance(), *facts, [*done])
        results = try_blind(planter, search, left, request.jobs)
        with request.saving(trial, begun), closing(results):
            for result in results:
                trial.faults = sorted([*trial.faults, result], key=lambda fault: fault.id)
                summary.show_blind_fault(result)
                advance()
    return trial


def _mutants(request: _Request, count: int, seed: int, cpu_minutes: float | None) -> bool:
    with open_builder() as builder:
        ranked = all_mutants(seed, builder.backend_of)
    population = [mutant for mutant in ranked if matches(mutant.id, request.filters)]
    count = min(count, len(request.chosen(population, "mutant")))
    if request.listing:
        return _listed([[mutant.id, mutant.mutated] for mutant in population[:count]])
    before = request.earlier(Mutants)
    earlier = {mutant.id: mutant for mutant in before.mutants} if before else {}
    with request.session() as session, progress("Mutants", count) as advance:
        campaign = Mutants(*_provenance(), len(session.search.cases), seed, len(population))
        trials = try_mutants(session, population, count, earlier, cpu_budget(cpu_minutes))
        with request.saving(campaign, before), closing(trials):
            for result in trials:
                if isinstance(result, str):
                    campaign.not_compiled = sorted([*campaign.not_compiled, result])
                    continue
                campaign.mutants.append(result)
                campaign.mutants.sort(key=lambda mutant: (mutant.file, mutant.line, mutant.id))
                advance()
    if not campaign.mutants:
        raise LoopcheckError("no mutant was tried: none compiles, or the CPU time ran out")
    summary.show_mutants(campaign)
    return True


def _regressions(request: _Request) -> bool:
    releases = request.chosen(load_releases(request.filters), "release")
    if request.listing:
        return _listed([[release.name, ", ".join(release.changes)] for release in releases])
    campaign = Regressions(*_provenance())
    with request.saving(campaign):
        for subject in judge_releases(releases, request.jobs):
            campaign.subjects.append(subject)
    return summary.show_regressions(campaign)
