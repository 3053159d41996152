"""Markdown in which a subject's text stays text."""

import re
from collections.abc import Sequence

from loopcheck.terminal import printable


def markdown_text(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~$@#!]|\b_|_\b", r"\\\g<0>", " ".join(printable(text).split()))


def markdown_table(rows: Sequence[Sequence[str]], text_columns: int = 1) -> str:
    """The counterpart of terminal.table."""
    heading, *body = ([markdown_text(cell) for cell in row] for row in rows)
    alignment = ["---" if index < text_columns else "--:" for index in range(len(heading))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, alignment, *body))


def markdown_block(lines: Sequence[str], language: str = "") -> str:
    text = printable("\n".join(lines))
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall(r"`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
