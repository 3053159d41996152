// Records ticks, timers, immediates, handles and requests, from async_hooks.
//
// No hook reports that one was cleared, refreshed or unreferenced, and the destroy hook would give
// the loop work of its own. So the live ones are inspected ahead of each event.

const { createHook } = require('node:async_hooks');
const { beginJob } = require('./promises.cjs');
const record = require('./record.cjs');
const { origin } = require('./stacks.cjs');

const QUEUES = { TickObject: 'tick', Timeout: 'timer', Immediate: 'immediate' };
const STREAMS = ['PIPEWRAP', 'TCPWRAP', 'TTYWRAP'];
// These call back once, and hold the loop until then.
const REQUEST = /^(FSREQ\w+|\w+REQ(WRAP)?|\w+CONNECTWRAP|(QUERY|SHUTDOWN|UDPSEND|WRITE)WRAP)$/;
const CRYPTO_JOB = /^(?!HTTP)[A-Z\d]+REQUEST$/;
// With more live ones than this, they are not all inspected at every event.
const FEW = 200;

const sources = new Map();
const sourceOfHandle = new WeakMap();
const live = new Set();
const watchedPrototypes = new WeakSet();
const state = { phase: 'entry', askedDelay: undefined, inspectedAt: 0, probe: null, newest: null };
// From the time in a timer's fields to the loop's.
let clockOffsetMs;

const nodeLines = new Map();

