"""Everything that a generated program can say, and the JavaScript for it."""

from dataclasses import dataclass, replace
from typing import Literal

type Handle = Literal["timer", "immediate", "failed", "settle", "bound"]

# listener: a process listener that prints. scene: the place where a tree of callbacks starts.
# arm: starts a timer's delay. suspend: an await. final: nothing after it in its block runs.
type Role = Literal["listener", "scene", "plain", "arm", "suspend", "final"]

# Where a kind is safe. Ports and the socket pair are never used together, because the kernel
# would decide which is served first. Unreferenced work must not be left over when I/O is started.
type Setting = Literal["ports", "pair", "no-more-io"]


@dataclass(frozen=True, slots=True)
class Kind:
    """A statement. Its template may hold $callback, $delay, $rounds, $handle and $number."""

    template: str
    weight: float
    role: Role = "plain"
    label: str = ""  # What its callback prints.
    needs: str = ""  # Features, separated by spaces.
    makes: Handle | None = None
    uses: Handle | None = None
    setting: Setting | None = None
    area: str = ""  # The feature of its group of kinds, if only runtimes have that.
    inline: bool = False  # Whether it can run callbacks before it returns.

    @property
    def has_body(self) -> bool:
        return bool(self.label)


LOG = "log"
DIRECT = "direct"
PAIR = "pair"
REFRESH_LIMIT = 3
_BOUND_CALL_LIMIT = 3

_TIMERS = "performance"
_FIELDS = "performance timer-objects"
_PAIR = "net unix-sockets"


def _listener(event: str, callback: str, weight: float) -> Kind:
    return Kind(f"process.on('{event}', {callback});", weight, "listener", needs="process")


def _once(event: str, weight: float) -> Kind:
    return Kind(f"process.once('{event}', $callback);", weight, label=event, needs="process")


def _on_pair(template: str, weight: float, label: str) -> Kind:
    return Kind(template, weight, label=label, needs=_PAIR, setting="pair")


# A listener's weight is the share of programs that have it.
_LISTENERS = {
    "on-exception": _listener(
        "uncaughtException", "(error) => console.log('caught', error.message)", 0.92
    ),
    "on-rejection": _listener(
        "unhandledRejection", "(error) => console.log('unhandled', error.message)", 0.7
    ),
    "on-handled": _listener("rejectionHandled", "() => console.log('rejectionHandled')", 0.7),
    "on-before-exit": _listener("beforeExit", "() => console.log('beforeExit')", 0.5),
    "on-exit": _listener("exit", "(code) => console.log('exit', code)", 0.5),
}

_SCENES = {
    DIRECT: Kind("", 14, "scene", "script"),
    "stat": Kind("fs.stat('.', $callback);", 2, "scene", "stat", "fs"),
    "read-file": Kind("fs.readFile('missing', $callback);", 0.5, "scene", "readFile", "fs"),
    "write-file": Kind("fs.writeFile('file', '.', $callback);", 1, "scene", "writeFile", "fs"),
    "file-promise": Kind("fs.promises.stat('.').then($callback);", 1.5, "scene", "stat", "fs"),
    "tcp": Kind("onTcpData($callback);", 1, "scene", "tcp", "net"),
    PAIR: Kind("withSocketPair($callback);", 2.5, "scene", "connected", _PAIR),
}

_QUEUES = {
    LOG: Kind("console.log('$label');", 3),
    "tick": Kind("process.nextTick($callback);", 10, label="tick", needs="next-tick"),
    "promise": Kind("Promise.resolve().then($callback);", 7, label="promise"),
    "microtask": Kind("queueMicrotask($callback);", 3, label="microtask", needs="queue-microtask"),
    "adopt": Kind("(async () => Promise.resolve())().then($callback);", 1, label="adopted"),
    "finally": Kind("Promise.resolve().finally($callback);", 0.5, label="finally"),
    "call": Kind("($callback)();", 2, label="call", inline=True),
    "pending": Kind(
        "new Promise((resolve) => { $handle = resolve; }).then($callback);",
        1,
        label="settled",
        makes="settle",
    ),
    "settle": Kind("$handle?.();", 1.5, uses="settle"),
    "await": Kind("await null;", 3, "suspend"),
    "await-tick": Kind("await new Promise(process.nextTick);", 1, "suspend", needs="next-tick"),
    "await-immediate": Kind("await new Promise(setImmediate);", 1.5, "suspend", needs="immediates"),
    "await-timer": Kind("await sleep($delay);", 1, "suspend", needs=_TIMERS),
}

