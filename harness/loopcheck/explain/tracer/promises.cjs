// Records promise jobs, from V8's promise hooks.
//
// The hooks do not say when a job is queued, so that is worked out when it runs. A reaction was
// queued once it was attached and its promise was settled; for an `await`, V8 makes a promise as
// then() would. No hook fires when a promise is resolved with another. So each callback begins by
// queuing a marker that does nothing, and such a job belongs to the last marker that ran before it.

const { promiseHooks } = require('node:v8');
const record = require('./record.cjs');
const { origin } = require('./stacks.cjs');

const MOST_PENDING_AWAITS = 100;
const COMBINATORS = ['all', 'allSettled', 'any', 'race'];

// For each promise: {made, settled, upstream, hasReacted}. An `at` is a count of events.
const histories = new WeakMap();
const pendingAwaits = new Set();
// The promise whose then() is being called.
let thenReceiver;

const engineThen = Promise.prototype.then;
const markerBase = Promise.resolve();
const markers = new WeakSet();
let isMarking = false;
// The queue is first in, first out, so no job that is still in it was queued before this.
let earliestAt = 0;

function queueMarker() {
  const at = record.count;
  isMarking = true;
  engineThen.call(markerBase, () => {
    earliestAt = at;
  });
  isMarking = false;
}

function thenLabel({ builtIn, stack }) {
  if (COMBINATORS.includes(builtIn)) return `Promise.${builtIn}`;
  if (stack) return ['catch', 'finally'].includes(builtIn) ? builtIn : 'then';
  // No line called it, so the engine did, for the job that is running.
  return record.running.at(-1)?.label === 'finally' ? 'finally: result' : 'adoption: settle';
}

function describeNewPromise() {
  const from = origin();
  const { stack, operation, nodeFrame } = from;
  const made = { at: record.count, stack, operation, inner: !stack || Boolean(nodeFrame) };
  if (thenReceiver) {
    const job = record.running.at(-1);
    return { ...made, ...(!stack && job?.label && job), at: made.at, label: thenLabel(from) };
  }
  if (!made.inner) return { ...made, label: 'await' };
  return { ...made, label: nodeFrame?.file.includes('modules/') ? 'module' : '' };
}

function init(promise, parent) {
  if (isMarking) return void markers.add(promise);
  const upstream = histories.get(thenReceiver ?? parent);
  const history = { made: describeNewPromise(), upstream };
  thenReceiver = undefined;
  histories.set(promise, history);
  // A promise from before tracing began is taken to be settled.
  if (parent && !upstream) history.upstream = { settled: { at: 0 } };
  if (parent && history.made.label === 'await') pendingAwaits.add(history);
}

function settled(promise) {
  const history = histories.get(promise);
  if (history === undefined) return;
  pendingAwaits.delete(history);
  history.settled = { at: record.count, stack: origin().stack || history.made.stack };
  history.upstream = undefined;
}

// A promise has at most one job as a reaction, and then one for each promise that it adopts.
function jobOf(history) {
  const { made, upstream, hasReacted } = history;
  history.hasReacted = true;
  if (upstream?.settled && !hasReacted) {
    return { ...made, at: Math.max(made.at, upstream.settled.at) };
  }
  return { ...made, at: Math.max(made.at, earliestAt), label: 'adoption: subscribe' };
}

function beginJob(job, queue = 'microtask') {
  const { at, label, stack, operation, inner } = job;
  earliestAt = Math.max(earliestAt, at);
  record.unwind();
  record.begin(job, { event: 'job', queue, queued_at: at, label, stack, operation, inner });
}

function before(promise) {
  if (markers.has(promise)) return;
  const history = histories.get(promise);
  pendingAwaits.delete(history);
  beginJob(history ? jobOf(history) : { at: record.count, inner: true });
}

function after(promise) {
  if (!markers.has(promise)) record.unwind();
}

// Stand-ins for a missing handler. They do what the engine would, and say that they ran.
function passValueOn(value) {
  record.emit({ event: 'describe', skipped: true });
  return value;
}

function passReasonOn(reason) {
  throw passValueOn(reason);
}

function aroundThen(call, args, self) {
  if (record.isFull) return call();
  if (typeof args[0] !== 'function') args[0] = passValueOn;
  if (typeof args[1] !== 'function') args[1] = passReasonOn;
  thenReceiver = self;
  try {
    return call();
  } finally {
    thenReceiver = undefined;
  }
}

// Returns the function that stops it.
function tracePromises() {
  record.intercept(Promise.prototype, 'then', aroundThen);
  record.onBegin = queueMarker;
  return promiseHooks.createHook({ init, settled, before, after });
}

function beginRejection(promise) {
  const { at = record.count, stack } = histories.get(promise)?.settled ?? {};
  beginJob({ at, stack }, 'rejection');
}

function recordPendingAwaits() {
  for (const { made, upstream } of [...pendingAwaits].slice(0, MOST_PENDING_AWAITS)) {
    const awaited = upstream?.made ?? {};
    record.emit({ event: 'suspended', stack: made.stack, awaited: awaited.stack });
  }
}

module.exports = { beginJob, beginRejection, recordPendingAwaits, tracePromises };
