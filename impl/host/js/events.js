const { defineFromModule } = require('internal/properties');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const { apply } = Reflect;

const errorMonitor = Symbol('events.errorMonitor');
const captureRejectionSymbol = Symbol.for('nodejs.rejection');
const CAPTURES = Symbol('kCapture');

let defaultMaxListeners = 10;

// Loaded only when something is wrong: `process` needs this module at start-up.
const validators = () => require('internal/validators');

function checkListener(listener) {
  if (typeof listener !== 'function') validators().validateFunction(listener, 'listener');
}

// A function, because older code inherits with EventEmitter.call(this).
function EventEmitter(options) {
  if (this._events === undefined || this._events === Object.getPrototypeOf(this)._events) {
    this._events = { __proto__: null };
    this._eventsCount = 0;
  }
  this._maxListeners ||= undefined;
  if (options?.captureRejections)
    validators().validateBoolean(options.captureRejections, 'options.captureRejections');
  this[CAPTURES] = Boolean(options?.captureRejections) || EventEmitter.prototype[CAPTURES];
}

// As in Node, `_events` holds a lone listener bare. A list is replaced when a listener is removed,
// and only grows in place, so emit() need not copy it.
function listOf(emitter, name) {
  const entry = emitter._events?.[name];
  if (entry === undefined) return [];
  return typeof entry === 'function' ? [entry] : entry;
}

function store(emitter, name, list) {
  const events = emitter._events;
  emitter._eventsCount += Number(list.length > 0) - Number(events[name] !== undefined);
  if (list.warned === undefined && events[name]?.warned) list.warned = true;
  if (list.length === 0) delete events[name];
  else events[name] = list.length === 1 ? list[0] : list;
}

const unwrapped = (listener) => listener.listener ?? listener;

function warnOfLeak(emitter, name, list, limit) {
  list.warned = true;
  const shown = require('internal/inspect').inspect(emitter, { depth: -1 });
  const warning = new Error(
    `Possible EventEmitter memory leak detected. ${list.length} ${String(name)} listeners added to ` +
      `${shown}. MaxListeners is ${limit}. Use emitter.setMaxListeners() to increase limit`,
  );
  const fields = { name: 'MaxListenersExceededWarning', emitter, type: name, count: list.length };
  process.emitWarning(Object.assign(warning, fields));
}

function add(emitter, name, listener, atFront) {
  checkListener(listener);
  if (emitter._events === undefined)
    Object.assign(emitter, { _events: { __proto__: null }, _eventsCount: 0 });
  if (emitter._events.newListener !== undefined)
    emitter.emit('newListener', name, unwrapped(listener));
  const list = atFront ? [listener, ...listOf(emitter, name)] : listOf(emitter, name);
  if (!atFront) list.push(listener);
  store(emitter, name, list);
  const limit = emitter._maxListeners ?? defaultMaxListeners;
  if (limit > 0 && list.length > limit && !list.warned) warnOfLeak(emitter, name, list, limit);
  return emitter;
}

function onlyOnce(emitter, name, listener) {
  checkListener(listener);
  let fired = false;
  function onceWrapper(...args) {
    if (fired) return undefined;
    emitter.removeListener(name, onceWrapper);
    fired = true;
    return apply(listener, emitter, args);
  }
  onceWrapper.listener = listener;
  return onceWrapper;
}

function unhandledError(error) {
  if (error instanceof Error) return error;
  let shown;
  try {
    shown = require('internal/inspect').inspect(error);
  } catch {
    shown = error;
  }
  const wrapper = require('internal/errors').nodeError(
    Error,
    'ERR_UNHANDLED_ERROR',
    `Unhandled error. (${shown})`,
  );
  return Object.assign(wrapper, { context: error });
}

function routeRejection(emitter, error, name, args) {
  if (typeof emitter[captureRejectionSymbol] === 'function') {
    emitter[captureRejectionSymbol](error, name, ...args);
    return;
  }
  // An error listener that rejects must not call itself.
  emitter[CAPTURES] = false;
  try {
    emitter.emit('error', error);
  } finally {
    emitter[CAPTURES] = true;
  }
}

