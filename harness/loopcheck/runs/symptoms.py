"""What differs in a failure's trace, in words, and the group of failures that this puts it in."""

import re
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from loopcheck.corpus.cases import topic_of
from loopcheck.corpus.traces import first_difference, missing_api
from loopcheck.runs.results import Result

# Each kind of callback, with the words that name it: Node's resource types, and those of cases.
_KINDS = {
    "beforeExit listener": r"before ?exit",
    "exit listener": r"^exit\b",
    "rejection listener": r"unhandled|rejectionHandled",
    "exception listener": r"uncaught",
    "close callback": r"\bclos(e|ed|ing)\b",
    "tick": r"\btick",
    "promise callback": r"promise|microtask|\bthen\b|await",
    "timer": r"timer|timeout|interval",
    "immediate": r"immediate|\bcheck",
    "idle callback": r"\bidle",
    "prepare callback": r"\bprepare",
    "message callback": r"message|\bport|worker|wake-?up",
    "child callback": r"child|processwrap",
    "signal callback": r"signal|\bsig[a-z]+\d?\b",
    "watcher callback": r"fsevent|statwatcher",
    "socket callback": r"tcp|pipe|udp|http|tls|wrap|connect|\bdata\b|\bread|\bwrit|shutdown|\bsent",
    "pool callback": r"fsreq|filehandle|request|zlib|\bstat\b|\bwork|\bjob|\bpool|lookup|i/o",
    "script": r"^script",
}
_OF_POLL = ("message", "child", "signal", "watcher", "socket", "pool")
_OF_TURN = ("immediate", "close callback", "I/O callback", "idle callback", "prepare callback")
_AT_END = ("exit listener", "beforeExit listener")
_UNKNOWN = "callback"
_NATIVE_TRACES = re.compile(r'^  trace\n    Which is: "(.*)"\n  "(.*)"$', re.MULTILINE)
_MISSING_NAME = re.compile(
    r"""(?:module(?: filename)?|package|variable:?|named) ['"]?([\w:/.$-]+)|([\w$]+)['")]* is not"""
)

type Symptom = tuple[str, str]  # The group, in words that make its name, and the sentence.


@dataclass(frozen=True, slots=True)
class _Origin:
    """What printed a line on Node."""

    number: int  # Of the loop's callback; the ticks and promise callbacks behind it share it.
    callback: str
    queue: str = ""

    @property
    def phase(self) -> str:
        return "I/O callback" if self.callback.startswith(_OF_POLL) else self.callback


def _kind(text: str) -> str:
    found = [(m.start(), k) for k, words in _KINDS.items() if (m := re.search(words, text, re.I))]
    return min(found, key=lambda each: each[0])[1] if found else _UNKNOWN


def _origin(index: int, line: str, recorded: Sequence[str]) -> _Origin:
    """As recorded; or else as the line itself tells."""
    if index < len(recorded) and recorded[index]:
        number, resource, *queue = recorded[index].split()
        return _Origin(int(number), _kind(resource), _kind(queue[0]) if queue else "")
    return _Origin(-1 - index, _kind(line))


def native_traces(result: Result) -> tuple[list[str], list[str]] | None:
    """libuv's events and the loop's, if a native case's report sets them side by side."""
    if not (match := _NATIVE_TRACES.search(result.stderr)):
        return None
    trace, expected = (text.split(", ") if text else [] for text in match.groups())
    return expected, trace


def classify(
    result: Result, origins: Sequence[str] = (), before: Sequence[Sequence[str]] = ()
) -> None:
    """Sets `group` and `symptom`. `before` holds a partial case's constraints."""
    group, result.symptom = _symptom(result, origins[result.skipped :], before)
    result.group = "-".join(re.findall(r"[a-z0-9]+", group.replace("I/O", "io").lower()))


def missing_api_of(result: Result) -> str:
    """The error that tells of a missing API, or nothing."""
    if result.status == -signal.SIGABRT:  # Some hosts abort on any uncaught error.
        return missing_api(result.stderr)
    return result.detail if result.cause == "missing-api" else ""


def _symptom(result: Result, origins: Sequence[str], before: Sequence[Sequence[str]]) -> Symptom:
    topic = topic_of(result.case)
    expected, trace = result.expected, result.trace
    if topic == "native":
        topic = " ".join(result.case.split("/")[:2])
        expected, trace = native_traces(result) or (None, None)
    if missing := missing_api_of(result):
        if not (match := _MISSING_NAME.search(missing)):
            return f"missing API in {topic}", f"an API is missing, in the {topic} cases"
        name = (match[1] or match[2]).removeprefix("node:")
        return f"missing {name}", f"'{name}' is missing"
    if result.verdict == "crash":
        return "crash", result.detail
    if result.shape:
        return f"shape of {topic}", f"an API takes or gives other values, in the {topic} cases"
    if result.cause == "flood":
        return "flood", result.detail
    if expected is None or trace is None:
        hung = result.verdict == "hang"
        return ("hang", "it did not end") if hung else (topic, f"a check of {topic} failed")
    return _of_traces(result, topic, expected, trace, origins, before)


def _of_traces(
    result: Result,
    topic: str,
    expected: list[str],
    trace: list[str],
    origins: Sequence[str],
    before: Sequence[Sequence[str]],
) -> Symptom:
    def origin(index: int) -> _Origin:
        return _origin(index, expected[index], origins)

    for late, early in (pair for chain in before for pair in pairwise(chain)):
        if {late, early} <= {*trace} & {*expected} and trace.index(late) > trace.index(early):
            return _overtaken(origin(expected.index(late)), origin(expected.index(early)))
    if before:
        trace = sorted(trace, key=lambda line: [*expected, line].index(line))
    at = first_difference(expected, trace)
    is_lost = at < len(expected) and expected[at] not in trace[at:]
    is_extra = at < len(trace) and trace[at] not in expected[at:]
    if at < min(len(expected), len(trace)) and not is_lost and not is_extra:
        return _overtaken(origin(at), origin(expected.index(trace[at], at)))
    if is_lost and is_extra:
        return f"values in {topic}", f"callbacks saw other values or counts, in the {topic} cases"
    if is_extra and result.expected_status:
        return "runs on after the end", "a callback ran after the point where Node ends"
    if is_extra:
        return "extra callback", f"the {_kind(trace[at])} ran where Node does not run it"
    lost = origin(at) if is_lost else None
    if result.verdict == "hang" and (lost is None or lost.callback in _AT_END):
        return "stays alive", "it stayed alive after Node's loop had ended"
    if lost is None:
        return "exit status", result.detail
    if result.cause == "error" and not lost.callback.endswith("listener"):
        return f"error in {topic}", f"an error ended one of the {topic} cases early"
    follows = at > 0 and origin(at - 1).number == lost.number
    name = (follows and lost.queue) or lost.callback
    return f"no {name}", f"the {name} never ran"


def _overtaken(late: _Origin, early: _Origin) -> Symptom:
    """Node runs `late` first."""
    if late.number == early.number:
        if not late.queue:
            return "called at once", "a callback that Node defers was called at once"
        first, second = late.queue, early.queue
    elif late.phase == early.phase:
        first, second = late.callback, early.callback
    else:
        first, second = late.phase, early.phase
    if first == second:
        return f"order of {first}s", f"{first}s ran in another order"
    sentence = f"the {first} ran after the {second}"
    # Timers that are out of place cross several phases at once.
    if "timer" in (first, second) and {first, second} & {*_OF_TURN}:
        return "timers in the turn", sentence
    return " and ".join(sorted((first, second), key=str.lower)), sentence
