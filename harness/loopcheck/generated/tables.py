"""`scripts/generate-cases`: one case for each question that a row of a table asks."""

import json
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from string import Template

from loopcheck import layout
from loopcheck.corpus.cases import Case, load_cases
from loopcheck.corpus.features import features_used
from loopcheck.files import read_toml, write_atomically
from loopcheck.javascript import definitions_used

TABLES = layout.CASES / "tables"
_ROW_FILES = ("calls.toml", "handles.toml", "streams.toml")
_MARK = "// Generated from cases/tables."

_EACH_CALL = Template("""\
$setup

const calls = {
$calls
};

(async () => {
  $start
  for (const [name, call] of Object.entries(calls)) {
    $before
    console.log(`$${name}: $${await ask(call)}`);
    $after
  }
  $end
})();""")
# With this timer a call that fails to hold the loop fails only the question about that.
_KEEP_ALIVE = {
    "start": "const keepAlive = setTimeout(() => {}, 1e6);",
    "end": "clearTimeout(keepAlive);",
}


@dataclass(frozen=True, slots=True)
class Row:
    """The tables describe these keys."""

    about: str
    ask: Sequence[str]
    when: str = ""
    rules: str = ""
    needs: Sequence[str] = ()
    setup: str = ""
    before: str = ""
    after: str = ""
    calls: Mapping[str, str] = field(default_factory=dict)
    open: str = ""
    use: str = ""
    close: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    claim: str
    code: str
    rules: str = ""
    answer: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class GeneratedCase:
    id: str
    claim: str
    rules: str
    needs: Sequence[str]
    code: str
    lines: Sequence[str]  # What the tables say that it prints. Empty for a row without calls.

    def source(self, tier: str) -> str:
        header = {"claim": self.claim, "rules": self.rules, "needs": ", ".join(self.needs)}
        lines = [f"// {key}: {value}" for key, value in {**header, "tier": tier}.items()]
        return "\n".join([*lines, _MARK, self.code])


def generated_cases() -> Iterator[GeneratedCase]:
    questions = read_toml(TABLES / "questions.toml")
    definitions = read_toml(TABLES / "definitions.toml")
    for file in _ROW_FILES:
        for name, entry in read_toml(TABLES / file).items():
            row = Row(**entry)
            for asked in row.ask:
                yield _case(name, row, Question(**questions[asked]), definitions)


def _case(name: str, row: Row, question: Question, definitions: Mapping[str, str]) -> GeneratedCase:
    values = {**asdict(row), "row": name}
    values["calls"] = "\n".join(_call(*each) for each in row.calls.items())
    values["each_call"] = _filled(_EACH_CALL, {**values, **_KEEP_ALIVE})
    values["each_call_alone"] = _filled(_EACH_CALL, {**values, "start": "", "end": ""})
    code = _filled(Template(question.code), values)
    code = with_definitions(code, definitions)
    answer = question.answers[row.when] if question.answers else question.answer
    return GeneratedCase(
        id=Template(question.id).substitute(values),
        claim=Template(question.claim).substitute(values),
        rules=question.rules or row.rules,
        needs=sorted({*features_used(code), *row.needs}),
        code=code,
        lines=[f"{call}: {answer}" for call in row.calls],
    )


def _call(name: str, code: str) -> str:
    body = f"{{\n{code}\n}}" if code.endswith(";") else code
    return f"{json.dumps(name)}: (done) => {body},"


def _filled(template: Template, values: Mapping[str, object]) -> str:
    """Leaves out each line that holds only an empty variable."""
    empty = {f"${name}" for name, value in values.items() if not value}
    lines = [line for line in template.template.split("\n") if line.strip() not in empty]
    return Template("\n".join(lines)).substitute(values)


def with_definitions(code: str, definitions: Mapping[str, str]) -> str:
    used = definitions_used(code, definitions)
    imports = [each for each in used if "require(" in each]
    return "\n\n".join(["\n".join(imports), *(each for each in used if each not in imports), code])


def is_generated(case: Case) -> bool:
    return case.code.startswith(_MARK)


def write_cases(folder: Path) -> None:
    """Replaces the generated cases. Each keeps its tier, which recording decides."""
    earlier = [case for case in load_cases() if is_generated(case)]
    tiers = {case.id: case.tier for case in earlier}
    for case in earlier:
        (folder / f"{case.id}.cjs").unlink(missing_ok=True)
    paths = []
    for generated in generated_cases():
        paths.append(folder / f"{generated.id}.cjs")
        if paths[-1].exists():
            raise FileExistsError(f"a table gives a second case the id {generated.id}")
        write_atomically(paths[-1], generated.source(tiers.get(generated.id, "stable")))
    formatter = ["biome", "format", "--write", "--vcs-enabled=false"]
    subprocess.run([*formatter, f"--config-path={layout.ROOT}", *paths], check=True)


if __name__ == "__main__":
    write_cases(layout.CASES)
