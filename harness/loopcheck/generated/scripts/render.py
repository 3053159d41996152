"""Writing a program as readable JavaScript, with the spins that make its timers deterministic."""

from collections import Counter
from collections.abc import Sequence
from string import Template

from loopcheck.generated.scripts.program import Program, Step, suspends, walk
from loopcheck.generated.scripts.vocabulary import DIRECT, HELPERS, LOG, MODULES
from loopcheck.javascript import definitions_used, names_in
from loopcheck.processes.process import Script

_LONGEST_INLINE_BODY = 60


def render(program: Program) -> Script:
    writer = _Writer(program)
    code = "\n".join(writer.lines())
    if writer.variables:
        code = f"let {', '.join(writer.variables.values())};\n{code}"
    code = "\n".join([*definitions_used(code, HELPERS), code])
    loading = "import {} from '{}';\n" if program.is_module else "const {} = require('{}');\n"
    imports = [loading.format(*each) for each in MODULES.items() if each[0] in names_in(code)]
    return Script(f"program.{'mjs' if program.is_module else 'cjs'}", f"{''.join(imports)}{code}\n")


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]


class _Writer:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._steps = {step.number: step for step in walk(program.steps)}
        self._labels: Counter[str] = Counter()
        self._shows_store = any(step.kind.area == "async-context" for step in self._steps.values())
        used = {step.handle for step in self._steps.values() if step.kind.uses}
        makers = [
            step
            for step in self._steps.values()
            if step.number in used or (step.kind.makes and "$handle" in step.kind.template)
        ]
        self.variables = {
            step.number: f"{step.kind.makes}{place}" for place, step in enumerate(makers, 1)
        }

    def lines(self) -> list[str]:
        scenes = [step for step in self._program.steps if step.kind.role == "scene"]
        lines = self._block([step for step in self._program.steps if step not in scenes], "")
        opening = self._opening(scenes[0]) if scenes else []
        later = [self._later(scene) for scene in scenes[1:]]
        # These come first, since the opening scene may throw or wait.
        if len(later) == 1:
            lines += f"process.once('beforeExit', {later[0]});".split("\n")
        elif later:
            entries = "\n".join(f"{scene}," for scene in later).split("\n")
            lines += ["const scenes = [", *_indented(entries), "];"]
            lines.append("process.on('beforeExit', () => scenes.shift()?.());")
        return lines + opening

    def _opening(self, scene: Step) -> list[str]:
        if scene.name != DIRECT:
            return self._statement(scene, "")
        if suspends(scene.body) and not self._program.is_module:
            return f"({self._callback(scene.body, 'script')})();".split("\n")
        return self._block(scene.body, "script")

    def _later(self, scene: Step) -> str:
        return self._callback(scene.body if scene.name == DIRECT else [scene], "beforeExit")

    def _callback(self, body: Sequence[Step], label: str) -> str:
        arrow = "async () =>" if suspends(body) else "() =>"
        lines = self._block(body, label)
        if not lines:
            return f"{arrow} {{}}"
        if len(lines) == 1 and lines[0].startswith("console.log"):
            return f"{arrow} {lines[0].removesuffix(';')}"
        if len(lines) == 1 and len(lines[0]) <= _LONGEST_INLINE_BODY:
            return f"{arrow} {{ {lines[0]} }}"
        return "\n".join([f"{arrow} {{", *_indented(lines), "}"])

    def _block(self, steps: Sequence[Step], label: str) -> list[str]:
        """The statements, with a spin before control can leave or a shorter timer is started.

        Every timer is then overdue when the loop next looks, and deadlines follow starting order.
        """
        lines = []
        owed_ms = 0
        for step in steps:
            wait_ms = self._wait_ms(step)
            leaves = step.kind.role in ("suspend", "final") or step.kind.inline
            if owed_ms and (leaves or 0 < wait_ms < owed_ms):
                lines.append(f"spin({owed_ms});")
                owed_ms = 0
            lines += self._statement(step, label)
            owed_ms = max(owed_ms, wait_ms)
        return [*lines, f"spin({owed_ms});"] if owed_ms else lines

    def _wait_ms(self, step: Step) -> int:
        if step.kind.role != "arm":
            return 0
        timer = self._steps[step.handle] if step.kind.uses else step
        return max(timer.delay_ms, 1) if "$delay" in timer.kind.template else 1

    def _statement(self, step: Step, label: str) -> list[str]:
        template = step.kind.template
        if step.name == LOG and self._shows_store:
            template = "console.log('$label', storage.getStore());"
        variable = self.variables.get(step.handle if step.kind.uses else step.number)
        if variable and "$handle" not in template:
            template = f"$handle = {template}"
        if "$label" in template:
            self._labels[label] += 1
        text = Template(template).substitute(
            label=f"{label} {self._labels[label]}",
            handle=variable,
            number=step.number,
            delay=step.delay_ms,
            rounds=step.rounds,
            callback=self._callback(step.body, step.kind.label) if step.kind.has_body else "",
        )
        return text.split("\n")
