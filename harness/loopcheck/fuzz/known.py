"""Telling the differences that `--expect` lists from new ones."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from loopcheck.corpus.cases import load_cases
from loopcheck.corpus.features import features, features_used
from loopcheck.errors import LoopcheckError
from loopcheck.fuzz.shrink import without_kind
from loopcheck.generated.scripts.program import Program, walk
from loopcheck.generated.scripts.render import render
from loopcheck.generated.scripts.vocabulary import DIRECT, KINDS, LOG
from loopcheck.runs.known import SIGNATURE_PREFIX, KnownFailures
from loopcheck.runs.results import Verdict

_MODULE = "module"
_NAME = re.compile(rf"{SIGNATURE_PREFIX}(fail|hang|crash)((?:\+[\w-]+)*)")

# What a case and a program can have in common, besides the features that do I/O.
_CONSTRUCTS = {
    "tick": r"\bnextTick\b",
    "microtask": r"\.(then|catch|finally)\(|\bawait\b|\bqueueMicrotask\b",
    "timeout": r"\bsetTimeout\b",
    "interval": r"\bsetInterval\b",
    "immediate": r"\bsetImmediate\b",
    "clear": r"\bclear(Timeout|Interval|Immediate)\b",
    "refresh": r"\.refresh\(",
    "unref": r"\.unref\(",
    "throw": r"\bthrow\b",
    "reject": r"\breject\(",
    "late handler": r"'rejectionHandled'",
    "before exit": r"'beforeExit'",
    "exit": r"'exit'|\bprocess\.exit\(",
}
# These are incidental, or stand above as constructs.
_IGNORED_FEATURES = {
    *("process", "performance", "buffer", "esm"),
    *("next-tick", "queue-microtask", "immediates", "timer-objects"),
}


@dataclass(frozen=True, slots=True)
class Signature:
    """How a target fails a shrunk program, and the kinds of statement that this takes."""

    verdict: str
    kinds: frozenset[str]

    def __str__(self) -> str:
        return SIGNATURE_PREFIX + "+".join([self.verdict, *sorted(self.kinds)])

    def is_part_of(self, other: "Signature") -> bool:
        return self.verdict == other.verdict and self.kinds <= other.kinds


def signature_of(program: Program, verdict: Verdict) -> Signature:
    kinds = {step.name for step in walk(program.steps)} - {LOG, DIRECT}
    return Signature(verdict, frozenset(kinds | {_MODULE} if program.is_module else kinds))


@dataclass(slots=True)
class KnownDifferences:
    """One target's. An entry is the name of a signature or the id of a case that it fails."""

    signatures: dict[Signature, str] = field(default_factory=dict)
    cases: dict[str, frozenset[str]] = field(default_factory=dict)  # Each with its constructs.

    def entry_for(self, shrunk: Program, verdict: Verdict) -> str:
        """The entry that the program contains, or nothing if this difference is new."""
        own = signature_of(shrunk, verdict)
        entries = [entry for known, entry in self.signatures.items() if known.is_part_of(own)]
        if verdict == "fail":
            used = _constructs(render(shrunk).text, shrunk.is_module)
            contained = [case_id for case_id, needed in self.cases.items() if needed <= used]
            entries += sorted(contained, key=lambda case_id: -len(self.cases[case_id]))
        return entries[0] if entries else ""

    def avoided(self, program: Program, verdict: Verdict) -> tuple[Program | None, str]:
        """The program with no known signature left in it, and the entry of the first it had.

        None if every program has that signature.
        """
        first = ""
        for known, entry in self.signatures.items():
            if not known.is_part_of(signature_of(program, verdict)):
                continue
            first = first or entry
            if not known.kinds:
                return None, first
            if _MODULE in known.kinds:
                program = replace(program, is_module=False)
            else:
                uses = Counter(step.name for step in walk(program.steps))
                program = without_kind(program, min(sorted(known.kinds), key=uses.__getitem__))
        return program, first


def known_differences(failures: KnownFailures, target: str) -> KnownDifferences:
    names = {name for owner, name in failures.entries if owner in (None, target)}
    own = sorted(name for name in names if name.startswith(SIGNATURE_PREFIX))
    cases = {
        case.id: _constructs(case.code, case.path.suffix == ".mjs", case.declared_needs)
        for case in load_cases()
        if case.id in names and not case.shape
    }
    return KnownDifferences(
        {_parsed(name, failures): name for name in own},
        # A single construct is in nearly every program, and would explain them all.
        {case_id: constructs for case_id, constructs in cases.items() if len(constructs) > 1},
    )


def _parsed(name: str, failures: KnownFailures) -> Signature:
    match = _NAME.fullmatch(name)
    kinds = frozenset(match[2].split("+")[1:] if match else ())
    if not match or not kinds <= {*KINDS, _MODULE}:
        raise LoopcheckError(
            f"{failures.path}: '{name}' is not the signature of a finding, "
            f"such as {SIGNATURE_PREFIX}fail+promise+tick"
        )
    return Signature(match[1], kinds)


def _constructs(code: str, is_module: bool, needs: Iterable[str] = ()) -> frozenset[str]:
    found = {name for name, pattern in _CONSTRUCTS.items() if re.search(pattern, code)}
    declared = {need for need in needs if not features()[need].derived}
    found |= (features_used(code) | declared) - _IGNORED_FEATURES
    return frozenset(found | {_MODULE} if is_module else found)
