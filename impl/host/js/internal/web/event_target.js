const EventEmitter = require('events');
const { invalidArgType, missingArgs, nodeError } = require('internal/errors');
const { defineHidden, defineTag } = require('internal/properties');
const { validateAbortSignal } = require('internal/validators');
const { Event, STATE } = require('internal/web/event');

const LISTENERS = Symbol('listeners');
const LIMIT = Symbol('listener limit');
// A method that a subclass may have: (type, count before, count after).
const ON_COUNT = Symbol('on listener count');
// An option for loopjs's own listeners, which stopImmediatePropagation() does not stop.
const UNSTOPPABLE = Symbol('unstoppable');
// An option for listeners that take the event's value, as an EventEmitter's do.
const BARE = Symbol('bare');

function entriesOf(target, type) {
  if (!target[LISTENERS].has(type)) target[LISTENERS].set(type, []);
  return target[LISTENERS].get(type);
}

// An `on...` property that was set to null keeps its place, but not its count.
const countOf = (target, type) => entriesOf(target, type).filter((entry) => !entry.idle).length;

function changeListeners(target, type, change) {
  const before = target[ON_COUNT] && countOf(target, type);
  change(entriesOf(target, type));
  target[ON_COUNT]?.(type, before, countOf(target, type));
}

function removeEntry(target, type, entry) {
  if (entry.removed) return;
  entry.removed = true;
  changeListeners(target, type, (entries) => entries.splice(entries.indexOf(entry), 1));
}

function warnOfLeak(target, type) {
  const entries = entriesOf(target, type);
  if (!(target[LIMIT] > 0 && entries.length > target[LIMIT]) || entries.warned) return;
  entries.warned = true;
  const warning = new Error(
    `Possible EventTarget memory leak detected. ${entries.length} ${type} listeners added to ` +
      `${target.constructor.name}. MaxListeners is ${target[LIMIT]}. Use events.setMaxListeners() to increase limit`,
  );
  process.emitWarning(
    Object.assign(warning, {
      name: 'MaxListenersExceededWarning',
      target,
      type,
      count: entries.length,
    }),
  );
}

// A listener's error does not reach the dispatcher. It is thrown from a tick.
function throwLater(error) {
  process.nextTick(() => {
    throw error;
  });
}

function callListener(target, { listener }, argument) {
  try {
    const result =
      typeof listener === 'function'
        ? listener.call(target, argument)
        : listener.handleEvent?.(argument);
    const then = result?.then;
    if (typeof then === 'function') then.call(result, undefined, throwLater);
  } catch (error) {
    throwLater(error);
  }
}

// Bare listeners get `value`. The others get the event, which is made only if one needs it.
function dispatch(target, type, value, makeEvent) {
  let event;
  const entries = entriesOf(target, type);
  // As in Node, a listener added meanwhile runs too, unless the last one added it.
  const visited = new Set();
  for (
    let round = [...entries];
    round.length > 0;
    round = entries.filter((one) => !visited.has(one))
  ) {
    const wasLast = round.map((entry) => {
      const isLast = entry === entries.at(-1);
      visited.add(entry);
      if (entry.removed || (event?.[STATE].stopped && !entry.unstoppable)) return isLast;
      if (entry.once) removeEntry(target, type, entry);
      if (!entry.bare) event ??= makeEvent();
      if (event) Object.assign(event[STATE], { target, currentTarget: target });
      callListener(target, entry, entry.bare ? value : event);
      return isLast;
    });
    if (wasLast.includes(true)) break;
  }
  if (event) event[STATE].currentTarget = null;
}

function isListener(listener) {
  if (listener === undefined || listener === null) return false;
  if (typeof listener === 'function' || typeof listener === 'object') return true;
  throw invalidArgType('listener', 'EventListener', listener);
}

function findEntry(target, type, listener, options) {
  const capture = Boolean(typeof options === 'boolean' ? options : options?.capture);
  const entry = entriesOf(target, type).find(
    (one) => one.listener === listener && one.capture === capture,
  );
  return { capture, entry };
}

class EventTarget {
  constructor() {
    defineHidden(this, LISTENERS, new Map());
    defineHidden(this, LIMIT, EventEmitter.defaultMaxListeners);
  }

