"""Files of known failures, which docs/ci.md describes."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, MutableMapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import tomlkit

from loopcheck.errors import LoopcheckError
from loopcheck.files import check_format, read_text, read_toml, write_atomically
from loopcheck.runs.results import Result
from loopcheck.runs.toml_edits import put, with_lost_comments
from loopcheck.terminal import printable

FORMAT = 1
_NEW_FILE = f"""\
# Known failures for `loopcheck run --expect`. Give each its reason.
format = {FORMAT}

[failures]
"""

# A target's name, or None for every target, and a case's id.
type Key = tuple[str | None, str]


@dataclass(frozen=True, slots=True)
class Entry:
    reason: str
    varies: bool = False  # Whether a pass is no surprise either.
    group: str = ""  # The name of the table that lists it, if it shares its reason.


class KnownFailures:
    def __init__(self, path: Path, may_be_new: bool = False) -> None:
        self.path = path
        self._is_new = may_be_new and (not path.exists() or not read_text(path).strip())
        self.entries = {} if self._is_new else _parse(path)

    def _key(self, result: Result) -> Key | None:
        keys: list[Key] = [(result.target, result.case), (None, result.case)]
        return next((key for key in keys if key in self.entries), None)

    def mark(self, result: Result) -> None:
        """Sets `known` where the file says that this case fails."""
        entry = self.entries[key] if (key := self._key(result)) else None
        listed = entry and (result.failed or (result.verdict == "pass" and not entry.varies))
        result.known = entry.reason if entry and listed else ""

    def update(self, results: Iterable[Result]) -> str:
        """Rewrites the file to match the results, and says what changed."""
        before = dict(self.entries)
        by_case = defaultdict(list)
        for result in results:
            if result.judged:
                by_case[result.case].append(result)
        by_target = any(target for target, _ in before) and all(target for target, _ in before)
        for case_results in by_case.values():
            self._update_case(case_results, by_target)
        if self.entries != before or self._is_new:
            self._write(before)
        added, removed = self.entries.keys() - before.keys(), before.keys() - self.entries.keys()
        return f"{self.path}: {len(added)} added, {len(removed)} removed"

    def _update_case(self, results: Sequence[Result], by_target: bool) -> None:
        listed = {
            result.target: self.entries[key] for result in results if (key := self._key(result))
        }
        for result in results:
            # Behind a target's own entry there may be one for every target.
            while not result.failed and (key := self._key(result)) and not self.entries[key].varies:
                del self.entries[key]
        shared = not by_target and all(result.failed for result in results)
        for result in results:
            if result.failed:
                fresh = Entry(f"Not yet explained: {printable(result.detail)}")
                entry = listed.get(result.target, fresh)
                key = self._key(result) or (None if shared else result.target, result.case)
                entry = self.entries.get(key, entry)
                self.entries[key] = replace(entry, varies=entry.varies or result.verdict == "flaky")

    def _write(self, before: dict[Key, Entry]) -> None:
        text = _NEW_FILE if self._is_new else read_text(self.path)
        document = tomlkit.parse(text)

        def section(target: str | None) -> MutableMapping[str, Any]:
            parent: Any = document
            if target is not None:
                parent = parent.setdefault("targets", tomlkit.table(is_super_table=True))
            found: MutableMapping[str, Any] = parent.setdefault(
                target or "failures", tomlkit.table()
            )
            return found

        for key, old in before.items():
            new = self.entries.get(key)
            if new is None or (old.group and new != old):
                _unlist(section(key[0]), key[1], old)
        for key, new in sorted(self.entries.items(), key=lambda item: item[0][1]):
            if before.get(key) != new:
                _list(section(key[0]), key[1], new)
        write_atomically(self.path, with_lost_comments(text, tomlkit.dumps(document)))


def _unlist(section: MutableMapping[str, Any], case_id: str, entry: Entry) -> None:
    if entry.group:
        section[entry.group]["cases"].remove(case_id)
    if not entry.group or not section[entry.group]["cases"]:
        del section[entry.group or case_id]


def _list(section: MutableMapping[str, Any], case_id: str, entry: Entry) -> None:
    fields = tomlkit.inline_table()
    fields["reason"] = entry.reason
    if entry.varies:
        fields["varies"] = True
    present = section.get(case_id)
    if not isinstance(present, dict):
        put(section, case_id, fields if entry.varies else entry.reason)
    elif "cases" not in present:
        put(present, "varies", entry.varies)
    else:
        # A group has taken the case's name.
        fields["cases"] = [case_id]
        names = (f"{case_id}-{number}" for number in itertools.count(2))
        put(section, next(name for name in names if name not in section), fields)


def _parse(path: Path) -> dict[Key, Entry]:
    document = read_toml(path)
    check_format(path, document.pop("format", FORMAT), FORMAT)
    sections: dict[str | None, Any] = {None: document.pop("failures", {})}
    targets = document.pop("targets", {})
    if document or not isinstance(targets, dict):
        raise LoopcheckError(
            f"{path}: '{next(iter(document), 'targets')}' is out of place; known failures go under "
            "[failures] or [targets.NAME]"
        )
    entries: dict[Key, Entry] = {}
    for target, section in (sections | targets).items():
        if not isinstance(section, dict):
            raise LoopcheckError(f"{path}: '{target or 'failures'}' must be a table of cases")
        for name, value in section.items():
            case_ids, entry = _entry(path, name, value)
            for case_id in case_ids:
                if (target, case_id) in entries:
                    raise LoopcheckError(f"{path}: {case_id} is listed twice")
                entries[target, case_id] = entry
    return entries


def _entry(path: Path, name: str, value: object) -> tuple[list[str], Entry]:
    fields = dict(value) if isinstance(value, dict) else {"reason": value}
    group = name if "cases" in fields else ""
    reason, varies = fields.pop("reason", None), fields.pop("varies", False)
    case_ids = fields.pop("cases", [name])
    if not isinstance(reason, str) or not reason.strip():
        problem = "has no reason"
    elif fields:
        problem = f"has the key '{min(fields)}'; the keys are reason, varies and cases"
    elif not isinstance(varies, bool):
        problem = "needs true or false for 'varies'"
    elif not isinstance(case_ids, list) or not all(isinstance(each, str) for each in case_ids):
        problem = "needs a list of ids for 'cases'"
    else:
        return case_ids, Entry(reason, varies, group)
    raise LoopcheckError(f"{path}: the entry '{name}' {problem}")
