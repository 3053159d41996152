"""Mechanical changes to refloop and to Node's scheduling layer.

The source is formatted by clang-format, so an operator has spaces around it and a template's
bracket has none, and a line is enough to work on.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from loopcheck import layout
from loopcheck.faults.catalog import DATA
from loopcheck.files import read_text, read_toml

_NOT_CODE = re.compile(r'//.*|/\*.*?\*/|"(?:\\.|[^"\\])*"|^\s*#.*|\b\w*assert\(.*')
_RULE = re.compile(r"\b[A-Z]+-\d+\b")
_LINES_UNDER_A_COMMENT = 12
_CONDITION = re.compile(r"\b(?:if|while) \(")
# A call, an assignment, a step or a jump that ends its line. A declaration has two words in front.
_STATEMENT = re.compile(
    r"(?:(?:\+\+|--)\w+|return|break|continue|(?!return\b)[\w:.>*\[\]()-]+ [-+|&]?= .*"
    r"|(?!return\b)[\w:.>\[\]-]+\(.*\));$"
)

type Span = tuple[int, int, str]  # Where in a line, and what goes there.


@dataclass(frozen=True, slots=True)
class Mutant:
    id: str  # It stays the same when other lines change.
    file: str
    line: int
    operator: str
    original: str
    mutated: str
    rules: tuple[str, ...]  # Those that the comments just above it cite, nearest first.

    def planted(self) -> str:
        lines = read_text(layout.ROOT / self.file).split("\n")
        lines[self.line - 1] = self.mutated
        return "\n".join(lines)


def _closing(code: str, opening: int) -> int | None:
    depth = 0
    for place in range(opening, len(code)):
        depth += {"(": 1, ")": -1}.get(code[place], 0)
        if depth == 0:
            return place
    return None


def _negations(code: str) -> Iterator[Span]:
    for match in _CONDITION.finditer(code):
        if end := _closing(code, match.end() - 1):
            yield match.end(), end, f"!({code[match.end() : end]})"


def _dropped_statements(code: str) -> Iterator[Span]:
    start = len(code) - len(code.lstrip())
    if head := re.match(r"\s*(?:if|while|for) \(", code):
        start = (_closing(code, head.end() - 1) or len(code)) + 2
    statement = code[start:].rstrip()
    if start > 0 and _STATEMENT.match(statement) and statement.count("(") == statement.count(")"):
        yield start, start + len(statement), "{}"


def _swaps(table: Mapping[str, str], around: str = r"(?<= )({})(?= |$)") -> "Operator":
    pattern = re.compile(around.format("|".join(map(re.escape, table))))
    return lambda code: ((*match.span(), table[match[0]]) for match in pattern.finditer(code))


def _moved_numbers(code: str) -> Iterator[Span]:
    for match in re.finditer(r"(?<![\w.'])\d+(?:'\d+)*(?![\w.'])", code):
        yield *match.span(), str(int(match[0].replace("'", "")) + 1)


type Operator = Callable[[str], Iterator[Span]]

OPERATORS: dict[str, Operator] = {
    "negated condition": _negations,
    "negated comparison": _swaps({"==": "!=", "!=": "=="}),
    "moved bound": _swaps({"<": "<=", "<=": "<", ">": ">=", ">=": ">"}),
    "swapped logic": _swaps({"&&": "||", "||": "&&"}),
    "swapped sign": _swaps({"+": "-", "-": "+", "+=": "-=", "-=": "+="}),
    "flipped flag": _swaps({"true": "false", "false": "true"}, r"\b({})\b"),
    "moved number": _moved_numbers,
    "dropped statement": _dropped_statements,
}


def mutants_of(file: str, text: str) -> Iterator[Mutant]:
    lines = text.split("\n")
    seen: Counter[str] = Counter()
    for index, line in enumerate(lines):
        code = _NOT_CODE.sub(lambda match: " " * len(match[0]), line)
        above = lines[max(index - _LINES_UNDER_A_COMMENT, 0) : index + 1]
        rules = tuple(_RULE.findall("\n".join(reversed(above))))
        for operator, spans in OPERATORS.items():
            for start, end, replacement in spans(code):
                mutated = (line[:start] + replacement + line[end:]).strip()
                change = f"{line.strip()}\n{mutated}"
                seen[change] += 1
                name = f"{file.removeprefix('impl/')}:{digest(f'{change}{seen[change]}')[:6]}"
                yield Mutant(name, file, index + 1, operator, line.strip(), mutated, rules)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def all_mutants(seed: int, is_built: Callable[[str], object]) -> list[Mutant]:
    """Every mutant, in the seed's order. A mutant's rank does not depend on the other mutants."""
    files = (
        str(path.relative_to(layout.ROOT))
        for folder in read_toml(DATA / "mutants.toml")["folders"]
        for path in (layout.ROOT / folder).rglob("*.[ch]pp")
    )
    found = (
        mutant
        for file in filter(is_built, files)
        for mutant in mutants_of(file, read_text(layout.ROOT / file))
    )
    return sorted(found, key=lambda mutant: digest(f"{seed} {mutant.id}"))


def survivor_reasons() -> dict[str, str]:
    """Why no case can observe a mutant, by its id."""
    groups = read_toml(DATA / "mutants.toml").get("unobservable", [])
    return {mutant: group["reason"] for group in groups for mutant in group["mutants"]}
