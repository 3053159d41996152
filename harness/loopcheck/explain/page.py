"""A story as one HTML file that needs nothing else."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import jinja2

from loopcheck.errors import LoopcheckError
from loopcheck.explain.events import package_suffix
from loopcheck.explain.story import Source, Step, Story
from loopcheck.files import MIB, read_text
from loopcheck.terminal import printable

STEP_LIMIT = 20_000
_FOLDER = Path(__file__).parent


def _shown_steps(story: Story) -> list[Step]:
    """Those of the callbacks that the table shows."""
    hidden = {callback.source for callback in story.callbacks if callback.number is None} - {None}
    return [
        step
        for step in story.steps
        if step.source not in hidden and (step.callback is None or step.callback.number)
    ]


def _merged(steps: Sequence[Step]) -> Iterator[tuple[Step, bool]]:
    """Each step, and whether it is a callback's start that takes its source off a queue."""
    for index, step in enumerate(steps):
        before, after = steps[max(index - 1, 0)], steps[min(index + 1, len(steps) - 1)]
        if not (step.kind == "dequeue" and after.kind == "begin" and after.source is step.source):
            yield step, before.kind == "dequeue" and before.source is step.source


def _files(paths: Sequence[str]) -> list[dict[str, object]]:
    files: list[dict[str, object]] = []
    for path in paths:
        text = ""
        with suppress(LoopcheckError):  # The script may have made the file, and removed it.
            text = read_text(Path(path), MIB)
        lines = printable(text).removesuffix("\n").split("\n")
        files.append(
            {
                "name": printable(Path(path).name),
                "package": printable(package_suffix(path)),
                "lines": lines,
            }
        )
    return files


def _document(shown: Sequence[Step], script: Path) -> dict[str, object]:
    paths = {str(script.resolve()): 0}
    numbers: dict[Source, int] = {}
    steps = []
    for step, dequeues in _merged(shown):
        source = step.source
        frames = [
            [printable(frame.function), paths.setdefault(frame.path, len(paths)), frame.line]
            for frame in step.frames
        ]
        place = source.place if source else None
        number = f"#{step.callback.number} " if step.callback else ""
        steps.append(
            {
                "kind": step.kind,
                "turn": step.turn,
                "phase": step.phase,
                "text": printable(number + step.text),
                "frames": frames,
                "source": numbers.setdefault(source, len(numbers)) if source else None,
                "origin": [paths.setdefault(place.path, len(paths)), place.line] if place else None,
                "referenced": step.referenced,
                "deadline": step.deadline_ms,
                "dequeues": dequeues and step.kind == "begin",
            }
        )
    sources = [{"queue": source.queue, "name": printable(str(source))} for source in numbers]
    return {"steps": steps, "sources": sources, "files": _files(list(paths))}


def render_page(
    story: Story, script: Path, host: str, ending: Sequence[str], notes: Sequence[str]
) -> str:
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(_FOLDER), autoescape=True)
    steps = _shown_steps(story)
    cut = len(steps) > STEP_LIMIT
    return environment.get_template("page.html").render(
        script=printable(script.name),
        host=printable(host),
        notes=map(printable, notes),
        ending=printable("\n".join(ending)),
        notice=f"Only the first {STEP_LIMIT:,} changes of this run are here." if cut else "",
        document=_document(steps[:STEP_LIMIT], script),
        style=(_FOLDER / "page.css").read_text(encoding="utf-8"),
        code=(_FOLDER / "page.js").read_text(encoding="utf-8"),
    )
