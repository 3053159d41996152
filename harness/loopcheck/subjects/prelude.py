"""Code that runs ahead of each script, to give a host the globals that it lacks."""

import re
from pathlib import Path

from loopcheck.files import MIB, read_script, read_text
from loopcheck.processes.process import Script

_COMMENTS = r"(?:\s|//[^\n]*|/\*.*?\*/)*+"
# What has its meaning only at the top of a file.
_DIRECTIVES = re.compile(rf"""(?:#![^\n]*)?(?:{_COMMENTS}["']use strict["'];?)?""", re.DOTALL)
_IMPORTS = re.compile(rf"""(?:{_COMMENTS}import\b[\w\s{{}},*$]*["'][^"'\n]+["'];?)*""", re.DOTALL)


def _split(start: re.Pattern[str], text: str) -> tuple[str, str]:
    end = match.end() if (match := start.match(text)) else 0
    return text[:end], text[end:]


def read_prelude(path: Path) -> str:
    """In a block, so that its own names cannot clash with a case's."""
    _, code = _split(_DIRECTIVES, read_text(path, MIB))
    imports, code = _split(_IMPORTS, code)
    return f"{imports}\n{{\n{code}\n}}\n"


def with_prelude(script: Script | Path, prelude: str) -> Script:
    if isinstance(script, Path):
        script = Script(script.name, read_script(script))
    directives, code = _split(_DIRECTIVES, script.text)
    return Script(script.name, f"{directives}{prelude}{code}")
