"""Confidence intervals, by a seeded bootstrap over the rounds."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from loopcheck.bench.results import Interval

FEWEST_SAMPLES = 5
_RESAMPLES = 4000

type _Medians = Callable[[Sequence[float]], NDArray[np.float64]]


def _resampler() -> _Medians:
    generator = np.random.default_rng(0)
    return lambda values: np.median(generator.choice(values, (_RESAMPLES, len(values))), axis=1)


def _middle(estimates: NDArray[np.float64], confidence: float) -> Interval:
    low, high = np.quantile(estimates, [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(f"{low:.5g}"), float(f"{high:.5g}")


def median_interval(values: Sequence[float]) -> Interval | None:
    return _middle(_resampler()(values), 0.95) if len(values) >= FEWEST_SAMPLES else None


def ratio_interval(
    above: Sequence[float], below: Sequence[float], confidence: float = 0.95
) -> Interval | None:
    """For the ratio of the two medians."""
    if min(len(above), len(below)) < FEWEST_SAMPLES or min(below) <= 0:
        return None
    medians = _resampler()
    return _middle(medians(above) / medians(below), confidence)
