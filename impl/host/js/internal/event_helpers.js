// The functions of `events` that take either an EventEmitter or an EventTarget.

const EventEmitter = require('events');
const { abortError } = require('internal/aborting');
const { invalidArgType } = require('internal/errors');
const { Queue } = require('internal/queue');
const {
  validateAbortSignal,
  validateFunction,
  validateInteger,
  validateNumber,
  validateObject,
} = require('internal/validators');

const targets = () => require('internal/web/event_target');

const isEmitter = (source) => typeof source?.on === 'function';

// Returns the function that stops listening.
function listen(source, name, listener, once = false) {
  if (isEmitter(source)) {
    source[once ? 'once' : 'on'](name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source?.addEventListener !== 'function')
    throw invalidArgType('emitter', 'EventEmitter', source);
  source.addEventListener(name, listener, { once, [targets().UNSTOPPABLE]: once });
  return () => source.removeEventListener(name, listener);
}

function addAbortListener(signal, listener) {
  validateAbortSignal(signal ?? null, 'signal');
  validateFunction(listener, 'listener');
  if (signal.aborted) require('internal/tasks').queueMicrotask(() => listener());
  return { [Symbol.dispose]: signal.aborted ? () => {} : listen(signal, 'abort', listener, true) };
}

function signalOf(options) {
  validateObject(options, 'options');
  const { signal } = options;
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortError(signal);
  return signal;
}

// Node's is an async function that returns a promise, which costs a microtask.
async function once(source, name, options = {}) {
  const signal = signalOf(options);
  const { promise, resolve, reject } = Promise.withResolvers();
  const stops = [];
  const settle = (how, outcome) => {
    for (const stop of stops) stop();
    how(outcome);
  };
  try {
    stops.push(listen(source, name, (...args) => settle(resolve, args), true));
    if (name !== 'error' && isEmitter(source)) {
      stops.push(listen(source, 'error', (error) => settle(reject, error), true));
    }
    if (signal) stops.push(listen(signal, 'abort', () => settle(reject, abortError(signal)), true));
  } catch (error) {
    reject(error);
  }
  return promise;
}

const FINISHED = () => ({ value: undefined, done: true });

class EventIterator {
  #source;
  #high;
  #low;
  #paused = false;
  #unread = new Queue();
  #readers = [];
  #failure = null;
  #stops = [];
  #finished = false;

  constructor(source, name, options) {
    const signal = signalOf(options);
    this.#source = source;
    this.#high = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
    this.#low = options.lowWaterMark ?? options.lowWatermark ?? 1;
    validateInteger(this.#high, 'options.highWaterMark', 1);
    validateInteger(this.#low, 'options.lowWaterMark', 1);

    const watch = (...args) => this.#stops.push(listen(...args));
    watch(source, name, (...args) => this.#deliver(args));
    if (name !== 'error' && isEmitter(source)) watch(source, 'error', (error) => this.#fail(error));
    for (const last of options.close ?? []) watch(source, last, () => this.return());
    if (signal) watch(signal, 'abort', () => this.#fail(abortError(signal)), true);
  }

  #deliver(value) {
    if (this.#readers.length > 0) {
      this.#readers.shift().resolve({ value, done: false });
      return;
    }
    this.#unread.push(value);
    if (this.#paused || this.#unread.size <= this.#high) return;
    this.#paused = true;
    this.#source.pause();
  }

  #fail(error) {
    if (this.#readers.length > 0) this.#readers.shift().reject(error);
    else this.#failure = error;
    this.return();
  }

  #take() {
    const value = this.#unread.shift();
    if (this.#paused && this.#unread.size < this.#low) {
      this.#source.resume();
      this.#paused = false;
    }
    return value;
  }

  next() {
    if (this.#unread.size > 0) return Promise.resolve({ value: this.#take(), done: false });
    const failure = this.#failure;
    this.#failure = null;
    if (failure) return Promise.reject(failure);
    if (this.#finished) return Promise.resolve(FINISHED());
    this.#readers.push(Promise.withResolvers());
    return this.#readers.at(-1).promise;
  }

  return() {
    for (const stop of this.#stops.splice(0)) stop();
    this.#finished = true;
    this.#paused = false;
    for (const reader of this.#readers.splice(0)) reader.resolve(FINISHED());
    return Promise.resolve(FINISHED());
  }

  throw(error) {
    if (!(error instanceof Error))
      throw invalidArgType('EventEmitter.AsyncIterator', 'Error', error);
    this.#fail(error);
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

function checkSource(source, name = 'emitter') {
  if (source instanceof targets().EventTarget || typeof source?.listeners === 'function') return;
  throw invalidArgType(name, ['EventEmitter', 'EventTarget'], source);
}

function getEventListeners(source, name) {
  checkSource(source);
  return source instanceof targets().EventTarget
    ? targets().listenersOf(source, name)
    : source.listeners(name);
}

function getMaxListeners(source) {
  checkSource(source);
  return source.getMaxListeners?.() ?? source[targets().LIMIT];
}

function setMaxListeners(limit = EventEmitter.defaultMaxListeners, ...sources) {
  validateNumber(limit, 'setMaxListeners', 0);
  if (sources.length === 0) EventEmitter.defaultMaxListeners = limit;
  for (const source of sources) {
    checkSource(source, 'eventTargets');
    if (source instanceof targets().EventTarget) source[targets().LIMIT] = limit;
    else source.setMaxListeners(limit);
  }
}

module.exports = {
  addAbortListener,
  getEventListeners,
  getMaxListeners,
  listenerCount: (source, name) => getEventListeners(source, name).length,
  on: (source, name, options = {}) => new EventIterator(source, name, options),
  once,
  setMaxListeners,
};
