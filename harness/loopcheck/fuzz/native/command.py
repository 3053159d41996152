"""`loopcheck fuzz --native`."""

import shlex
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from loopcheck import __version__, layout
from loopcheck.corpus.native import Family, load_families
from loopcheck.errors import LoopcheckError
from loopcheck.files import write_atomically
from loopcheck.fuzz.findings import Tally
from loopcheck.fuzz.native.search import Campaign, Finding, Search, shares
from loopcheck.generated.native.oracle import check_is_stock, open_libuv
from loopcheck.generated.native.player import Player
from loopcheck.runs.results import this_machine, utc_now
from loopcheck.subjects.targets import Target
from loopcheck.terminal import count, note, progress, say, say_diff

DEFAULT_COUNT = 20_000


@dataclass(frozen=True, slots=True)
class Settings:
    families: Sequence[str]
    programs: int
    seed: int
    start: int
    max_findings: int
    jobs: int
    timeout_s: float
    shrink_s: float
    out: Path
    json: Path | None


def fuzz_natively(targets: Sequence[Target], settings: Settings) -> Campaign:
    if runtimes := [target.name for target in targets if not target.loop]:
        raise LoopcheckError(f"--native needs a loop, and {runtimes[0]} is a runtime")
    if not 0 <= settings.seed < 2**64 or settings.start + settings.programs >= 2**63:
        raise LoopcheckError("with --native, --seed and --start take numbers from 0 to 2^63")
    families = _chosen_families(settings.families, targets)
    libuv = open_libuv(settings.timeout_s)
    for family in families:
        check_is_stock(libuv, family)
    campaign = Campaign(
        loopcheck=__version__,
        started=utc_now(),
        machine=this_machine(),
        libuv=libuv.target.version,
        seed=settings.seed,
        start=settings.start,
        families=shares(families, settings.programs),
        targets=[Tally(target.name, target.version, target.evidence) for target in targets],
    )
    programs = count(settings.programs, "native program")
    say(f"Seed {campaign.seed}: {programs} against libuv {campaign.libuv}")
    search = Search(
        campaign,
        families,
        libuv,
        [Player(target, settings.timeout_s) for target in targets],
        settings.max_findings,
        settings.shrink_s,
        lambda finding: _report(finding, targets, settings.out),
    )
    started = time.monotonic()
    try:
        with progress("Fuzzing", settings.programs) as advance:
            search.run(settings.jobs, advance)
    except KeyboardInterrupt:
        note("interrupted; the findings so far are kept")
    finally:
        campaign.seconds = round(time.monotonic() - started, 2)
        if settings.json:
            campaign.write(settings.json)
    return campaign


def _chosen_families(names: Sequence[str], targets: Sequence[Target]) -> list[Family]:
    """With no names, those that some target can run."""
    known = {family.name: family for family in load_families()}
    if unknown := [name for name in names if name not in known]:
        raise LoopcheckError(f"unknown family '{unknown[0]}'; the families are {', '.join(known)}")
    if names:
        return [known[name] for name in dict.fromkeys(names)]
    return [family for family in known.values() if not all(each.unmet(family) for each in targets)]


def _report(finding: Finding, targets: Sequence[Target], out: Path) -> None:
    folder = finding.folder(out)
    write_atomically(folder / "case.cpp", finding.case)
    write_atomically(folder / "program.txt", finding.program)
    place = f"program {finding.index} of {finding.family} on {finding.target}"
    say(f"\n{finding.verdict.upper()} {place}: {finding.detail}", "red", bold=True)
    for line in finding.case.splitlines():
        say(f"    {line}")
    if finding.changes:
        say(f"  - libuv, + {finding.target}")
        say_diff(finding.changes)
    option = next(target.option for target in targets if target.name == finding.target)
    words = [layout.command_name(), "fuzz", "--native", *option, "--family", finding.family]
    words += ["--seed", str(finding.seed), "--start", str(finding.index), "--count", "1"]
    say(f"  Saved in {folder}\n  To repeat: {shlex.join(words)}")
