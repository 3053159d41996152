"""What `--update-expect` changes in a file of known failures."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from loopcheck.errors import LoopcheckError
from loopcheck.files import write_atomically
from loopcheck.processes import system
from loopcheck.runs.groups import group_failures
from loopcheck.runs.known import Entry, KnownFailures, parse_known, stored_text
from loopcheck.runs.known_text import rewritten
from loopcheck.runs.recheck import LEARNING_RUNS
from loopcheck.runs.results import Result, grouped
from loopcheck.terminal import note, printable


def update_known(path: Path, results: Sequence[Result], runtimes: Collection[str]) -> KnownFailures:
    """Makes the file match the results. Another run may have changed it since this one began."""
    with system.locked(path):
        text = stored_text(path, may_be_new=True)
        old = parse_known(path, text)
        new = KnownFailures(path, dict(old.entries), dict(old.supports))
        _update(new, results, runtimes)
        if new != old or not text.strip():
            text = rewritten(text, old, new)
            stored = parse_known(path, text)
            if stored.entries.keys() != new.entries.keys():
                raise LoopcheckError(f"cannot update {path}: write its sections as [tables]")
            uses_crlf = path.exists() and b"\r\n" in path.read_bytes()
            write_atomically(path, text.replace("\n", "\r\n") if uses_crlf else text)
    added, removed = new.entries.keys() - old.entries.keys(), old.entries.keys() - new.entries
    changed = sum(new.entries.get(key, entry) != entry for key, entry in old.entries.items())
    note(f"{path}: {len(added)} added, {len(removed)} removed, {changed} changed")
    return new


def _update(known: KnownFailures, results: Sequence[Result], runtimes: Collection[str]) -> None:
    names = {result.target for result in results}
    sections = {target for target, _ in known.entries}
    by_target = bool(sections) and None not in sections
    racy = known.racy_among(names)
    fresh: dict[tuple[str, str], Entry] = {}
    unlisted = [result for result in results if result.failed and not known.lists(result)]
    for group in group_failures(unlisted):
        entry = Entry(f"Not yet explained: {printable(group.text)}", group=group.name)
        fresh.update({(result.target, result.case): entry for result in group.results})
    judged = [result for result in results if result.judged]
    for case_results in grouped(judged, lambda result: result.case).values():
        _update_case(known, case_results, fresh, by_target, racy)
    racy_runtimes = known.racy_among(runtimes)  # With the races that this update has learnt.
    for name, own in grouped(results, lambda result: result.target).items():
        if name in racy_runtimes:
            _list_unjudged(known, own, name if by_target or len(names) > 1 else None)
        offered = {
            need for result in own if result.verdict != "unsupported" for need in result.needs
        }
        asked = {need for result in own for need in result.needs}
        known.supports[name] = sorted(offered | ({*known.supports.get(name, ())} - asked))


def _list_unjudged(known: KnownFailures, results: Sequence[Result], section: str | None) -> None:
    """On a racy runtime a precondition may hold once in a while, and the case can then fail."""
    reason = "Its precondition seldom holds here, so its verdict is unknown."
    entry = Entry(reason, ("inconclusive",), varies=True, group="seldom-judged")
    for result in results:
        if result.verdict == "inconclusive" and not known.lists(result):
            known.entries[section, result.case] = entry


def _update_case(
    known: KnownFailures,
    results: Sequence[Result],
    fresh: dict[tuple[str, str], Entry],
    by_target: bool,
    racy: set[str],
) -> None:
    entries = known.entries
    listed = {result.target: entries[key] for result in results if (key := known.key(result))}
    for result in results:
        # Behind a target's own entry there may be one for every target.
        while not result.failed and (key := known.key(result)) and not entries[key].varies:
            del entries[key]
    shared = not by_target and all(result.failed for result in results)
    updated = set()
    for result in filter(lambda result: result.failed, results):
        key = known.key(result) or (None if shared else result.target, result.case)
        entry = entries.get(key) or listed.get(result.target) or fresh[result.target, result.case]
        # What a race gave before, it can give again.
        earlier = entry.fails if key in updated or result.target in racy else ()
        often = result.passes * 2 >= result.runs >= LEARNING_RUNS
        entries[key] = replace(
            entry,
            fails=tuple(sorted({*earlier, *result.ways})),
            varies=entry.varies or result.verdict == "flaky",
            usually_passes=often and (key not in updated or entry.usually_passes),
        )
        updated.add(key)