_TIMER_KINDS = {
    "timeout": Kind("setTimeout($callback, $delay);", 13, "arm", "timer", _TIMERS, makes="timer"),
    "interval": Kind(
        "repeat($callback, $delay, $rounds);", 2, "arm", "interval", _TIMERS, makes="timer"
    ),
    "promised-timeout": Kind(
        "timers.setTimeout($delay).then($callback);",
        0.7,
        "arm",
        "promised timer",
        f"{_TIMERS} timers-promises",
    ),
    # Even this needs a spin: reading the clock can put overdue timers off by 1 ms (TIMER-18).
    "far-timeout": Kind("setTimeout(() => {}, 1e9).unref();", 0.4, "arm", needs=_FIELDS),
    "clear-timer": Kind("clearTimeout($handle);", 3, uses="timer"),
    "refresh": Kind(
        "if (refreshes-- > 0) $handle?.refresh();", 3, "arm", needs=_FIELDS, uses="timer"
    ),
    "ref-timer": Kind("$handle?.ref();", 1, needs=_FIELDS, uses="timer"),
    "unref-timer": Kind("$handle?.unref();", 4, needs=_FIELDS, uses="timer", setting="no-more-io"),
}

_IMMEDIATE_KINDS = {
    "immediate": Kind(
        "setImmediate($callback);", 13, label="immediate", needs="immediates", makes="immediate"
    ),
    "promised-immediate": Kind(
        "timers.setImmediate().then($callback);",
        0.7,
        label="promised immediate",
        needs="immediates timers-promises",
    ),
    "clear-immediate": Kind("clearImmediate($handle);", 2, needs="immediates", uses="immediate"),
    "ref-immediate": Kind("$handle?.ref();", 0.7, needs="timer-objects", uses="immediate"),
    "unref-immediate": Kind(
        "$handle?.unref();", 3, needs="timer-objects", uses="immediate", setting="no-more-io"
    ),
}

_FAILURES = {
    "throw": Kind("throw new Error('$label');", 5, "final", needs="process"),
    "reject": Kind("Promise.reject(new Error('$label'));", 2.5, needs="process", makes="failed"),
    "catch": Kind("$handle?.catch($callback);", 2, label="catch", uses="failed"),
    "once-exception": _once("uncaughtException", 0.8),
    "once-rejection": _once("unhandledRejection", 0.8),
    "once-handled": _once("rejectionHandled", 0.3),
    "once-exit": _once("exit", 0.4),
    "exit-code": Kind("process.exitCode = $rounds;", 0.2, needs="process"),
    "exit": Kind("process.exit();", 0.1, "final", needs="process"),
}

_IO = {
    "message": Kind("onMessage($callback);", 5, label="message", needs="ports", setting="ports"),
    "port-close": Kind("onClose($callback);", 4, label="close", needs="ports", setting="ports"),
    "data": _on_pair("peer.once('data', $callback); client.write('.');", 10, "data"),
    "write": _on_pair("client.write('.', $callback);", 3, "written"),
    "end": _on_pair("client.end($callback);", 1.5, "ended"),
    "destroy": _on_pair("client.once('close', $callback).destroy();", 1.5, "client close"),
    "peer-end": _on_pair("peer.once('end', $callback);", 1.5, "peer end"),
    "peer-close": _on_pair("peer.once('close', $callback);", 1, "peer close"),
}


def _area(feature: str, kinds: dict[str, Kind]) -> dict[str, Kind]:
    return {
        name: replace(kind, area=feature, needs=f"{feature} {kind.needs}")
        for name, kind in kinds.items()
    }


def _inline(template: str, weight: float, label: str = "") -> Kind:
    return Kind(template, weight, label=label, inline=True)


def _settled(call: str, weight: float, label: str) -> Kind:
    return Kind(f"{call}.catch(() => {{}}).then($callback);", weight, label=label)


def _scene(template: str, label: str, needs: str = "") -> Kind:
    return Kind(template, 12, "scene", label, needs)


# With any of these in a program, each of its lines also shows the store.
_CONTEXT = {
    "run-store": _inline("storage.run($number, $callback);", 14, "run"),
    "exit-store": _inline("storage.exit($callback);", 2, "exit"),
    "enter-store": Kind("storage.enterWith($number);", 5),
    "bind": Kind(
        "$handle = hooks.AsyncLocalStorage.bind($callback);", 3, label="bound", makes="bound"
    ),
    "call-bound": Kind("if (calls-- > 0) $handle?.();", 4, uses="bound", inline=True),
}

# All of these act on one PassThrough, whose buffers hold a single chunk.
_STREAMS = {
    "stream-write": _inline("pipe.write('.', $callback);", 10, "written"),
    "stream-end": _inline("pipe.end($callback);", 2, "ended"),
    "stream-read": _inline("pipe.read();", 4),
    "stream-pause": Kind("pipe.pause();", 2),
    "stream-resume": Kind("pipe.resume();", 3),
    "stream-destroy": Kind("pipe.destroy();", 0.7),
    "stream-fail": Kind("pipe.destroy(new Error());", 0.7),
    "stream-finished": Kind("stream.finished(pipe, $callback);", 2, label="finished"),
} | {
    f"stream-on-{name}": Kind(f"pipe.once('{name}', $callback);", 2, label=name)
    for name in ("data", "readable", "drain", "end", "finish", "error", "close")
}

