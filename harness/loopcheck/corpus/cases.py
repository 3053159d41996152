"""Cases: finding their files and reading their headers."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Literal, NoReturn

from loopcheck import layout
from loopcheck.corpus.citations import citation_url
from loopcheck.corpus.features import derived_features, features
from loopcheck.corpus.rules import load_rules
from loopcheck.errors import LoopcheckError
from loopcheck.files import MIB, read_text
from loopcheck.processes.process import Script

Tier = Literal["documented", "contract", "stable", "quirk"]
TIERS: tuple[Tier, ...] = ("documented", "contract", "stable", "quirk")
CASE_SIZE_LIMIT = MIB
SUFFIXES = (".cjs", ".mjs")

_SINGLE_KEYS = ("claim", "rules", "needs", "tier", "shape", "events")
_REPEATABLE_KEYS = ("cites", "env", "before")
_KEYS = _SINGLE_KEYS + _REPEATABLE_KEYS
_HEADER_LINE = re.compile(r"// ?([a-z]+):(.*)")
# A key with stray spaces or capitals would otherwise pass for a comment, and do nothing.
_LOOSE_HEADER_LINE = re.compile(rf"\s*//\s*({'|'.join(_KEYS)})\s*:(.*)", re.IGNORECASE)
_REACHES_LOOP = re.compile(r"set(?:Timeout|Interval)|AbortSignal\.timeout|beforeExit")


@dataclass(frozen=True)
class Case:
    id: str
    path: Path
    source: str  # The whole file, with LF line ends and no BOM.
    code: str  # What follows the header.
    claim: str
    rules: tuple[str, ...]
    tier: Tier
    declared_needs: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    events: tuple[str, ...] = ()  # Only a partial case has these.
    before: tuple[tuple[str, ...], ...] = ()
    cites: tuple[str, ...] = ()  # The sections that promise the claim; see citation_url.
    shape: bool = False  # Whether it is about an API's shape, rather than order or liveness.

    @property
    def script(self) -> Script:
        return Script(self.path.name, self.source)

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The features that its header names, and those that follow from its code."""
        return tuple(dict.fromkeys([*self.declared_needs, *derived_features(self.code, self.env)]))

    @cached_property
    def hash(self) -> str:
        """Covers all that decides the trace, and so none of the keys that only label a case."""
        parts = [self.path.suffix, self.code, sorted(self.env.items()), self.events, self.before]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]

    @property
    def may_use_loop(self) -> bool:
        """A guess from its code. corpus.loop_dependence has the measurement."""
        return any(features()[need].loop for need in self.needs) or bool(
            _REACHES_LOOP.search(self.code)
        )


def topic_of(case_id: str) -> str:
    return case_id.partition("/")[0] if "/" in case_id else "(top)"


def matches(case_id: str, filters: Sequence[str]) -> bool:
    """Whether a glob matches the id or a folder that holds it. No filter matches everything."""
    return not filters or any(
        case_id == glob
        or fnmatchcase(case_id, glob)
        or fnmatchcase(case_id, f"{glob.rstrip('/')}/*")
        for glob in filters
    )


def load_cases(folder: Path | None = None, filters: Sequence[str] = ()) -> list[Case]:
    """The cases in a folder, the suite's own by default, that match the filters, in id order."""
    if folder is not None and not folder.is_dir():
        raise LoopcheckError(f"{folder} is not a folder of cases")
    rules = load_rules(folder)
    cases: dict[str, Case] = {}
    for case_id, path in _case_files(folder or layout.CASES, filters):
        if path.suffix not in SUFFIXES:
            raise LoopcheckError(f"{path}: a case is named .cjs or .mjs, so that its kind is plain")
        if case_id in cases:
            raise LoopcheckError(f"{cases[case_id].path} and {path} have the same id, {case_id}")
        case = cases[case_id] = parse_case(case_id, path, read_text(path, CASE_SIZE_LIMIT))
        if rules and (unknown := [rule for rule in case.rules if rule not in rules]):
            raise LoopcheckError(
                f"{path}: malformed header: unknown rule {unknown[0]}; see `loopcheck list rules`"
            )
    return [cases[case_id] for case_id in sorted(cases)]


