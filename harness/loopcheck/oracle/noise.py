"""The noise of each qualifying run. The library in harness/noise makes it.

A round has 40 runs. It holds every mix of any three conditions, and each condition is on in exactly
20 runs. Mixing them finds what one alone does not, in half as many runs.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag
from itertools import count, cycle

from loopcheck import layout
from loopcheck.processes.preload import preload_name
from loopcheck.processes.process import PLACEHOLDER

ROUND = 40


class Condition(Flag):
    CLOCK_JUMPS = 1
    SLOW_CLOCK = 2
    THREAD_DELAYS = 4
    CPU_LOAD = 8
    BARE_WRITE = 16
    LATE_DELIVERY = 32
    BUFFER_SIZES = 64


def _mix(bits: int) -> Condition:
    """Five bits choose five conditions. Each of the other two is the parity of three of those."""
    late, sizes = ((bits & mask).bit_count() % 2 for mask in (0b00111, 0b11100))
    return Condition(bits | late << 5 | sizes << 6)


# The first runs are the most unlike one another, so that a race shows early.
_OPENING = [0, 18, 13, 31, 3, 28, 6, 25]
_MIXES = [_mix(bits) for bits in _OPENING + [step * 11 % 32 for step in range(1, 33)]]

# As (stride, offset, percent). With the strides, each early read of the clock gets the longest jump
# several times, with and without its neighbours; chance alone would miss some.
_STRIDED = [(stride, offset, 0) for stride in (2, 3, 9) for offset in range(stride)]
_RANDOM = [(0, 0, percent) for percent in (50, 25, 12)]
_JUMPS = [*_STRIDED[:2], *_RANDOM, *_STRIDED[2:], *_RANDOM]

# In the order in which the library reads them.
_SWITCHES = (
    Condition.SLOW_CLOCK,
    Condition.THREAD_DELAYS,
    Condition.CPU_LOAD,
    Condition.LATE_DELIVERY,
    Condition.BUFFER_SIZES,
)


@dataclass(frozen=True, slots=True)
class Noise:
    conditions: Condition
    seed: int = 0
    jump_stride: int = 0
    jump_offset: int = 0
    jump_percent: int = 0

    def __str__(self) -> str:
        names = (str(each.name).lower().replace("_", " ") for each in self.conditions)
        return ", ".join(names) or "no noise"

    def eased(self, voids: int) -> "Noise":
        """For a run after void ones: less noise each time, so that a precondition can hold."""
        if not voids:
            return self
        conditions = self.conditions
        if voids > 3:
            conditions &= Condition.SLOW_CLOCK | Condition.BARE_WRITE
        percent = 24 >> voids if Condition.CLOCK_JUMPS in conditions else 0
        return Noise(conditions, self.seed + voids * 1_000_003, jump_percent=percent)

    def node_flags(self) -> list[str]:
        bare = Condition.BARE_WRITE in self.conditions
        return ["--require", str(layout.DATA / "bare-log.cjs")] if bare else []

    def environment(self) -> dict[str, str]:
        if not self.conditions & ~Condition.BARE_WRITE:
            return {}
        settings = [self.seed, self.jump_stride, self.jump_offset, self.jump_percent]
        settings += [int(switch in self.conditions) for switch in _SWITCHES]
        return {
            "LD_PRELOAD": preload_name(layout.noise_library()),
            "LOOPCHECK_NOISE": " ".join(map(str, settings)),
            "LOOPCHECK_NOISE_SCRIPT": PLACEHOLDER,
        }


def noises(seed: int) -> Iterator[Noise]:
    """Round after round of noise. The first run has none."""
    jumps = cycle(_JUMPS)
    for run_seed, conditions in zip(count(seed), cycle(_MIXES)):
        plan = next(jumps) if Condition.CLOCK_JUMPS in conditions else ()
        yield Noise(conditions, run_seed, *plan)
