"""Trying a blind set against the cases, and checking that its faults can be observed at all."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from loopcheck.faults.blind import BlindFault
from loopcheck.faults.planting import Planter
from loopcheck.faults.results import BlindResult
from loopcheck.faults.search import CaseSearch, Hints
from loopcheck.processes.parallel import in_parallel
from loopcheck.processes.process import Outcome, decode, describe_status

_SHOWN = 300


@dataclass(frozen=True, slots=True)
class WitnessResult:
    id: str
    sound: str  # What the witness did without the fault.
    faulty: str
    problem: str  # Empty if the witness shows the fault.


def try_blind(
    planter: Planter, search: CaseSearch, faults: Sequence[BlindFault], jobs: int
) -> Generator[BlindResult]:
    def try_one(fault: BlindFault) -> BlindResult:
        hints = Hints(in_loop=bool(planter.sound.loop), text=f"{fault.id} {fault.about}")
        catches, tried = search.find(planter.faulty(fault), search.candidates(hints))
        return BlindResult(fault.id, fault.about, tried, next(iter(catches), None))

    with in_parallel(try_one, faults, jobs) as results:
        yield from results


def check_witnesses(
    planter: Planter, faults: Sequence[BlindFault], jobs: int
) -> Generator[WitnessResult]:
    """A witness must succeed twice alike without its fault, and twice do otherwise with it."""

    def check(fault: BlindFault) -> WitnessResult:
        targets = [planter.sound, planter.faulty(fault)] * 2
        outcomes = [planter.run_witness(fault, target) for target in targets]
        sound, faulty, sound_again, faulty_again = map(_behaviour, outcomes)
        problem = ""
        if outcomes[0].ending != "exit" or outcomes[0].status != 0:
            problem = f"it fails without the fault: {decode(outcomes[0].stderr[:_SHOWN])}"
        elif sound != sound_again:
            problem = "it varies without the fault"
        elif sound in (faulty, faulty_again):
            problem = "it shows no difference"
        return WitnessResult(fault.id, sound[:_SHOWN], faulty[:_SHOWN], problem)

    with in_parallel(check, faults, jobs) as results:
        yield from results


def _behaviour(outcome: Outcome) -> str:
    lines = decode(outcome.stdout).splitlines()
    if outcome.ending != "exit":
        lines.append(f"({outcome.ending})")
    elif outcome.status != 0:
        lines.append(f"({describe_status(outcome.status)})")
    return ", ".join(lines)
