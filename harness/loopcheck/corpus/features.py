"""The features that a case may need, from data/features.toml."""

import functools
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from loopcheck import layout
from loopcheck.files import read_toml

_MODULE = r"(?:require\(|import\(|from )'(?:node:)?"
_COMMENT = re.compile(r"(?:^|\s)//.*")
_HANDLE_METHOD = re.compile(r"\.(ref|unref|hasRef)\(")
_LOG_TEXT = re.compile(r"(?<=console\.log\()\s*'[^'\n]*'")


@dataclass(frozen=True, slots=True)
class Feature:
    about: str
    pattern: str
    facilities: Sequence[str] = ()
    loop: bool = False
    runtime_only: bool = False
    system: str = ""
    derived: bool = False


@functools.cache
def features() -> dict[str, Feature]:
    entries = read_toml(layout.DATA / "features.toml")
    return {name: Feature(**entry) for name, entry in entries.items()}


def features_beyond(facilities: Collection[str]) -> set[str]:
    """The features that loopjs cannot offer on an adapter with only these facilities."""
    return {
        name
        for name, feature in features().items()
        if feature.runtime_only
        or any(facility not in facilities for facility in feature.facilities)
    }


def derived_features(code: str, variables: Iterable[str]) -> list[str]:
    """What a case needs without having to say so, given its code and the variables that it sets."""
    names = (name for name, feature in features().items() if feature.derived)
    return _found(names, "\n".join([_stripped(code), *(f"env {name}" for name in variables)]))


def features_used(code: str) -> set[str]:
    """The features that the code plainly uses and a header must name. It may use more."""
    code = _stripped(code)
    used = set(_found((name for name, each in features().items() if not each.derived), code))
    # Every handle has these methods, so without another kind of handle they are a timer's.
    has_handles = any(features()[name].facilities or features()[name].runtime_only for name in used)
    if _HANDLE_METHOD.search(code) and not has_handles:
        used.add("timer-objects")
    return used


def _stripped(code: str) -> str:
    return _LOG_TEXT.sub("", _COMMENT.sub("", code.replace('"', "'")))


def _found(names: Iterable[str], code: str) -> list[str]:
    return [name for name in names if _pattern_of(name).search(code)]


@functools.cache
def _pattern_of(name: str) -> re.Pattern[str]:
    return re.compile(features()[name].pattern.replace("<module>", _MODULE))