  addEventListener(...args) {
    if (args.length < 2) throw missingArgs('type', 'listener');
    const [type, listener, options] = [`${args[0]}`, args[1], args[2]];
    const { once, signal, [UNSTOPPABLE]: unstoppable, [BARE]: bare } = options ?? {};
    validateAbortSignal(signal, 'options.signal');
    if (!isListener(listener) || signal?.aborted) return;
    const { capture, entry: existing } = findEntry(this, type, listener, options);
    if (existing) return;
    const entry = { listener, capture, once, unstoppable, bare };
    signal?.addEventListener('abort', () => removeEntry(this, type, entry), {
      once: true,
      [UNSTOPPABLE]: true,
    });
    changeListeners(this, type, (entries) => entries.push(entry));
    warnOfLeak(this, type);
  }

  removeEventListener(...args) {
    if (args.length < 2) throw missingArgs('type', 'listener');
    const type = `${args[0]}`;
    const { entry } = isListener(args[1]) ? findEntry(this, type, args[1], args[2]) : {};
    if (entry) removeEntry(this, type, entry);
  }

  dispatchEvent(...args) {
    if (args.length === 0) throw missingArgs('event');
    const [event] = args;
    if (!(event instanceof Event)) throw invalidArgType('event', 'Event', event);
    if (event.currentTarget !== null) {
      throw nodeError(
        Error,
        'ERR_EVENT_RECURSION',
        `The event "${event.type}" is already being dispatched`,
      );
    }
    event[STATE].target = this;
    dispatch(this, event.type, event, () => event);
    return !event.defaultPrevented;
  }
}
defineTag(EventTarget);

// Defines the property `on<type>`. Its listener keeps the place that it had when first set.
function defineHandler(Class, type) {
  const slots = new WeakMap();
  function set(handler) {
    if (slots.has(this)) {
      const slot = slots.get(this);
      changeListeners(this, type, () =>
        Object.assign(slot, { handler, idle: typeof handler !== 'function' }),
      );
      return;
    }
    const slot = {
      handler,
      listener: (event) =>
        typeof slot.handler === 'function' ? slot.handler.call(this, event) : undefined,
    };
    slots.set(this, slot);
    changeListeners(this, type, (entries) => entries.push(slot));
  }
  function get() {
    return slots.get(this)?.handler ?? null;
  }
  Object.defineProperty(Class.prototype, `on${type}`, {
    get,
    set,
    enumerable: true,
    configurable: true,
  });
}

// An EventTarget with an EventEmitter's methods too.
class NodeEventTarget extends EventTarget {
  on(type, listener) {
    this.addEventListener(type, listener, { [BARE]: true });
    return this;
  }

  once(type, listener) {
    this.addEventListener(type, listener, { [BARE]: true, once: true });
    return this;
  }

  off(type, listener, options) {
    this.removeEventListener(type, listener, options);
    return this;
  }

  removeAllListeners(only) {
    for (const type of only === undefined ? this.eventNames() : [only]) {
      for (const entry of [...entriesOf(this, type)]) removeEntry(this, type, entry);
    }
    return this;
  }

  emit(type, value) {
    const heard = countOf(this, type) > 0;
    dispatch(
      this,
      type,
      value,
      () => new (require('internal/web/event').CustomEvent)(type, { detail: value }),
    );
    return heard;
  }

  listenerCount(type) {
    return countOf(this, `${type}`);
  }

  eventNames() {
    return [...this[LISTENERS].keys()].filter((type) => entriesOf(this, type).length > 0);
  }

  setMaxListeners(limit) {
    EventEmitter.setMaxListeners(limit, this);
  }

  getMaxListeners() {
    return this[LIMIT];
  }
}
defineHidden(NodeEventTarget.prototype, 'addListener', NodeEventTarget.prototype.on);
defineHidden(NodeEventTarget.prototype, 'removeListener', NodeEventTarget.prototype.off);

module.exports = {
  EventTarget,
  LIMIT,
  NodeEventTarget,
  ON_COUNT,
  UNSTOPPABLE,
  defineHandler,
  dispatch,
  listenersOf: (target, type) => entriesOf(target, type).map(({ listener }) => listener),
};
