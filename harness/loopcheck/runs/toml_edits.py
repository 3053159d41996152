"""Editing TOML with tomlkit, which stores the comments above a table in the table before it."""

from collections import Counter
from collections.abc import MutableMapping
from difflib import SequenceMatcher
from typing import Any

from tomlkit.items import Table


def put(table: MutableMapping[str, Any], key: str, value: object) -> None:
    """A new key goes ahead of the comments that introduce the next table."""
    body = table.value.body if isinstance(table, Table) and key not in table else []
    end = len(body)
    while end and body[end - 1][0] is None:
        end -= 1
    following, body[end:] = body[end:], []
    table[key] = value
    body += following


def with_lost_comments(old_text: str, new_text: str) -> str:
    """The new text, with the lines of comment that went with a removed table put back."""
    old, new = old_text.split("\n"), new_text.split("\n")
    lost = Counter(line for line in old if line.lstrip().startswith("#")) - Counter(new)
    if not lost:
        return new_text
    lines = []
    for kind, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        lines += new[new_from:new_to]
        if kind != "equal":
            lines += [line for line in old[old_from:old_to] if line in lost]
    return "\n".join(lines).rstrip("\n") + "\n"