// Node does not say which system call a file request is for, but its next line of source does.
function systemCallAt({ file, line }) {
  if (!nodeLines.has(file)) {
    nodeLines.set(file, process.binding('natives')[file.slice('node:'.length)]?.split('\n') ?? []);
  }
  const text = nodeLines
    .get(file)
    .slice(line - 1, line + 20)
    .join('\n');
  return /(?:inding\.|\]\.|^ +(?=read\(|close\())([a-z]+)\w*\(/m.exec(text)?.[1] ?? '';
}

function drop(source) {
  live.delete(source);
  record.write({ event: 'drop', id: source.id });
}

function inspectTimer(source) {
  const { _idleNext: isListed, _idleStart: start, _idleTimeout: delay } = source.resource;
  if (!isListed || source.armedFor === `${start} ${delay}`) return;
  source.armedFor = `${start} ${delay}`;
  clockOffsetMs ??= state.probe.loopTimeMs() - start;
  const times = { start_ms: start + clockOffsetMs, delay_ms: Math.trunc(delay) };
  record.write({ event: 'arm', id: source.id, ...times });
}

// A stream that is not reading holds nothing, even while it is referenced.
function holdsLoop({ resource, type, isClosing }) {
  if (CRYPTO_JOB.test(type)) return true;
  const isActive = !STREAMS.includes(type) || resource.reading;
  return Boolean(isClosing || (isActive && resource.hasRef()));
}

function inspect(source) {
  const { resource, type } = source;
  const ranAtOnce = CRYPTO_JOB.test(type) && !resource.ondone;
  const isOutput = STREAMS.includes(type) && [1, 2].includes(resource.fd);
  if (resource._destroyed || ranAtOnce || isOutput) return drop(source);
  if (source.holds !== holdsLoop(source)) {
    source.holds = !source.holds;
    record.write({ event: source.holds ? 'ref' : 'unref', id: source.id });
  }
  if (type === 'Timeout') inspectTimer(source);
}

function inspectAll() {
  state.inspectedAt = record.count;
  for (const source of live) inspect(source);
}

function catchUp() {
  if (live.size <= FEW || record.count - state.inspectedAt > live.size) inspectAll();
  else if (state.newest && live.has(state.newest)) inspect(state.newest);
}

function watchClosing(handle) {
  let prototype = handle;
  while (prototype && !Object.hasOwn(prototype, 'close')) {
    prototype = Object.getPrototypeOf(prototype);
  }
  if (!prototype || watchedPrototypes.has(prototype)) return;
  watchedPrototypes.add(prototype);
  record.intercept(prototype, 'close', (call, _args, self) => {
    if (sourceOfHandle.has(self)) sourceOfHandle.get(self).isClosing = true;
    return call();
  });
}

function detailsOf(type, resource, { operation, nodeFrame }) {
  if (type === 'Timeout') {
    return { label: resource._repeat ? 'interval' : '', asked: state.askedDelay };
  }
  if (type === 'TickObject' && operation !== 'nextTick') {
    return { label: resource.callback.name, inner: true };
  }
  if (type.startsWith('FSREQ') && nodeFrame) return { label: type, call: systemCallAt(nodeFrame) };
  return { label: type in QUEUES ? '' : type };
}

function init(id, type, _trigger, resource) {
  if (type === 'PROMISE') return;
  // An HTTP agent gives a socket a new id each time it lends it.
  const lent = STREAMS.includes(type) && sourceOfHandle.get(resource.handle);
  if (lent) return void sources.set(id, lent);

  const from = origin();
  const { stack, operation } = from;
  if (type === 'Microtask') {
    const inner = operation !== 'queueMicrotask';
    const job = { at: record.count, label: 'queueMicrotask', stack, operation, inner };
    return void sources.set(id, { job, once: true });
  }
  const isHandle = !(type in QUEUES) && typeof resource.hasRef === 'function';
  const isRequest = REQUEST.test(type) || CRYPTO_JOB.test(type) || type === 'WORKER';
  const once = isRequest || type === 'TickObject' || type === 'Immediate';
  const source = { id, type, once, isHandle, isRequest, holds: true };
  // Anything else, such as a parser or a zlib stream, can call back but waits for nothing itself.
  const queue = QUEUES[type] ?? (isHandle || isRequest ? 'io' : 'passive');
  record.emit({
    event: 'schedule',
    id,
    queue,
    stack,
    operation,
    ...detailsOf(type, resource, from),
  });
  sources.set(id, source);
  if (isHandle) {
    sourceOfHandle.set(resource, source);
    watchClosing(resource);
  }
  if (queue !== 'passive' && (resource.hasRef || CRYPTO_JOB.test(type))) {
    state.newest = Object.assign(source, { resource });
    live.add(source);
  }
}

// Close callbacks, and the requests that closing cancels, come between check and timers.
function phaseOf({ type, isHandle }) {
  if (type === 'Timeout') return 'timers';
  if (type in QUEUES) return undefined;
  const closes = isHandle || (type.endsWith('WRAP') && REQUEST.test(type));
  return state.phase === 'check' && closes ? 'close' : state.phase;
}

function before(id) {
  const source = sources.get(id);
  if (source === undefined) return;
  if (source.once) sources.delete(id);
  if (source.job) return beginJob(source.job);
  // A call that one callback makes into another resource is part of that callback.
  if (!(source.type in QUEUES) && record.running.length > 0) return;
  record.unwind();
  record.catchUp();
  const phase = phaseOf(source);
  const closes = source.isHandle && phase === 'close';
  if (source.once || closes) drop(source);
  if (source.type === 'Timeout') {
    source.armedFor = undefined;
    record.write({ event: 'drop', id });
  }
  record.begin(id, { event: 'begin', id: source.id, label: closes ? 'close' : '', phase });
}

function after(id) {
  if (live.has(sources.get(id))) inspect(sources.get(id));
  record.end(id);
}

function onLoopPhase(phase, timeoutMs) {
  if (record.isFull) return;
  record.unwind();
  state.phase = phase === 'timers' ? 'pending' : phase;
  if (phase === 'check') record.emit({ event: 'phase', label: phase });
  if (phase === 'timers') for (const source of live) if (source.isClosing) drop(source);
  if (phase !== 'poll') return;
  if (timeoutMs !== 0) inspectAll();
  record.emit({ event: 'poll', timeout_ms: timeoutMs, now_ms: state.probe.loopTimeMs() });
}

// Once the loop has ended, a request that is left is one that failed before it was submitted.
function onLoopEnd() {
  inspectAll();
  for (const [id, source] of sources) {
    if (!source.isRequest || (live.has(source) && !source.holds)) continue;
    sources.delete(id);
    drop(source);
  }
}

// A timer keeps only the delay that it was given, and not the one that was asked for.
function noteAskedDelay(module, name, position) {
  record.intercept(module, name, (call, args) => {
    const delay = args[position];
    state.askedDelay = Object(delay) === delay ? undefined : String(delay);
    try {
      return call();
    } finally {
      state.askedDelay = undefined;
      // It may be cleared before the next event, and still end a wait of poll's.
      catchUp();
    }
  });
}

// Returns the function that stops it.
function traceResources(probe) {
  state.probe = probe;
  record.catchUp = catchUp;
  const timers = require('node:timers');
  for (const name of ['setTimeout', 'setInterval']) {
    noteAskedDelay(timers, name, 1);
    globalThis[name] = timers[name];
  }
  noteAskedDelay(require('node:timers/promises'), 'setTimeout', 0);
  probe.watch(onLoopPhase);
  // Tracked promises would get properties that show when the script prints one.
  const hook = createHook({ init, before, after, trackPromises: false }).enable();
  return () => hook.disable();
}

module.exports = { inspectAll, onLoopEnd, traceResources };
