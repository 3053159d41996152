"""The closing sentences: how the run ended, and what kept the loop alive."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from loopcheck.explain.events import Event, frames_of, syntax_error_place
from loopcheck.explain.story import Callback, Source, Story
from loopcheck.processes.process import Outcome, describe_status
from loopcheck.terminal import count

_LISTED_ITEMS = 20
_SHOWN_ERROR_CHARACTERS = 200
# This many ticks and microtasks in a row, up to the stop, are taken for an endless chain.
_ENDLESS_DRAIN = 1000


def _listing(title: str, items: Iterable[object]) -> list[str]:
    counts = Counter(map(str, items))
    lines = [
        f"  {name}" + (f" (x{number})" if number > 1 else "")
        for name, number in counts.most_common(_LISTED_ITEMS)
    ]
    if len(counts) > _LISTED_ITEMS:
        lines.append(f"  and {count(len(counts) - _LISTED_ITEMS, 'other')}")
    return [title, *lines] if lines else []


def _last_drain(story: Story) -> list[Source]:
    """The ticks and microtasks that have run since any other callback."""
    sources = (row.source if isinstance(row, Callback) else None for row in reversed(story.rows))
    return [one for one in takewhile(lambda one: one and one.is_drained, sources) if one]


def _stopped(story: Story, outcome: Outcome, keepers: Sequence[Source]) -> list[str]:
    cause = "ran out of time" if outcome.ending == "timeout" else "printed too much"
    lines = [f"The script {cause} and was stopped in the {story.phase} phase."]
    drain = _last_drain(story)
    if len(drain) < _ENDLESS_DRAIN:
        lines += [f"{callback} was still running." for callback in story.running]
        return lines + _listing("Keeping the loop alive:", keepers)
    culprits = [source for source in drain if source.direct] or drain
    queues = " and ".join(sorted({f"{source.queue}s" for source in culprits}))
    title = f"The loop was starved. It waits until no {queues} are left, and these kept coming:"
    return lines + _listing(title, culprits) + _listing("Starved meanwhile:", keepers)


def _death(story: Story, fatal: Event) -> str:
    place = syntax_error_place(fatal.stack) or next(iter(fatal.frames), None)
    if fatal.label == "rejection":
        # A throw from the top level of an ES module counts as a rejection, and has no row.
        before = [callback.source for callback in story.callbacks[-2:] if callback.source]
        place = next((one.place for one in before if one.queue == "rejection"), None) or place
    kind = "unhandled rejection" if fatal.label == "rejection" else "uncaught exception"
    error = fatal.text.partition("\n")[0][:_SHOWN_ERROR_CHARACTERS]
    return f"It died of an {kind}{f' from {place}' if place else ''}: {error}"


def _suspended_await(event: Event) -> str:
    frame, awaited = event.frames[0], frames_of(event.awaited)
    function = "" if frame.function == "<anonymous>" else f" in {frame.function}()"
    promise = f"the promise from {awaited[0]}" if awaited else "a promise"
    return f"await at {frame}{function}, for {promise}, which never settled"


def _finished(story: Story) -> list[str]:
    last = f" The last to keep it alive: {story.last_keeper}." if story.last_keeper else ""
    lines = [f"The loop had nothing referenced left.{last}"]
    lines += _listing("Left waiting, without keeping the loop alive:", story.waiting)
    if awaits := [_suspended_await(event) for event in story.suspended if event.frames]:
        lines += _listing("Still pending:", awaits)
        lines.append(
            "A pending promise or an event listener does not keep the loop alive. "
            "Only referenced timers, immediates, handles and requests do."
        )
    return lines


def ending(story: Story, outcome: Outcome) -> list[str]:
    keepers = [source for source in story.waiting if source.holds_loop]
    others = [source for source in story.waiting if not (source.holds_loop or source.event.inner)]
    lines = ["The record reached its limit; all below is as of then."] if story.truncated else []
    if outcome.ending != "exit":
        return lines + _stopped(story, outcome, keepers)

    lines.append(f"The script ended with {describe_status(outcome.status)}.")
    if story.fatal:
        lines.append(_death(story, story.fatal))
    if story.phase == "exit":
        return lines + _finished(story)
    if story.running and not (story.truncated or story.fatal):
        lines.append(f"It ended inside {story.running[-1]}.")
    return (
        lines
        + _listing("Keeping the loop alive until then:", keepers)
        + _listing("Also left waiting:", others)
    )
