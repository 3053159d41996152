"""`loopcheck list`."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Literal

import typer

from loopcheck import layout, options
from loopcheck.corpus.cases import Case, load_cases, topic_of
from loopcheck.corpus.features import features
from loopcheck.corpus.native import PREFIX, NativeCase, load_native_cases
from loopcheck.corpus.rules import load_rules
from loopcheck.oracle.profiles import describe, find_profile, profiles
from loopcheck.oracle.reference import Reference
from loopcheck.oracle.systems import unfit_cases
from loopcheck.runs.plan import no_case_error
from loopcheck.subjects.targets import target_entries
from loopcheck.terminal import count, note, say, table

Part = Literal["cases", "rules", "targets", "features", "profiles"]


def list_suite(
    part: Annotated[
        Part | None,
        typer.Argument(metavar="[PART]", help="What to list. Default: cases, rules and targets."),
    ] = None,
    filters: options.Filters = None,
    folder: options.CasesFolder = None,
    profile_name: Annotated[
        str | None,
        typer.Option(
            "--profile", metavar="NAME", help="List the cases on which this Node differs."
        ),
    ] = None,
) -> None:
    """Show the cases, rules, targets, features or profiles."""
    cases: list[Case | NativeCase] = []
    if part != "targets":
        cases += load_cases(folder, filters or ())
        if part in (None, "cases", "rules") and folder is None and profile_name is None:
            cases += _native_cases(filters or ())
        if not cases:
            raise no_case_error(folder, filters or ())
    if profile_name is not None:
        say(_variations(cases, folder, profile_name))
        return
    whole = not filters and folder is None
    sections: dict[str, Callable[[], str]] = {
        "cases": lambda: _cases(cases),
        "rules": lambda: _rules(cases, folder, whole),
        "targets": _targets,
        "features": lambda: _features(cases),
        "profiles": lambda: _profiles(cases, folder),
    }
    chosen = [part] if part else ["cases", "rules", "targets"] if whole else ["cases"]
    say("\n\n".join(sections[name]() for name in chosen))


def _native_cases(filters: Sequence[str]) -> list[NativeCase]:
    """Only a filter that asks for them is worth a build."""
    if layout.is_built() or any(f"{glob}/".startswith(PREFIX) for glob in filters):
        return load_native_cases(filters)
    if not filters:
        note(f"the native cases are left out. {layout.how_to_get_native_parts()}")
    return []


def _cases(cases: Sequence[Case | NativeCase]) -> str:
    rows = [
        [case.id, case.tier, f"{case.claim} ({', '.join(case.rules) or 'no rule'})"]
        for case in cases
    ]
    topics = Counter(topic_of(case.id) for case in cases)
    counts = ", ".join(f"{topic} {number}" for topic, number in topics.items())
    listing = table([["case", "tier", "claim and rules"], *rows], text_columns=3)
    return f"{listing}\n\n{count(len(cases), 'case')}: {counts}."


def _rules(cases: Sequence[Case | NativeCase], folder: Path | None, whole: bool) -> str:
    citations = Counter(rule for case in cases for rule in case.rules)
    rules = [rule for rule in load_rules(folder).values() if whole or citations[rule.id]]
    rows = [
        [rule.id, str(citations[rule.id]), shorten(rule.text, 84, placeholder=" ...")]
        for rule in rules
    ]
    bare = [rule.id for rule in rules if not citations[rule.id]]
    closing = f"Without a case: {', '.join(bare)}." if bare else "Each has a case."
    listing = table([["rule", "cases", "what it says"], *rows], text_columns=3)
    return f"{listing}\n\n{count(len(rules), 'rule')}. {closing}"


def _targets() -> str:
    rows = [
        [name, entry.evidence, "yes" if entry.default else "", entry.about]
        for name, entry in target_entries().items()
    ]
    return table([["target", "evidence", "default", "what it is"], *rows], text_columns=4)


def _features(cases: Sequence[Case | NativeCase]) -> str:
    needs = Counter(need for case in cases for need in case.needs)
    rows = [[name, feature.about, str(needs[name])] for name, feature in features().items()]
    rows.append(
        ["(none)", "the least that a host must offer", str(sum(not case.needs for case in cases))]
    )
    return table([["feature", "what it covers", "cases"], *rows], text_columns=2)


def _profiles(cases: Sequence[Case | NativeCase], folder: Path | None) -> str:
    rows = [["profile", "what it is", "different", "left out"]]
    ids = {case.id for case in cases}
    for name, profile in profiles().items():
        variations, version = Reference(folder).read_variations(profile)
        found = [variation for case_id, variation in variations.items() if case_id in ids]
        figures = [
            sum(bool(each.trace) for each in found),
            sum(bool(each.left_out) for each in found),
        ]
        unrecorded = ["normative" if profile.normative else "not recorded", ""]
        rows.append([name, describe(profile), *(map(str, figures) if version else unrecorded)])
    return table(rows, text_columns=2)


def _variations(cases: Sequence[Case | NativeCase], folder: Path | None, name: str) -> str:
    profile = find_profile(name)
    variations, _ = Reference(folder).read_variations(profile)
    reasons = {case_id: found.left_out for case_id, found in variations.items() if not found.same}
    reasons |= unfit_cases([case for case in cases if isinstance(case, Case)], profile, folder)
    rows = [
        [case.id, ", ".join(case.rules), f"left out: {reason}" if reason else "differs"]
        for case in cases
        if (reason := reasons.get(case.id)) is not None
    ]
    return table([["case", "rules", f"on {name}"], *rows], text_columns=3)
