"""Everything known about each case: its text, its recordings and each subject's verdict."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loopcheck import layout
from loopcheck.corpus.cases import Case, load_cases, topic_of
from loopcheck.corpus.native import PREFIX, NativeCase, load_native_cases
from loopcheck.corpus.traces import Trace
from loopcheck.files import read_text
from loopcheck.oracle.profiles import ProfileInfo, profiles
from loopcheck.oracle.reference import Reference, variation_key
from loopcheck.report.conformance import Subject
from loopcheck.runs.results import Result
from loopcheck.terminal import note


@dataclass(slots=True)
class Difference:
    """One way of getting a case wrong, and all the subjects that did."""

    subjects: list[str]
    result: Result


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    text: str
    first_line: int = 1


@dataclass(slots=True)
class Entry:
    id: str
    claim: str
    rules: Sequence[str]
    tier: str
    uses_loop: bool
    cites: Sequence[str] = ()
    case: Case | None = None  # None for a native case, or one whose folder was not given.
    listing: Listing | None = None
    recording: Trace | None = None
    # What each version of Node prints, where that is something else.
    variations: dict[str, Trace] = field(default_factory=dict)
    not_on: set[str] = field(default_factory=set)  # Versions that have no answer for it.
    results: dict[str, Result] = field(default_factory=dict)

    @property
    def topic(self) -> str:
        return topic_of(self.id)

    @property
    def differences(self) -> list[Difference]:
        found: dict[str, Difference] = {}
        for subject, result in self.results.items():
            if result.verdict not in ("pass", "unsupported"):
                key = repr([result.verdict, result.detail, result.expected, result.trace])
                key += repr([result.status, result.stderr, result.known])
                found.setdefault(key, Difference([], result)).subjects.append(subject)
        return list(found.values())

    @property
    def other_traces(self) -> dict[Trace, list[str]]:
        groups: dict[Trace, list[str]] = {}
        for profile, trace in self.variations.items():
            groups.setdefault(trace, []).append(profile)
        return groups


@dataclass(slots=True)
class Catalog:
    entries: dict[str, Entry] = field(default_factory=dict)
    normative: ProfileInfo | None = None
    versions: list[ProfileInfo] = field(default_factory=list)  # All but the normative one.

    @property
    def changed(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.variations]

    def differing_on(self, profile: str) -> int:
        return sum(profile in entry.variations for entry in self.entries.values())

    def left_out_of(self, profile: str) -> int:
        return sum(profile in entry.not_on for entry in self.entries.values())

    def citing(self, rule: str) -> int:
        return sum(rule in entry.rules for entry in self.entries.values())


def make_catalog(subjects: Sequence[Subject], cases_folder: Path | None) -> Catalog:
    """Holds the cases that at least one subject ran."""
    entries: dict[str, Entry] = {}
    for subject in subjects:
        for case_id, result in subject.results.items():
            fresh = Entry(case_id, "", result.rules, result.tier, result.uses_loop)
            entry = entries.setdefault(case_id, fresh)
            entry.claim = entry.claim or result.claim
            entry.results[subject.name] = result
    catalog = Catalog(dict(sorted(entries.items())))
    if not entries:
        return catalog

    reference = Reference(cases_folder)
    for case in load_cases(cases_folder):
        if found := entries.get(case.id):
            found.case, found.claim, found.cites = case, case.claim, case.cites
            found.listing = Listing(case.path.name, case.source)
            if recorded := reference.read(case):
                found.recording, catalog.normative = recorded
    if any(case_id.startswith(PREFIX) for case_id in entries):
        _describe_native(entries)
    _add_versions(catalog, reference)
    return catalog


def _describe_native(entries: dict[str, Entry]) -> None:
    if not layout.is_built():
        note(f"the native cases' pages lack their text. {layout.how_to_get_native_parts()}")
        return
    for case in load_native_cases():
        if found := entries.get(case.id):
            found.claim, found.listing = case.claim, _native_listing(case)
            found.cites = case.cites


def _native_listing(case: NativeCase) -> Listing | None:
    path = layout.CASES / PREFIX / case.source
    text = read_text(path) if path.is_file() else ""
    group, _, name = map(re.escape, case.test.partition("."))
    definition = re.search(rf"(?ms)^NATIVE_CASE\(\s*{group},\s*{name},.*?^}}$", text)
    if definition is None:
        return None
    line = text.count("\n", 0, definition.start()) + 1
    return Listing(f"cases/{PREFIX}{case.source}", definition[0], line)


def _add_versions(catalog: Catalog, reference: Reference) -> None:
    for profile in profiles().values():
        variations, version = reference.read_variations(profile)
        if version is None:
            continue
        catalog.versions.append(version)
        for entry in catalog.entries.values():
            if entry.case is None or entry.recording is None:
                continue
            variation = variations.get(entry.id)
            key = variation_key(entry.case, entry.recording)
            if variation is None or variation.key != key or variation.left_out:
                entry.not_on.add(profile.name)
            elif variation.trace:
                entry.variations[profile.name] = variation.trace
