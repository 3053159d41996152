"""The heavy parts that only some commands need.

Under ./loopcheck, each is installed or built on first use. Otherwise nothing is, and a command
that lacks a part says how to get it.
"""

import functools
import os
import subprocess
from importlib.util import find_spec
from typing import Literal

from loopcheck.errors import LoopcheckError

type Part = Literal["node", "noise", "programs", "peers", "charts"]

HOW_TO_GET_CHARTS = "pip install numpy scipy matplotlib"

# Only this process may set things up, and not a loopcheck that it starts.
_PROVIDER = os.environ.pop("LOOPCHECK_PROVIDE", "")


@functools.cache
def provide(part: Part) -> None:
    if _PROVIDER and subprocess.call([_PROVIDER, part], stdin=subprocess.DEVNULL) != 0:
        raise LoopcheckError(f"could not set up '{part}', which this command needs")


def has_charts() -> bool:
    """Whether the libraries for a benchmark's statistics and charts can be imported."""
    provide("charts")
    return all(map(find_spec, ("numpy", "scipy", "matplotlib")))


def require_charts() -> None:
    if not has_charts():
        raise LoopcheckError(f"benchmarks need more libraries. To get them: {HOW_TO_GET_CHARTS}")
