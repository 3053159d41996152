"""Finds the timer that ends poll's wait."""

import heapq
from collections.abc import Container

from loopcheck.explain.story import Source

# A runtime arms its one loop timer with a duration, so that can end a millisecond off.
_NEARBY_MS = (0, -1, 1)


class Deadlines:
    """Clearing or refreshing a timer does not move the loop's timer, so old deadlines are kept."""

    def __init__(self, waiting: Container[int]) -> None:
        self._waiting = waiting
        self._heap: list[tuple[int, int, Source]] = []
        self._armed_for: dict[int, dict[int, Source]] = {}

    def add(self, identity: int, timer: Source) -> None:
        heapq.heappush(self._heap, (timer.deadline_ms, identity, timer))
        self._armed_for.setdefault(timer.deadline_ms, {})[identity] = timer

    def _stands(self, deadline_ms: int, identity: int, timer: Source) -> bool:
        return identity in self._waiting and timer.deadline_ms == deadline_ms

    def nearest(self) -> Source | None:
        while self._heap and not self._stands(*self._heap[0]):
            heapq.heappop(self._heap)
        return self._heap[0][2] if self._heap else None

    def describe(self, end_ms: int | None) -> str:
        """What is due at `end_ms`, which is None where the loop does not tell its time."""
        nearest = self.nearest()
        if nearest and (end_ms is None or nearest.deadline_ms <= end_ms + max(_NEARBY_MS)):
            return f"the {nearest}"
        if end_ms is None:
            return "the deadline of a cleared timer"
        for offset in _NEARBY_MS:
            for identity, timer in self._armed_for.get(end_ms + offset, {}).items():
                fate = "restarted" if identity in self._waiting else "cleared"
                return f"the old deadline of the {timer}, which was {fate}"
        return "a timer of the runtime's own"
