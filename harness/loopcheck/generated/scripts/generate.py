"""Making a program from a seed. docs/fuzzing.md says why Node can run it in only one order."""

import functools
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from loopcheck.corpus.features import derived_features
from loopcheck.generated.scripts.program import Program, Step, walk
from loopcheck.generated.scripts.repair import repaired
from loopcheck.generated.scripts.vocabulary import DIRECT, KINDS, LOG, PAIR, Role, Setting

_STATEMENTS = (10, 40)
_SCENE_COUNTS = (1, 1, 1, 2, 2, 3)
_DELAYS_MS = (0, 1, 1, 1, 1, 1, 1, 2, 2, 3)
_MAX_DEPTH = 5
_AREA_COUNTS = (0, 0, 0, 1, 2, 3)
# An area with more kinds of statement has more mixes to try.
_AREA_WEIGHTS = {
    area: kinds**0.5
    for area, kinds in Counter(kind.area for kind in KINDS.values()).items()
    if area
}
# Each program leaves some kinds out and favours others. That gives dense mixes of a few kinds,
# which one set of weights for all programs would hardly ever reach.
_EMPHASES = (0, 1, 1, 1, 3)


def generate(seed: int, index: int, without: frozenset[str] = frozenset()) -> Program:
    """The program at `index` in the seed's sequence, using none of the features in `without`."""
    if areas := _chosen_areas(random.Random(f"{seed}/{index}/areas"), without):
        program = _Generator(random.Random(f"{seed}/{index}"), without, areas).program()
        if any(step.kind.area for step in walk(program.steps)):
            return program
    # A program that a loop can run is the same whether or not the areas are left out.
    return _Generator(random.Random(f"{seed}/{index}"), without, ()).program()


def _chosen_areas(chance: random.Random, without: frozenset[str]) -> list[str]:
    """The groups of statements beyond loopjs that a program may use."""
    drawn = chance.choices(
        [*_AREA_WEIGHTS], [*_AREA_WEIGHTS.values()], k=chance.choice(_AREA_COUNTS)
    )
    return [area for area in drawn if area not in without]


@functools.cache
def _needs_of(name: str) -> list[str]:
    return [*KINDS[name].needs.split(), *derived_features(KINDS[name].template, ())]


class _Generator:
    def __init__(
        self, chance: random.Random, without: frozenset[str], areas: Sequence[str]
    ) -> None:
        self._chance = chance
        self._without = without
        self._numbers = count(1)
        self._weights = {
            name: kind.weight * (chance.choice(_EMPHASES) or (name == LOG))
            for name, kind in KINDS.items()
            if not kind.area or kind.area in areas
        }
        self._wants_ports = "broadcast" in areas

    def program(self) -> Program:
        is_module = self._chance.random() < 0.35 and "top-level-await" not in self._without
        is_module = (is_module or "commonjs" in self._without) and "esm" not in self._without
        if not is_module:
            self._without -= {"top-level-await"}  # A script awaits only inside a function.
        listeners = [
            Step(name, next(self._numbers))
            for name in self._allowed("listener")
            if self._chance.random() < KINDS[name].weight
        ]
        names = self._scene_names()
        uses_ports = PAIR not in names and (self._chance.random() < 0.3 or self._wants_ports)
        size = self._chance.randint(*_STATEMENTS) // len(names)
        scenes = []
        for place, name in enumerate(names):
            settings: dict[Setting | None, bool] = {
                None: True,
                "ports": uses_ports,
                "pair": name == PAIR,
                "no-more-io": all(later == DIRECT for later in names[place + 1 :]),
            }
            allowed = self._allowed("plain", "arm", "suspend", "final")
            choices = [each for each in allowed if settings[KINDS[each].setting]]
            scenes.append(Step(name, next(self._numbers), self._block(choices, size, depth=0)))
        steps = self._with_handles(scenes, [step for step in walk(scenes) if step.kind.makes])
        return repaired(Program((*listeners, *steps), is_module))

    def _allowed(self, *roles: Role) -> list[str]:
        return [
            name
            for name in self._weights
            if KINDS[name].role in roles and self._without.isdisjoint(_needs_of(name))
        ]

    def _scene_names(self) -> list[str]:
        allowed = self._allowed("scene")
        # Each later scene begins at a beforeExit event.
        has_one = not self._without.isdisjoint(("process", "exit-events"))
        scenes = 1 if has_one else self._chance.choice(_SCENE_COUNTS)
        names = self._chance.choices(allowed, [KINDS[name].weight for name in allowed], k=scenes)
        # Data left unread on the pair would race with any later I/O.
        return names[: names.index(PAIR) + 1] if PAIR in names else names

    def _block(self, choices: Sequence[str], size: int, depth: int) -> tuple[Step, ...]:
        """A callback's statements: a log, then `size` more, counting those of inner callbacks."""
        weights = [self._weights[name] for name in choices]
        steps = [Step(LOG, next(self._numbers))]
        ending: list[Step] = []
        while size > 0:
            name = self._chance.choices(choices, weights)[0]
            inner = self._inner_size(name, size - 1, depth)
            size -= 1 + inner
            step = Step(
                name,
                next(self._numbers),
                self._block(choices, inner, depth + 1) if KINDS[name].has_body else (),
                self._chance.choice(_DELAYS_MS),
                self._chance.randint(2, 3),
            )
            if step.kind.role == "final":
                ending = [step]
            elif step.kind.role == "suspend":
                steps += [step, Step(LOG, next(self._numbers))]
            else:
                steps.append(step)
        return (*steps, *ending)

    def _inner_size(self, name: str, left: int, depth: int) -> int:
        if not KINDS[name].has_body or depth == _MAX_DEPTH:
            return 0
        # An interval's body runs several times, and each timer in it costs a spin.
        most = min(left, 3) if name == "interval" else left
        return int((most + 1) * self._chance.random() ** (3 if depth == 0 else 2))

    def _with_handles(self, steps: Sequence[Step], makers: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(
            replace(
                step, body=self._with_handles(step.body, makers), handle=self._handle(step, makers)
            )
            if step.body or step.kind.uses
            else step
            for step in steps
        )

    def _handle(self, user: Step, makers: Sequence[Step]) -> int:
        """Prefers a handle that is made close by, which is the most likely to be live."""
        numbers = [maker.number for maker in makers if maker.kind.makes == user.kind.uses]
        if not numbers:
            return 0
        weights = [(2 if each < user.number else 1) / abs(each - user.number) for each in numbers]
        return self._chance.choices(numbers, weights)[0]
