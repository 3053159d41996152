// Preloaded into Node to tell which callback prints each line. It reports to standard error.
const { createHook, executionAsyncResource } = require('node:async_hooks');
const { writeSync } = require('node:fs');
const { format } = require('node:util');

const QUEUES = { TickObject: 'tick', PROMISE: 'promise', Microtask: 'promise' };
const PROCESS_EVENTS = /^(exit|beforeExit|uncaughtException|unhandledRejection|rejectionHandled)/;

const types = new WeakMap();
let callback = { number: 0, type: 'script' };
let queue = '';
let depth = 0;

function begin(type) {
  callback = { number: callback.number + 1, type };
  queue = '';
}

// A handle calls back both for its events and for its closing.
function isClosed(resource, type) {
  // Only an open port has a hasRef() that gives a boolean.
  if (type === 'MESSAGEPORT') return typeof resource.hasRef?.() !== 'boolean';
  return /^(TCP|PIPE)(SERVER)?WRAP$/.test(type) && resource.fd < 0;
}

createHook({
  init(_id, type, _trigger, resource) {
    types.set(resource, type);
  },
  before() {
    if (depth++ > 0) return;
    const resource = executionAsyncResource();
    const type = types.get(resource) ?? 'PROMISE';
    if (type in QUEUES) queue = QUEUES[type];
    else begin(isClosed(resource, type) ? 'close' : type);
  },
  after() {
    depth = Math.max(depth - 1, 0);
  },
}).enable();

const { emit } = process;
process.emit = function (name, ...rest) {
  const event = typeof name === 'string' && PROCESS_EVENTS.exec(name);
  if (event) begin(event[1]);
  return emit.call(this, name, ...rest);
};

const { log } = console;
console.log = (...values) => {
  const origin = `${callback.number} ${callback.type} ${queue}`.trim();
  writeSync(2, `\n@origin ${JSON.stringify([format(...values), origin])}\n`);
  log(...values);
};