def _case_files(root: Path, filters: Sequence[str]) -> Iterator[tuple[str, Path]]:
    def refuse(error: OSError) -> NoReturn:
        raise LoopcheckError(f"cannot read {error.filename}: {error.strerror}")

    for here, subfolders, names in root.walk(on_error=refuse, follow_symlinks=True):
        outer = here.relative_to(root).parents
        if here.is_symlink() and any(here.samefile(root / each) for each in outer):
            raise LoopcheckError(f"{here} links to a folder that holds it")
        subfolders[:] = [name for name in subfolders if name[0] != "." and name != "node_modules"]
        prefix = "".join(f"{part}/" for part in here.relative_to(root).parts)
        for name in names:
            is_script = name.endswith((*SUFFIXES, ".js")) and name[0] != "."
            if is_script and matches(case_id := prefix + name.rpartition(".")[0], filters):
                yield case_id, here / name


def parse_case(case_id: str, path: Path, source: str) -> Case:
    try:
        header, code = _split_header(source)
        return _build_case(case_id, path, source, header, code)
    except ValueError as error:
        raise LoopcheckError(f"{path}: malformed header: {error}") from None


def header_environment(script: Path, source: str) -> Mapping[str, str]:
    """The variables that a script asks for, if it happens to be a case."""
    try:
        return parse_case("", script, source).env
    except LoopcheckError:
        return {}


def _split_header(source: str) -> tuple[dict[str, list[str]], str]:
    lines = source.lstrip().split("\n")
    header: dict[str, list[str]] = {}
    length = 0
    for line in lines:
        if not (match := _LOOSE_HEADER_LINE.match(line) or _HEADER_LINE.match(line)):
            break
        key, value = match[1].lower(), match[2].strip()
        if key not in _KEYS:
            raise ValueError(f"unknown key '{key}'; the keys are {', '.join(_KEYS)}")
        if key in header and key in _SINGLE_KEYS:
            raise ValueError(f"'{key}' is given twice")
        header.setdefault(key, []).append(value)
        length += 1
    for line in lines[length:]:
        if line.strip() and not line.startswith("//"):
            break
        if (match := _HEADER_LINE.match(line)) and match[1] in _KEYS:
            raise ValueError(f"'{match[1]}' is cut off from the header by the line before it")
    return header, "\n".join(lines[length:]).strip()


def _items(text: str, separator: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(separator))))


def _build_case(
    case_id: str, path: Path, source: str, header: dict[str, list[str]], code: str
) -> Case:
    single = {key: values[0] for key, values in header.items()}
    for key in ("claim", "rules", "tier"):
        if not single.get(key):
            raise ValueError(f"there is no '// {key}: ...' line at the top")
    tier = single["tier"]
    if tier not in TIERS:
        raise ValueError(f"unknown tier '{tier}'; the tiers are {', '.join(TIERS)}")
    needs = _items(single.get("needs", ""), ",")
    for need in needs:
        if need not in features():
            raise ValueError(f"unknown feature '{need}'; the features are {', '.join(features())}")
    cites = tuple(item for line in header.get("cites", []) for item in _items(line, ","))
    for citation in cites:
        citation_url(citation)
    if (shape := single.get("shape", "no")) not in ("yes", "no"):
        raise ValueError(f"'shape' is yes or no, not '{shape}'")
    events = _items(single.get("events", ""), "|")
    before = tuple(_items(chain, "<") for chain in header.get("before", []))
    _check_constraints(events, before)
    return Case(
        case_id,
        path,
        source,
        code,
        claim=single["claim"],
        rules=() if single["rules"] == "none" else _items(single["rules"], ","),
        tier=tier,
        declared_needs=needs,
        env=dict(map(_variable, header.get("env", []))),
        events=events,
        before=before,
        cites=cites,
        shape=shape == "yes",
    )


def _variable(setting: str) -> tuple[str, str]:
    if not (match := re.fullmatch(r"([A-Za-z_]\w*)=([^\0]*)", setting)):
        raise ValueError(f"'env: {setting}' is not NAME=value")
    return match[1], match[2]


def _check_constraints(events: Sequence[str], before: Sequence[Sequence[str]]) -> None:
    if bool(events) != bool(before):
        raise ValueError("a partial case has both 'events' and 'before'")
    if len(set(events)) != len(events):
        raise ValueError("an event is listed twice")
    for chain in before:
        if len(chain) < 2:
            raise ValueError("'before' needs two events or more, as in 'a < b'")
        for event in chain:
            if event not in events:
                raise ValueError(f"'before' names '{event}', which is not in 'events'")
