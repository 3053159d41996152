"""Turns the host's events into a story."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from loopcheck.explain.deadlines import Deadlines
from loopcheck.explain.events import Event
from loopcheck.explain.names import UNSCHEDULED
from loopcheck.explain.story import Callback, Poll, Source, Step, StepKind, Story


def replay(events: Sequence[Event], everything: bool = False) -> Story:
    """Without `everything`, callbacks that show none of the script's code get no number."""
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
            player.enqueue(-job - 1, events[job].queue or "microtask", events[job])
        if event.event == "job":
            player.on_drop(Event("drop", id=-index - 1))
            player.on_begin(Event("begin", id=-index - 1))
        else:
            getattr(player, f"on_{event.event}")(event)
    player.story.waiting = list(player.waiting.values())
    player.story.number_callbacks(everything)
    return player.story


class _Player:
    """Has an `on_` method for each kind of event. Jobs get negative ids."""

    def __init__(self, sees_poll: bool) -> None:
        self.story = Story()
        self.waiting: dict[int, Source] = {}
        self._sees_poll = sees_poll
        self._sources: dict[int, Source] = {}
        self._keepers: dict[str, dict[int, Source]] = {"timer": {}, "immediate": {}, "io": {}}
        self._deadlines = Deadlines(self.waiting)
        self._orphans: list[Source] = []
        self._turn = 0
        self._past_check = True

    def _step(
        self,
        kind: StepKind,
        text: str,
        event: Event,
        source: Source | None,
        callback: Callback | None = None,
    ) -> None:
        state = (source.referenced, source.deadline_ms) if source else (True, 0)
        when = (self._turn, self.story.phase)
        self.story.steps.append(Step(kind, *when, text, event.frames, source, *state, callback))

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

    def _new_source(self, identity: int, queue: str, event: Event) -> Source:
        parent = self._seen_running(event)
        source = self._sources[identity] = Source(queue, event, None, event.operation, parent)
        if event.frames:
            source.place = event.frames[0]
        # A job of unknown origin need not belong to the callback that queued it.
        elif parent and parent.source and (queue != "microtask" or event.inner):
            source.place, source.operation = parent.source.place, parent.source.operation
        if parent is None and queue == "io":
            self._orphans.append(source)
        return source

    def enqueue(self, identity: int, queue: str, event: Event) -> None:
        source = self.waiting[identity] = self._new_source(identity, queue, event)
        self._recount(identity)
        if queue == "timer":
            self.story.timers.append(source)
        elif queue == "microtask":
            # Its frames are those of the call that gave it a callback, which may be long gone.
            self._step("enqueue", f"A microtask is queued: {source}.", Event("job"), source)
        else:
            self._step("enqueue", f"Now waiting: {source}.", event, source)

    def on_schedule(self, event: Event) -> None:
        if event.queue == "passive":
            self._new_source(event.id, "io", event)
        else:
            self.enqueue(event.id, event.queue, event)

    def on_arm(self, event: Event) -> None:
        timer = self._sources[event.id]
        is_first = timer.delay_ms == 0
        timer.delay_ms, timer.deadline_ms = event.delay_ms, event.start_ms + event.delay_ms
        self.waiting[event.id] = timer
        self._recount(event.id)
        self._deadlines.add(event.id, timer)
        self._step("enqueue", f"Started: {timer}.", timer.event if is_first else event, timer)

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
        wait = self._explain_wait(event)
        self._enter_phase("poll", f"Poll {wait}.")
        self.story.rows.append(Poll(self._turn, wait))

    def on_begin(self, event: Event) -> None:
        source = self._sources.get(event.id)
        if source and source.queue == "rejection":
            self.on_drop(event)
        if event.phase:
            if event.phase != self.story.phase:
                self._enter_phase(event.phase)
        elif source and source.queue == "io" and not self.story.running:
            if event.label == "close":
                self._enter_phase("close")
            elif self._past_check:
                self._enter_phase("pending" if self._sees_poll else "poll")
        # An accepted socket is made just before its listener's callback.
        while self._orphans:
            self._orphans.pop().place = source.place if source else None
        name = f"{source.name} {event.label}".strip() if source else UNSCHEDULED[event.label]
        callback = Callback(self._turn, self.story.phase, name, source)
        self.story.rows.append(callback)
        self.story.running.append(callback)
        self._step("begin", name, event, source, callback)

    def on_end(self, event: Event) -> None:
        callback = self.story.running.pop()
        self._step("end", f"{callback.name} returns.", event, None, callback)

    def on_print(self, event: Event) -> None:
        if current := self._seen_running(event):
            current.printed.append((event.descriptor, event.text))
        self._step("print", event.text, event, None)

    def on_suspended(self, event: Event) -> None:
        self.story.suspended.append(event)

    def on_fatal(self, event: Event) -> None:
        self.story.fatal = event

    def on_describe(self, _event: Event) -> None:
        """Its fields were added to an earlier event."""

    def on_limit(self, _event: Event) -> None:
        self.story.truncated = True

    def on_exit(self, _event: Event) -> None:
        """The status is known from the process itself."""

    def _explain_wait(self, poll: Event) -> str:
        timeout_ms, timer = poll.timeout_ms, self._deadlines.nearest()
        if timeout_ms > 0:
            end_ms = None if poll.now_ms is None else poll.now_ms + timeout_ms
            return f"may block for {timeout_ms} ms, until {self._deadlines.describe(end_ms)}"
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
