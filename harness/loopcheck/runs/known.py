"""Files of known failures, which docs/ci.md describes: reading one, and judging by it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from loopcheck.errors import LoopcheckError
from loopcheck.files import check_format, parse_toml, read_text
from loopcheck.runs.results import WAYS, Result, Run

SIGNATURE_PREFIX = "fuzz/"  # Such an entry names a finding of the fuzzer, and no case.
FORMAT = 2
_KEYS = ("reason", "fails", "varies", "usually_passes", "cases")

# A target's name, or None for every target, and a case's id.
type Key = tuple[str | None, str]


@dataclass(frozen=True, slots=True)
class Entry:
    reason: str
    fails: tuple[str, ...] = ()  # The ways in which it may fail; with none, any.
    varies: bool = False  # Whether a pass is no surprise either.
    usually_passes: bool = False  # Whether it is a surprise when no run passes.
    group: str = ""  # The name of the table that lists it, if it shares its reason.


@dataclass(slots=True)
class KnownFailures:
    path: Path
    entries: dict[Key, Entry] = field(default_factory=dict)
    supports: dict[str, list[str]] = field(default_factory=dict)  # By target.

    def key(self, result: Result) -> Key | None:
        keys: list[Key] = [(result.target, result.case), (None, result.case)]
        return next((key for key in keys if key in self.entries), None)

    def lists(self, result: Result) -> bool:
        return self.key(result) is not None

    def racy_among(self, targets: Iterable[str]) -> set[str]:
        """Those with an entry that varies, their own or one for every target."""
        sections = {name for (name, _), entry in self.entries.items() if entry.varies}
        return {target for target in targets if None in sections or target in sections}

    def supported_by(self, target: str) -> list[str]:
        # A file for one subject goes on holding when that subject is given another name.
        lone = [*self.supports.values()] if len(self.supports) == 1 else [[]]
        return self.supports.get(target, lone[0])

    def mark_run(self, run: Run) -> None:
        racy = self.racy_among(run.runtimes)
        for result in run.results:
            self.mark(result, result.target in racy)

    def mark(self, result: Result, racy: bool) -> None:
        """Sets the fields that say how the result stands to this file."""
        entry = self.entries[key] if (key := self.key(result)) else None
        result.known, result.changed, result.tolerated = "", "", False
        result.varies = bool(entry and entry.varies)
        if result.verdict == "unsupported":
            if result.needs and {*result.needs} <= {*self.supported_by(result.target)}:
                result.changed = f"{self.path.name} says that it is supported"
        elif entry is None:
            result.tolerated = racy and result.verdict == "flaky"
        elif result.failed:
            _mark_listed_failure(result, entry, racy)
        elif result.judged and not entry.varies:
            result.known = entry.reason


def _mark_listed_failure(result: Result, entry: Entry, racy: bool) -> None:
    expected = {*(entry.fails or WAYS), *["pass"] * (entry.varies or not entry.fails)}
    seen = {*result.ways, *["pass"] * bool(result.passes)}
    if racy and entry.usually_passes and not result.passes:
        result.changed = "it is listed as usually passing, and no run passed"
    elif seen <= expected or (racy and seen & expected):
        result.known, result.tolerated = entry.reason, not seen <= expected
    else:
        was, now = " or ".join(entry.fails), " and ".join(sorted(seen - expected))
        result.changed = f"it is listed with the outcome {was}, and now gives {now}"


def stored_text(path: Path, may_be_new: bool) -> str:
    return "" if may_be_new and not path.exists() else read_text(path)


def read_known(path: Path, may_be_new: bool = False) -> KnownFailures:
    return parse_known(path, stored_text(path, may_be_new))


def parse_known(path: Path, text: str) -> KnownFailures:
    document = parse_toml(path, text)
    check_format(path, document.pop("format", FORMAT), FORMAT)
    sections: dict[str | None, Any] = {None: document.pop("failures", {})}
    targets, supports = document.pop("targets", {}), document.pop("supports", {})
    if document or not isinstance(targets, dict):
        raise LoopcheckError(
            f"{path}: '{next(iter(document), 'targets')}' is out of place; known failures go under "
            "[failures] or [targets.NAME]"
        )
    if not isinstance(supports, dict) or not all(map(_is_list_of_text, supports.values())):
        raise LoopcheckError(f"{path}: [supports] needs a list of features for each target")
    known = KnownFailures(path, {}, supports)
    for target, section in (sections | targets).items():
        if not isinstance(section, dict):
            raise LoopcheckError(f"{path}: '{target or 'failures'}' must be a table of cases")
        for name, value in section.items():
            case_ids, entry = _entry(path, name, value)
            for case_id in case_ids:
                if (target, case_id) in known.entries:
                    raise LoopcheckError(f"{path}: {case_id} is listed twice")
                known.entries[target, case_id] = entry
    return known


def _is_list_of_text(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _entry(path: Path, name: str, value: object) -> tuple[list[str], Entry]:
    fields: dict[str, Any] = value if isinstance(value, dict) else {"reason": value}
    reason, case_ids = fields.get("reason"), fields.get("cases", [name])
    varies, usually_passes = fields.get("varies", False), fields.get("usually_passes", False)
    fails = fields.get("fails", [])
    fails = [fails] if isinstance(fails, str) else fails
    if not isinstance(reason, str) or not reason.strip():
        problem = "has no reason"
    elif unknown := fields.keys() - {*_KEYS}:
        problem = f"has the key '{min(unknown)}'; the keys are {', '.join(_KEYS)}"
    elif not isinstance(varies, bool) or not isinstance(usually_passes, bool):
        problem = "needs true or false for 'varies' and 'usually_passes'"
    elif not _is_list_of_text(case_ids):
        problem = "needs a list of ids for 'cases'"
    elif not _is_list_of_text(fails) or not {*fails} <= {*WAYS}:
        problem = f"needs for 'fails' one or more of {', '.join(WAYS)}"
    else:
        group = name if "cases" in fields else ""
        ways = tuple(sorted({*fails}))
        return case_ids, Entry(reason, ways, varies or usually_passes, usually_passes, group)
    raise LoopcheckError(f"{path}: the entry '{name}' {problem}")
