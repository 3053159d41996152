"""Editing the text of a file of known failures, so that its comments and layout stay."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import replace
from typing import Any

import tomlkit
import tomlkit.items

from loopcheck.runs.known import FORMAT, Entry, Key, KnownFailures

_NEW_FILE = f"""\
# Known failures for `loopcheck run --expect`. Give each its reason.
format = {FORMAT}

[failures]
"""
_COMMENT_OR_ITEM = re.compile(r"""#.*|(\n[ \t]*)?("(?:[^"\\]|\\.)*"|'[^']*')\s*?(?:,|(?=\s*\]))""")

type Table = MutableMapping[str, Any]


def rewritten(text: str, old: KnownFailures, new: KnownFailures) -> str:
    text = text if text.strip() else _NEW_FILE
    document = tomlkit.parse(text)
    if "format" in document:
        document["format"] = FORMAT
    homeless = {key: entry for key, entry in new.entries.items() if key not in old.entries}
    tables: dict[tuple[str | None, str], list[Key]] = defaultdict(list)
    for key, entry in old.entries.items():
        tables[key[0], entry.group or key[1]].append(key)
    sections = {target: _section(document, target) for target in {target for target, _ in tables}}
    taken = set(tables)
    for (target, name), keys in tables.items():
        if any(new.entries.get(key) != old.entries[key] for key in keys):
            members = {key: new.entries.get(key) for key in keys}
            homeless |= _edit_table(sections[target], name, members)
    document.pop("supports", None)
    kept = _with_lost_comments(text, tomlkit.dumps(document))
    parts = [kept, *_new_tables(homeless, taken), _supports(new)]
    return "\n\n".join(part.strip("\n") for part in parts) + "\n"


def _section(document: Any, target: str | None) -> Table:
    section: Table = document["failures"] if target is None else document["targets"][target]
    return section


def _fields(entry: Entry) -> dict[str, object]:
    return {
        "reason": entry.reason,
        "fails": entry.fails[0] if len(entry.fails) == 1 else list(entry.fails),
        "varies": entry.varies,
        "usually_passes": entry.usually_passes,
    }


def _edit_table(section: Table, name: str, members: dict[Key, Entry | None]) -> dict[Key, Entry]:
    """The table takes the commonest entry of its members. Returns those that have to move out."""
    votes = Counter(entry for entry in members.values() if entry)
    if not votes:
        del section[name]
        return {}
    [(entry, _)] = votes.most_common(1)
    if isinstance(table := section[name], str):
        inline = tomlkit.inline_table()
        inline.update({key: value for key, value in _fields(entry).items() if value})
        section[name] = inline
        return {}
    for key, value in _fields(entry).items():
        if value and table.get(key) != value:
            _put(table, key, value)
        elif not value and key in table:
            del table[key]
    if leaving := {case_id for (_, case_id), each in members.items() if each != entry}:
        table["cases"] = tomlkit.array(_without(table["cases"].as_string(), leaving))
    return {key: each for key, each in members.items() if each and each != entry}


def _put(table: Any, key: str, value: object) -> None:
    """tomlkit keeps the comments above the next table in this one. A new key goes ahead of them."""
    body = table.value.body if isinstance(table, tomlkit.items.Table) and key not in table else []
    end = len(body)
    while end and body[end - 1][0] is None:
        end -= 1
    following, body[end:] = body[end:], []
    table[key] = value
    body += following


def _without(array: str, items: set[str]) -> str:
    """tomlkit would take time in proportion to the whole array for each item."""

    def kept(match: re.Match[str]) -> str:
        if not match[2] or tomlkit.value(match[2]).unwrap() not in items:
            return match[0]
        return "" if array.startswith(("\n", "]"), match.end()) else match[1] or ""

    return _COMMENT_OR_ITEM.sub(kept, array)


def _new_tables(entries: dict[Key, Entry], taken: set[tuple[str | None, str]]) -> Iterator[str]:
    groups: dict[tuple[str | None, Entry], list[str]] = defaultdict(list)
    for (target, case_id), entry in entries.items():
        groups[target, replace(entry, group=entry.group or case_id)].append(case_id)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: itertools.count(2))
    for (target, entry), case_ids in sorted(groups.items(), key=lambda group: -len(group[1])):
        name = entry.group
        while (target, name) in taken:
            name = f"{entry.group}-{next(numbers[entry.group])}"
        taken.add((target, name))
        path = ["failures", name] if target is None else ["targets", target, name]
        fields = {key: value for key, value in _fields(entry).items() if value}
        cases = "".join(f"  {tomlkit.string(each).as_string()},\n" for each in sorted(case_ids))
        yield f"[{tomlkit.key(path).as_string()}]\n{tomlkit.dumps(fields)}cases = [\n{cases}]"


def _supports(known: KnownFailures) -> str:
    return tomlkit.dumps({"supports": known.supports})


def _with_lost_comments(old_text: str, new_text: str) -> str:
    """Puts back the lines of comment that went with a removed table, above the next that stayed."""
    old, new = old_text.split("\n"), new_text.split("\n")
    lost = Counter(line for line in old if line.lstrip().startswith("#")) - Counter(new)
    headings = {line for line in new if line.startswith("[")}
    above: dict[str, Sequence[str]] = {}
    waiting: list[str] = []
    for line in old:
        if lost[line] > 0:
            lost[line] -= 1
            waiting.append(line)
        elif line in headings:
            above[line], waiting = waiting, []
    return "\n".join([*(each for line in new for each in (*above.pop(line, ()), line)), *waiting])
