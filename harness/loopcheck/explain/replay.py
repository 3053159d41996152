"""Turns the host's events into a story."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from loopcheck.explain.events import Event
from loopcheck.explain.story import Callback, Poll, Source, Step, StepKind, Story

# The callbacks that nothing scheduled, by the host's names for them.
_UNSCHEDULED = {
    "runEntry": "script",
    "emitBeforeExit": "beforeExit listeners",
    "emitExit": "exit listeners",
    "uncaught": "uncaught exception",
}


def replay(events: Sequence[Event]) -> Story:
    player = _Player(sees_poll=any(event.event == "poll" for event in events))
    # The host learns when a job was queued only as it runs.
    queued_before: defaultdict[int, list[int]] = defaultdict(list)
    for index, event in enumerate(events):
        if event.event == "job":
            # A job's start is written late, so what it queued seems to come just before it.
            position = event.queued_at
            while position < index and events[position].event == "job":
                position += 1
            queued_before[position].append(index)

    for index, event in enumerate(events):
        for job in queued_before.pop(index, ()):
            player.enqueue(-job - 1, "microtask", events[job])
        if event.event == "job":
            player.on_drop(Event("drop", id=-index - 1))
            player.on_begin(Event("begin", id=-index - 1))
        else:
            getattr(player, f"on_{event.event}")(event)
    player.story.waiting = list(player.waiting.values())
    return player.story


class _Player:
    """Has an `on_` method for each kind of event. Jobs get negative ids."""

    def __init__(self, sees_poll: bool) -> None:
        self.story = Story()
        self.waiting: dict[int, Source] = {}
        self._sees_poll = sees_poll
        self._sources: dict[int, Source] = {}
        self._keepers: dict[str, dict[int, Source]] = {"timer": {}, "immediate": {}, "io": {}}
        self._deadlines: list[tuple[int, int]] = []
        self._deadline_of: dict[int, int] = {}
        self._orphans: list[Source] = []
        self._callbacks = 0
        self._turn = 0
        self._past_check = True

    def _step(self, kind: StepKind, text: str, event: Event, source: Source | None) -> None:
        referenced = source is None or source.referenced
        step = Step(kind, self._turn, self.story.phase, text, event.frames, source, referenced)
        self.story.steps.append(step)

    def _enter_phase(self, phase: str, remark: str = "") -> None:
        """A turn runs from its pending phase to its timers, and always has one check phase."""
        if phase in ("pending", "poll", "check"):
            self._turn += self._past_check
            self._past_check = phase == "check"
        if phase != self.story.phase or remark or phase == "check":
            self.story.phase = phase
            self._step("phase", remark or f"The {phase} phase begins.", Event("phase"), None)

    def _seen_running(self, event: Event) -> Callback | None:
        current = self.story.running[-1] if self.story.running else None
        if current and event.frames and event.event != "job":
            current.first_place = current.first_place or event.frames[-1]
        return current

    def _recount(self, identity: int) -> None:
        source = self._sources[identity]
        if source.holds_loop and identity in self.waiting:
            self._keepers[source.queue][identity] = source
        elif self._keepers.get(source.queue, {}).pop(identity, None) and self._turn > 0:
            self.story.last_keeper = source

    def enqueue(self, identity: int, queue: str, event: Event) -> None:
        parent = self._seen_running(event)
        inherited = parent.source.place if parent and parent.source else None
        place = event.frames[0] if event.frames else None if queue == "microtask" else inherited
        source = Source(queue, event.label, place, bool(event.frames), parent)
        self._sources[identity] = self.waiting[identity] = source
        self._recount(identity)
        if parent is None and queue == "io":
            self._orphans.append(source)
        if queue == "microtask":
            # Its frames are those of the call that gave it a callback, which may be long gone.
            self._step("enqueue", f"A microtask is queued: {source}.", Event("job"), source)
        elif queue != "timer":
            self._step("enqueue", f"Now waiting: {source}.", event, source)

    def on_schedule(self, event: Event) -> None:
        self.enqueue(event.id, event.queue, event)

    def on_arm(self, event: Event) -> None:
        timer = self.waiting[event.id] = self._sources[event.id]
        self._recount(event.id)
        timer.delay_ms = event.delay_ms
        self._deadline_of[event.id] = event.start_ms + event.delay_ms
        heapq.heappush(self._deadlines, (self._deadline_of[event.id], event.id))
        self._step("enqueue", f"Started: {timer}.", event, timer)

    def on_ref(self, event: Event) -> None:
        source = self._sources[event.id]
        source.referenced = event.event == "ref"
        self._recount(event.id)
        if event.id in self.waiting:
            verb = "Referenced" if source.referenced else "Unreferenced"
            self._step("change", f"{verb}: {source}.", event, source)

    on_unref = on_ref

    def on_drop(self, event: Event) -> None:
        if source := self.waiting.pop(event.id, None):
            self._recount(event.id)
            self._step("dequeue", f"No longer waiting: {source}.", event, source)

    def on_phase(self, event: Event) -> None:
        self._enter_phase(event.label)

    def on_poll(self, event: Event) -> None:
        wait = self._explain_wait(event.timeout_ms)
        self._enter_phase("poll", f"Poll {wait}.")
        self.story.rows.append(Poll(self._turn, wait))

    def on_begin(self, event: Event) -> None:
        source = self._sources.get(event.id)
        if source and source.queue == "io" and not self.story.running:
            if event.label == "close":
                self._enter_phase("close")
            elif self._past_check:
                self._enter_phase("pending" if self._sees_poll else "poll")
        # An accepted socket is made just before its listener's callback.
        while self._orphans:
            self._orphans.pop().place = source.place if source else None
        name = f"{source.name} {event.label}".strip() if source else _UNSCHEDULED[event.label]
        self._callbacks += 1
        callback = Callback(self._callbacks, self._turn, self.story.phase, name, source)
        self.story.rows.append(callback)
        self.story.running.append(callback)
        self._step("begin", f"#{callback.number} {name}", event, source)

    def on_end(self, event: Event) -> None:
        callback = self.story.running.pop()
        self._step("end", f"#{callback.number} {callback.name} returns.", event, None)

    def on_print(self, event: Event) -> None:
        if current := self._seen_running(event):
            current.printed.append((event.descriptor, event.text))
        self._step("print", event.text, event, None)

    def on_limit(self, _event: Event) -> None:
        self.story.truncated = True

    def on_exit(self, _event: Event) -> None:
        """The status is known from the process itself."""

    def _nearest_timer(self) -> Source | None:
        while self._deadlines:
            deadline, identity = self._deadlines[0]
            if identity in self.waiting and self._deadline_of[identity] == deadline:
                return self.waiting[identity]
            heapq.heappop(self._deadlines)
        return None

    def _explain_wait(self, timeout_ms: int) -> str:
        timer = self._nearest_timer()
        if timeout_ms > 0:
            until = f"the {timer}" if timer else "the deadline of a cleared timer"
            return f"may block for {timeout_ms} ms, until {until}"
        if timeout_ms < 0:
            awaited = "; ".join(map(str, islice(self._keepers["io"].values(), 3)))
            return f"may block without limit, for {awaited or 'the loop'}"
        if immediate := next(iter(self._keepers["immediate"].values()), None):
            return f"cannot block: the {immediate} is waiting"
        if not any(self._keepers.values()):
            return "cannot block: nothing keeps the loop alive"
        if timer and not self._keepers["io"]:
            return f"cannot block: the {timer} is due"
        return f"cannot block: {'a timer, ' if timer else ''}a completion or a close is due"
