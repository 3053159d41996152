"""A run's JSON form, which docs/formats.md describes."""

import functools
import json
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import Any

from loopcheck.errors import LoopcheckError
from loopcheck.files import STORED_FILE_LIMIT, parse_document, read_json, write_atomically
from loopcheck.runs.results import Run
from loopcheck.runs.scores import all_scores
from loopcheck.runs.symptoms import classify

FORMAT = 1


def write_run(path: Path, run: Run) -> None:
    """Writes a line for each result, so that the file is small and changes read well."""
    head = {"format": FORMAT, "kind": "run", **_stated(run), "scores": all_scores(run)}
    del head["results"]
    encode = json.JSONEncoder(default=_stated, separators=(",", ":")).encode
    lines = [f"{encode(key)}:{encode(value)}," for key, value in head.items()]
    results = ",\n".join(map(encode, run.results))
    text = "\n".join(["{", *lines, '"results":[', results, "]}", ""])
    if len(text) > STORED_FILE_LIMIT:
        raise LoopcheckError(f"cannot write {path}: the results are too large; use --shard")
    write_atomically(path, text)


def read_run(path: Path) -> Run:
    return parse_run(path, read_json(path, FORMAT))


def parse_run(path: Path, document: dict[str, Any]) -> Run:
    run = parse_document(path, document, "run", Run)
    if unknown := {result.target for result in run.results} - {info.name for info in run.targets}:
        raise LoopcheckError(f"{path} is damaged: it does not describe the target {min(unknown)}")
    # Release 0.1.0 stored neither of these.
    for result in run.results:
        if result.failed and not result.group:
            classify(result)
        if result.failed and not result.ways:
            result.ways = [result.cause or ("hang" if result.status is None else "crash")]
    return run


@functools.cache
def _defaults(kind: type) -> dict[str, object]:
    assert is_dataclass(kind)
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(kind)
    }


def _stated(value: Any) -> dict[str, Any]:
    """A dataclass's fields, but for those that have their default."""
    kind: type = type(value)
    pairs = ((name, getattr(value, name), default) for name, default in _defaults(kind).items())
    return {name: content for name, content, default in pairs if content != default}
