"""The catalogue of rules that cases cite: `- **ID** text` lines under `##` headings."""

import re
from dataclasses import dataclass
from pathlib import Path

from loopcheck import layout
from loopcheck.files import read_text

_ENTRY = re.compile(r"^## (.+)|^- \*\*([A-Z]+-\d+)\*\* (.+(?:\n +\S.*)*)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    text: str
    section: str


def load_rules(cases_folder: Path | None = None) -> dict[str, Rule]:
    """The suite's rules, and those in rules.md of a user's folder of cases."""
    rules = {}
    for path in [layout.RULES, *([cases_folder / "rules.md"] if cases_folder else [])]:
        section = ""
        for heading, rule_id, text in _ENTRY.findall(read_text(path) if path.exists() else ""):
            if heading:
                section = heading
            else:
                rules[rule_id] = Rule(rule_id, " ".join(text.split()), section)
    return rules


def load_glossary() -> dict[str, str]:
    """The table of terms that comes before the first rule."""
    introduction = read_text(layout.RULES).partition("\n- **")[0]
    return dict(re.findall(r"(?m)^\| (.+?) \| (.+) \|$", introduction)[2:])
