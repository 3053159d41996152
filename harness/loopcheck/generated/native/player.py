"""Having a loop play programs, in processes of its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from loopcheck.corpus.native import HUNG_STATUS, WALL_TIME_FACTOR
from loopcheck.corpus.traces import VOID_STATUS
from loopcheck.errors import LoopcheckError
from loopcheck.files import MIB
from loopcheck.processes.process import (
    PLACEHOLDER,
    Outcome,
    Script,
    decode,
    describe_status,
    run_process,
)
from loopcheck.subjects.targets import Target

type Fault = Literal["fail", "hang", "crash"]

_WRONG_CALL = 2
_FAILURE = re.compile(r"(?m)^Failure: (.*)\n")
_TRACE = re.compile(r"(?m)^family .*\n(?:.+\n)*")


@dataclass(frozen=True, slots=True)
class Breakdown:
    """How a process ended in the middle of a program."""

    verdict: Fault
    reason: str
    trace: str  # So far.


@dataclass(frozen=True, slots=True)
class Answers:
    """One for each program that was played to its end, in order."""

    given: list[str]
    breakdown: Breakdown | None = None
    void: bool = False  # The system or the loop does not suit the family.


@dataclass(frozen=True, slots=True)
class Player:
    target: Target
    timeout_s: float

    def digests(self, family: str, seed: int, indexes: range) -> Answers:
        arguments = ["--digests", family, *map(str, (seed, indexes.start, len(indexes)))]
        return self._ask(arguments, re.compile(r"(?m)^[0-9a-f]{8}$"))

    def trace(self, family: str, seed: int, index: int) -> Answers:
        return self._ask(["--traces", family, str(seed), str(index), "1"], _TRACE)

    def play(self, programs: Sequence[str]) -> Answers:
        return self._ask(["--play", PLACEHOLDER], _TRACE, programs)

    def check(self, programs: Sequence[str]) -> Answers:
        """As `play`, as far as the first program whose trace is not its own text."""
        return self._ask(["--check", PLACEHOLDER], _TRACE, programs)

    def _ask(
        self, arguments: Sequence[str], answer: re.Pattern[str], programs: Sequence[str] = ()
    ) -> Answers:
        outcome = run_process(
            [*self.target.native_command, "--timeout", str(self.timeout_s), *arguments],
            Script("programs.txt", "\n".join(programs)) if programs else None,
            env=self.target.env,
            timeout_s=max(self.timeout_s, 5) * WALL_TIME_FACTOR,
            output_limit=64 * MIB,
        )
        if outcome.status == _WRONG_CALL:
            cause = decode(outcome.stderr[-2000:]).strip()
            raise LoopcheckError(f"{self.target.name} cannot play programs: {cause}")
        given = answer.findall(_FAILURE.split(_output(outcome))[0])
        return Answers(given, breakdown_of(outcome), outcome.status == VOID_STATUS)


def _output(outcome: Outcome) -> str:
    return decode(outcome.stdout).replace("\r\n", "\n")


def last_trace(outcome: Outcome) -> str:
    """The last trace in what a process printed, or nothing."""
    return str(next(reversed(_TRACE.findall(_output(outcome))), ""))


def breakdown_of(outcome: Outcome) -> Breakdown | None:
    failure = _FAILURE.search(_output(outcome))
    trace = last_trace(outcome) if failure else ""
    if outcome.ending == "timeout" or outcome.status == HUNG_STATUS:
        return Breakdown("hang", failure[1] if failure else "it did not end in time", trace)
    if outcome.status < 0:
        return Breakdown("crash", f"it died of {describe_status(outcome.status)}", trace)
    if failure:
        return Breakdown("fail", failure[1], trace)
    return None
