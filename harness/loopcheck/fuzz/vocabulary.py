"""Everything that a generated program can say, and the JavaScript for it."""

from dataclasses import dataclass
from typing import Literal

type Handle = Literal["timer", "immediate", "failed", "settle"]

# listener: a process listener that prints. scene: the place where a tree of callbacks starts.
# arm: starts a timer's delay. suspend: an await. final: nothing after it in its block runs.
type Role = Literal["listener", "scene", "plain", "arm", "suspend", "final"]

# Where a kind is safe. Ports and the socket pair are never used together, because the kernel
# would decide which is served first. Unreferenced work must not be left over when I/O is started.
type Setting = Literal["ports", "pair", "no-more-io"]


@dataclass(frozen=True, slots=True)
class Kind:
    """A statement. Its template may hold $callback, $delay, $rounds and $handle."""

    template: str
    weight: float
    role: Role = "plain"
    label: str = ""  # What its callback prints.
    needs: str = ""  # Features, separated by spaces.
    makes: Handle | None = None
    uses: Handle | None = None
    setting: Setting | None = None

    @property
    def has_body(self) -> bool:
        return bool(self.label)


LOG = "log"
DIRECT = "direct"
PAIR = "pair"
REFRESH_LIMIT = 3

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
    "call": Kind("($callback)();", 2, label="call"),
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

KINDS = _LISTENERS | _SCENES | _QUEUES | _TIMER_KINDS | _IMMEDIATE_KINDS | _FAILURES | _IO

# Built-in modules, by the name that the code gives them.
MODULES = {"fs": "node:fs", "net": "node:net", "timers": "node:timers/promises"}

# Definitions, by the name that the code uses. One may use only those below it.
HELPERS = {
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
    "onMessage": """\
function onMessage(callback) {
  const { port1, port2 } = new MessageChannel();
  port2.once('message', callback);
  port1.postMessage('.');
}""",
    "onClose": """\
function onClose(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.once('close', callback); port1.close(); port2.close();
}""",
    "repeat": """\
function repeat(callback, ms, rounds) {
  const interval = setInterval(() => {
    spin(ms || 1);
    if (--rounds === 0) clearInterval(interval);
    callback();
  }, ms);
  return interval;
}""",
    "sleep": "const sleep = (ms) => "
    "new Promise((wake) => { setTimeout(wake, ms); spin(ms || 1); });",
    # The extra quarter millisecond covers a loop that reads a coarse clock.
    "spin": "const spin = (ms) => "
    "{ for (const end = performance.now() + ms + 0.25; performance.now() < end; ); };",
    "refreshes": f"let refreshes = {REFRESH_LIMIT};",
}