# All of these act on the two ends of one TransformStream.
_WEB_STREAMS = {
    "web-read": _settled("reader.read()", 9, "read"),
    "web-write": _settled("writer.write('.')", 9, "written"),
    "web-ready": _settled("writer.ready", 2, "ready"),
    "web-closed": _settled("reader.closed", 2, "closed"),
    "web-close": _settled("writer.close()", 2, "close"),
    "web-cancel": _settled("reader.cancel()", 0.7, "cancelled"),
    "web-abort": _settled("writer.abort()", 0.7, "aborted"),
}

_LINES = {
    "line-input": Kind("input.write('a\\nb\\n');", 8, inline=True),
    "line": Kind("lines.once('line', $callback);", 8, label="line"),
    "lines-close": _inline("lines.close();", 1),
    "lines-on-close": Kind("lines.once('close', $callback);", 2, label="lines close"),
}

_BROADCAST = Kind("onBroadcast($callback);", 12, label="broadcast", setting="ports")
_WORKER = _scene("new Worker('', { eval: true }).on('exit', $callback);", "worker exit")
_DIGEST = _scene("crypto.subtle.digest('SHA-1', new Uint8Array(1)).then($callback);", "digest")

_AREAS = {
    **_area("async-context", _CONTEXT),
    **_area("node-streams", _STREAMS),
    **_area("web-streams", _WEB_STREAMS),
    **_area(
        "readline", {name: replace(kind, needs="node-streams") for name, kind in _LINES.items()}
    ),
    **_area("broadcast", {"broadcast": _BROADCAST}),
    **_area("workers", {"worker": replace(_WORKER, needs="ports")}),
    **_area("web-crypto", {"digest": _DIGEST}),
    **_area("watch", {"watch": _scene("onChange($callback);", "change", "fs")}),
}

KINDS = _LISTENERS | _SCENES | _QUEUES | _TIMER_KINDS | _IMMEDIATE_KINDS | _FAILURES | _IO | _AREAS

# Built-in modules, by the name that the code gives them.
MODULES = {
    "fs": "node:fs",
    "hooks": "node:async_hooks",
    "net": "node:net",
    "readline": "node:readline",
    "stream": "node:stream",
    "threads": "node:worker_threads",
    "timers": "node:timers/promises",
}

# Definitions, by the name that the code uses. One may use only those above it.
HELPERS = {
    "refreshes": f"let refreshes = {REFRESH_LIMIT};",
    # The extra quarter millisecond covers a loop that reads a coarse clock.
    "spin": "const spin = (ms) => "
    "{ for (const end = performance.now() + ms + 0.25; performance.now() < end; ); };",
    "sleep": "const sleep = (ms) => "
    "new Promise((wake) => { setTimeout(wake, ms); spin(ms || 1); });",
    "repeat": """\
function repeat(callback, ms, rounds) {
  const interval = setInterval(() => {
    spin(ms || 1);
    if (--rounds === 0) clearInterval(interval);
    callback();
  }, ms);
  return interval;
}""",
    "onClose": """\
function onClose(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.once('close', callback); port1.close(); port2.close();
}""",
    "onMessage": """\
function onMessage(callback) {
  const { port1, port2 } = new MessageChannel();
  port2.once('message', callback);
  port1.postMessage('.');
}""",
    "onTcpData": """\
function onTcpData(callback) {
  let sender;
  const server = net.createServer((socket) => {
    socket.once('data', () => { socket.destroy(); sender.destroy(); server.close(); callback(); });
  });
  server.listen(0, '127.0.0.1', () => {
    sender = net.connect(server.address().port, '127.0.0.1', () => sender.write('.'));
  });
}""",
    "withSocketPair": """\
let client, peer;
function withSocketPair(callback) {
  const server = net.createServer((socket) => {
    server.close();
    peer = socket.on('error', () => {}).on('data', () => {});
    peer.once('data', () => { peer.unref(); client.unref(); callback(); });
  });
  server.listen('pair.sock', () => {
    client = net.connect('pair.sock', () => client.write('.')).on('error', () => {});
  });
}""",
    "Worker": "const { Worker } = threads;",
    "calls": f"let calls = {_BOUND_CALL_LIMIT};",
    "storage": "const storage = new hooks.AsyncLocalStorage();",
    "pipe": "const pipe = new stream.PassThrough({ highWaterMark: 1 }).on('error', () => {});",
    "web": "const web = new TransformStream();",
    "reader": "const reader = web.readable.getReader();",
    "writer": "const writer = web.writable.getWriter();",
    "input": "const input = new stream.PassThrough();",
    "lines": "const lines = readline.createInterface({ input });",
    "onBroadcast": """\
let rooms = 0;
function onBroadcast(callback) {
  const [sender, receiver] = [++rooms, rooms].map((room) => new BroadcastChannel(`${room}`));
  receiver.onmessage = () => { receiver.close(); callback(); };
  sender.postMessage('.'); sender.close();
}""",
    "onChange": """\
function onChange(callback) {
  const watcher = fs.watch('.', () => { watcher.close(); callback(); });
  fs.mkdtempSync('new');
}""",
}
