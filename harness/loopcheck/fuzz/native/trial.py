"""A batch of programs on one subject, and whether a difference there is the subject's own."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from loopcheck.corpus.native import Family
from loopcheck.generated.native.player import Breakdown, Player

_USES_NETWORK = re.compile(r"^ *(tcp|udp)", re.MULTILINE)
_REPLAYS = 10
_STRUCK_BY_A_RACE = 5  # Programs, at most one from each replay.

type Answer = str | Breakdown | None  # A digest, or how the program ended the process.


@dataclass(frozen=True, slots=True)
class Batch:
    family: Family
    seed: int
    indexes: range

    def answers(self, player: Player) -> Iterator[tuple[int, Answer]]:
        """After a program that ends the process, another process takes over."""
        indexes = self.indexes
        while indexes:
            played = player.digests(self.family.name, self.seed, indexes)
            if played.void:
                return
            answers: list[Answer] = [*played.given, played.breakdown]
            yield from zip(indexes, answers, strict=False)
            indexes = indexes[len(answers) :]


@dataclass(frozen=True)
class Trial:
    batch: Batch
    libuv: Player
    subject: Player
    expected: Mapping[int, str]  # libuv's digests, for the programs that it finished.

    def own_difference(self, index: int, answer: Answer) -> str | None:
        """The program. None if libuv varies there, or if a packet was late or a stranger's."""
        if not self._agrees(self.libuv, index, first=index):
            return None
        program = self.libuv.trace(self.batch.family.name, self.batch.seed, index).given[0]
        is_stray = (
            _USES_NETWORK.search(program)
            and not (isinstance(answer, Breakdown) and answer.verdict == "crash")
            and self._agrees(self.subject, index, first=self.batch.indexes.start)
            and not self._subject_races
        )
        return None if is_stray else program

    def _agrees(self, player: Player, index: int, first: int) -> bool:
        part = replace(self.batch, indexes=range(first, index + 1))
        return dict(part.answers(player)).get(index) == self.expected[index]

    def _first_difference(self, player: Player) -> int | None:
        answers = self.batch.answers(player)
        return next((i for i, answer in answers if self.expected.get(i, answer) != answer), None)

    @cached_property
    def _subject_races(self) -> bool:
        """A race strikes another program each time. The network would disturb libuv as well."""
        struck = set()
        for _ in range(_REPLAYS):
            struck.add(self._first_difference(self.subject))
            if self._first_difference(self.libuv) is not None:
                return False
        return len(struck - {None}) >= _STRUCK_BY_A_RACE