function captureRejection(emitter, result, name, args) {
  try {
    const { then } = result;
    if (typeof then !== 'function') return;
    then.call(result, undefined, (error) =>
      process.nextTick(routeRejection, emitter, error, name, args),
    );
  } catch (error) {
    emitter.emit('error', error);
  }
}

Object.assign(EventEmitter.prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,
  [CAPTURES]: false,

  emit(name, ...args) {
    if (name === 'error' && this._events?.[errorMonitor] !== undefined)
      this.emit(errorMonitor, ...args);
    const list = listOf(this, name);
    const count = list.length;
    if (count === 0 && name === 'error') throw unhandledError(args[0]);
    for (let index = 0; index < count; index++) {
      const result = apply(list[index], this, args);
      if (result !== undefined && result !== null && this[CAPTURES])
        captureRejection(this, result, name, args);
    }
    return count > 0;
  },

  addListener(name, listener) {
    return add(this, name, listener, false);
  },

  prependListener(name, listener) {
    return add(this, name, listener, true);
  },

  once(name, listener) {
    this.on(name, onlyOnce(this, name, listener));
    return this;
  },

  prependOnceListener(name, listener) {
    this.prependListener(name, onlyOnce(this, name, listener));
    return this;
  },

  removeListener(name, listener) {
    checkListener(listener);
    const list = listOf(this, name);
    const index = list.findLastIndex((one) => one === listener || one.listener === listener);
    if (index < 0) return this;
    store(this, name, list.toSpliced(index, 1));
    if (this._events.removeListener !== undefined)
      this.emit('removeListener', name, unwrapped(list[index]));
    return this;
  },

  removeAllListeners(...names) {
    if (this._events === undefined) return this;
    // Listeners of removals go last, so that they hear of all the others.
    const everyName = () => [
      ...Reflect.ownKeys(this._events).filter((name) => name !== 'removeListener'),
      'removeListener',
    ];
    for (const name of names.length > 0 ? [names[0]] : everyName()) {
      if (this._events.removeListener === undefined) store(this, name, []);
      for (const listener of listOf(this, name).toReversed()) this.removeListener(name, listener);
    }
    return this;
  },

  listeners(name) {
    return listOf(this, name).map(unwrapped);
  },

  rawListeners(name) {
    return [...listOf(this, name)];
  },

  listenerCount(name, listener) {
    const list = listOf(this, name);
    if (listener === undefined || listener === null) return list.length;
    return list.filter((one) => one === listener || one.listener === listener).length;
  },

  eventNames() {
    return Reflect.ownKeys(this._events ?? {});
  },

  setMaxListeners(limit) {
    validators().validateNumber(limit, 'setMaxListeners', 0);
    this._maxListeners = limit;
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? defaultMaxListeners;
  },
});
EventEmitter.prototype.on = EventEmitter.prototype.addListener;
EventEmitter.prototype.off = EventEmitter.prototype.removeListener;

Object.defineProperties(EventEmitter, {
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaultMaxListeners,
    set(limit) {
      validators().validateNumber(limit, 'defaultMaxListeners', 0);
      defaultMaxListeners = limit;
    },
  },
  captureRejections: {
    enumerable: true,
    get: () => EventEmitter.prototype[CAPTURES],
    set(enabled) {
      validators().validateBoolean(enabled, 'EventEmitter.captureRejections');
      EventEmitter.prototype[CAPTURES] = enabled;
    },
  },
});

module.exports = Object.assign(EventEmitter, {
  EventEmitter,
  captureRejectionSymbol,
  errorMonitor,
});
defineFromModule(EventEmitter, 'internal/event_helpers', [
  'addAbortListener',
  'getEventListeners',
  'getMaxListeners',
  'listenerCount',
  'on',
  'once',
  'setMaxListeners',
]);
declareUnsupported(EventEmitter, 'events', 'EventEmitterAsyncResource init');
declareUnsupportedValues(
  EventEmitter,
  'events',
  'kMaxEventTargetListeners kMaxEventTargetListenersWarned usingDomains',
);
