"""Putting together the JavaScript of generated cases and programs."""

import re
from collections.abc import Mapping

# Comments, strings without placeholders, and the names of members use no definition.
_NO_USE = re.compile(r"//.*|'[^'\n]*'|\"[^\"\n]*\"|(?<!\.)\.\w+")


def definitions_used(code: str, definitions: Mapping[str, str]) -> list[str]:
    """The definitions of the names that the code uses. One may use only those ahead of it."""
    used: list[str] = []
    names = names_in(code)
    for name, definition in reversed(list(definitions.items())):
        if name in names:
            used.insert(0, definition)
            names |= names_in(definition)
    return used


def names_in(code: str) -> set[str]:
    """The words of the code that can be variables."""
    return set(re.findall(r"\w+", _NO_USE.sub(" ", code.replace("://", ""))))
