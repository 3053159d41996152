"""The recordings of real Node.

The normative profile has a file for each case, so that authors never conflict. Any other profile
is one file, which holds a trace only where it differs from the normative one.
"""

import hashlib
import json
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from loopcheck import layout
from loopcheck.corpus.cases import Case
from loopcheck.corpus.traces import Trace
from loopcheck.errors import LoopcheckError
from loopcheck.files import read_json, write_atomically, write_table
from loopcheck.oracle.profiles import Profile, ProfileInfo, find_profile

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Variation:
    """What another profile's Node does with a case. With neither field, it does the same."""

    key: str  # Ties it to the case and to the normative recording.
    trace: Trace | None = None
    left_out: str = ""

    @property
    def same(self) -> bool:
        return self.trace is None and not self.left_out


@dataclass(slots=True)
class Expectations:
    version: ProfileInfo
    traces: dict[str, Trace] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)


def variation_key(case: Case, normative: Trace) -> str:
    lines = () if case.events else normative.lines
    return hashlib.sha256(json.dumps([case.hash, normative.status, lines]).encode()).hexdigest()[:8]


class Reference:
    """The recordings that go with a folder of cases: the suite's, or DIR/reference for a user's."""

    def __init__(self, cases_folder: Path | None = None) -> None:
        if cases_folder is None or cases_folder.resolve() == layout.CASES:
            self.folder, self._option = layout.REFERENCE, ""
        else:
            self.folder = cases_folder / "reference"
            self._option = f" --cases {shlex.quote(str(cases_folder))}"
        self._normative = find_profile()
        self._recordings = self.folder / self._normative.name

    def path(self, case_id: str) -> Path:
        return self._recordings / f"{case_id}.json"

    def profile_path(self, profile: Profile) -> Path:
        return self.folder / f"{profile.name}.json"

    def recorded_ids(self) -> Iterator[str]:
        for path in self._recordings.rglob("*.json"):
            yield path.relative_to(self._recordings).as_posix().removesuffix(".json")

    def read(self, case: Case) -> tuple[Trace, ProfileInfo] | None:
        """The normative recording, unless it is missing or stale."""
        path = self.path(case.id)
        if not path.exists():
            return None
        document = read_json(path, FORMAT)
        version = _version(path, document, self._normative)
        if document.get("hash") != case.hash or not self._normative.admits(version):
            return None
        return _trace(path, document), version

    def write(self, case: Case, trace: Trace, version: ProfileInfo, runs: int) -> None:
        document = _head(version) | {"hash": case.hash, "runs": runs} | _stored(trace)
        write_atomically(self.path(case.id), json.dumps(document, indent=1) + "\n")

    def read_variations(self, profile: Profile) -> tuple[dict[str, Variation], ProfileInfo | None]:
        path = self.profile_path(profile)
        if not path.exists():
            return {}, None
        document = read_json(path, FORMAT)
        version = _version(path, document, profile)
        if not profile.admits(version):
            return {}, None
        try:
            entries = document["cases"].items()
            return {case_id: _variation(path, entry) for case_id, entry in entries}, version
        except (KeyError, TypeError, AttributeError):
            raise LoopcheckError(f"{path} is damaged: its cases are malformed") from None

    def write_variations(
        self, profile: Profile, variations: dict[str, Variation], version: ProfileInfo
    ) -> None:
        entries = {case_id: _stored_variation(each) for case_id, each in variations.items()}
        write_table(self.profile_path(profile), _head(version), entries)

    def expectations(self, cases: Sequence[Case], profile: Profile) -> Expectations:
        """What the profile's Node does with each case. A missing or stale recording is an error."""
        expected = Expectations(ProfileInfo(profile.name, profile.node, profile.uv, profile.os))
        for case in cases:
            if recording := self.read(case):
                expected.traces[case.id], expected.version = recording
        stale = [case.id for case in cases if case.id not in expected.traces]
        if stale:
            raise self._stale_error(stale, self.path(stale[0]).exists(), "")
        if not profile.normative:
            self._vary(expected, cases, profile)
        return expected

    def _vary(self, expected: Expectations, cases: Sequence[Case], profile: Profile) -> None:
        variations, version = self.read_variations(profile)
        expected.version = version or ProfileInfo(
            profile.name, profile.node, profile.uv, profile.os
        )
        stale = []
        for case in cases:
            variation = variations.get(case.id)
            if variation is None or variation.key != variation_key(case, expected.traces[case.id]):
                stale.append(case.id)
            elif variation.left_out:
                del expected.traces[case.id]
                expected.left_out[case.id] = variation.left_out
            elif variation.trace:
                expected.traces[case.id] = variation.trace
        if stale:
            raise self._stale_error(stale, stale[0] in variations, f" --profile {profile.name}")

    def _stale_error(self, ids: Sequence[str], exists: bool, option: str) -> LoopcheckError:
        problem = (
            f"the recording of {ids[0]} is stale: the case or the profile has changed since"
            if exists
            else f"{ids[0]} has no recording"
        )
        others = f" ({len(ids) - 1} more are stale or missing)" if len(ids) > 1 else ""
        record = f"{shlex.quote(layout.command_name())} record{self._option}{option}"
        return LoopcheckError(f"{problem}{others}. Run: {record}")


def _head(version: ProfileInfo) -> dict[str, object]:
    return {"format": FORMAT, "node": version.node, "uv": version.uv, "os": version.os}


def _version(path: Path, document: dict[str, Any], profile: Profile) -> ProfileInfo:
    try:
        return ProfileInfo(profile.name, document["node"], document["uv"], document["os"])
    except KeyError as error:
        raise LoopcheckError(f"{path} is damaged: it has no {error}") from None


def _stored(trace: Trace) -> dict[str, object]:
    return {"status": trace.status, "trace": trace.lines}


def _trace(path: Path, entry: dict[str, Any]) -> Trace:
    lines, status = entry.get("trace"), entry.get("status")
    if not (isinstance(lines, list) and lines and all(isinstance(line, str) for line in lines)):
        raise LoopcheckError(f"{path} is damaged: a trace is not a list of lines")
    if not isinstance(status, int):
        raise LoopcheckError(f"{path} is damaged: a status is not a number")
    return Trace(tuple(lines), status)


def _stored_variation(variation: Variation) -> object:
    if variation.trace:
        return {"key": variation.key} | _stored(variation.trace)
    return (
        variation.key if variation.same else {"key": variation.key, "left_out": variation.left_out}
    )


def _variation(path: Path, entry: Any) -> Variation:
    if isinstance(entry, str):
        return Variation(entry)
    if "left_out" in entry:
        return Variation(entry["key"], left_out=entry["left_out"])
    return Variation(entry["key"], _trace(path, entry))
