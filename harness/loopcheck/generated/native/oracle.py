"""Stock libuv, and the digests that were recorded from it."""

import functools
from collections import defaultdict
from dataclasses import replace
from itertools import batched

from loopcheck import layout
from loopcheck.corpus.native import Family, load_families
from loopcheck.errors import LoopcheckError
from loopcheck.files import read_text, write_atomically
from loopcheck.generated.native.player import Player
from loopcheck.oracle.profiles import find_profile
from loopcheck.processes.parallel import in_parallel
from loopcheck.subjects.targets import described, loop_target
from loopcheck.terminal import count, say

RECORDING = layout.REFERENCE / "native-generated.txt"
FIXED_SEED = 0

# Whatever the caller has preloaded belongs to the subject.
_OWN_LIBRARIES = {"LD_PRELOAD": "", "LD_LIBRARY_PATH": "", "LD_AUDIT": ""}
_USUAL_SIZE = 1100
# These wait for other threads or processes.
_SMALLER_SIZES = {"children": 150, "work": 600, "jobs": 800, "mixed": 1000, "stalls": 1000}
_SAMPLE = 40
_DIGESTS_PER_LINE = 10


def fixed_size(family: Family) -> int:
    """How many of its programs are in the fixed set."""
    return _SMALLER_SIZES.get(family.name, _USUAL_SIZE)


@functools.cache
def open_libuv(timeout_s: float) -> Player:
    target = described(replace(loop_target("libuv", "libuv"), env=_OWN_LIBRARIES))
    if target.version != (wanted := find_profile().uv):
        raise LoopcheckError(
            f"generated programs are compared with libuv {wanted}, "
            f"but this build's adapter loads {target.version}"
        )
    return Player(target, timeout_s)


@functools.cache
def recorded() -> dict[str, list[str]]:
    digests: defaultdict[str, list[str]] = defaultdict(list)
    for line in read_text(RECORDING).splitlines():
        if line.strip() and not line.startswith("#"):
            name, *some = line.split()
            digests[name] += some
    return dict(digests)


def check_is_stock(libuv: Player, family: Family) -> None:
    """A version number does not show a patch, so libuv must also repeat a part of its recording."""
    sample = recorded().get(family.name, [])[:_SAMPLE]
    answers = libuv.digests(family.name, FIXED_SEED, range(len(sample)))
    if answers.given != sample and not answers.void:
        raise LoopcheckError(
            f"this build's libuv does not give the recorded traces of '{family.name}', so it "
            "cannot be the oracle. If the generator has changed, run `loopcheck record --native`."
        )


def record_fixed_set(jobs: int, timeout_s: float) -> int:
    libuv, families = open_libuv(timeout_s), load_families()
    with in_parallel(
        lambda family: (family.name, _qualified(libuv, family)), families, jobs
    ) as done:
        digests = dict(done)
    lines = [f"# Digests of the traces that libuv {libuv.target.version} gives, from seed 0."]
    for family in families:
        rows = batched(digests[family.name], _DIGESTS_PER_LINE, strict=False)
        lines += [" ".join((family.name, *row)) for row in rows]
    write_atomically(RECORDING, "\n".join(lines) + "\n")
    say(f"Recorded {count(sum(map(fixed_size, families)), 'program')}. The next build takes them.")
    return 0


def _qualified(libuv: Player, family: Family) -> list[str]:
    """Digests on which two processes agree."""
    indexes = range(fixed_size(family))
    first = libuv.digests(family.name, FIXED_SEED, indexes)
    if first.breakdown:
        place = f"program {len(first.given)} of '{family.name}'"
        raise LoopcheckError(f"libuv failed {place}: {first.breakdown.reason}")
    if first.void or first != libuv.digests(family.name, FIXED_SEED, indexes):
        raise LoopcheckError(f"libuv has no one trace for each program of '{family.name}' here")
    return first.given
