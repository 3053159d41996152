// The Timeout and Immediate objects. Their lists are in impl/node.

const { customInspect } = require('internal/properties');

const { idOf, immediates, timeoutWithId, timeouts } = binding('timers');

const LONGEST_DELAY = 2 ** 31 - 1;
const ID = Symbol('id');
const HAS_NUMBER = Symbol('has a number');

// Frameworks wrap timers in proxies, through which only the id leads back.
const unwrapped = (timeout) => timeoutWithId(timeout[ID]);

class Timeout {
  refresh() {
    timeouts.start(unwrapped(this));
    return this;
  }

  ref() {
    timeouts.setRef(unwrapped(this), true);
    return this;
  }

  unref() {
    timeouts.setRef(unwrapped(this), false);
    return this;
  }

  hasRef() {
    return timeouts.hasRef(unwrapped(this));
  }

  close() {
    clearTimeout(this);
    return this;
  }

  [Symbol.dispose]() {
    clearTimeout(this);
  }

  [Symbol.toPrimitive]() {
    this[HAS_NUMBER] = true;
    return this[ID];
  }

  [customInspect](_depth, options, inspect) {
    return inspect(this, { ...options, depth: 0, customInspect: false });
  }
}

class Immediate {
  ref() {
    immediates.setRef(this, true);
    return this;
  }

  unref() {
    immediates.setRef(this, false);
    return this;
  }

  hasRef() {
    return immediates.hasRef(this);
  }

  [Symbol.dispose]() {
    clearImmediate(this);
  }
}

const warnedOf = new Set();

// TIMER-8, TIMER-9
function toDelay(requested) {
  const delay = requested === undefined ? 1 : requested * 1;
  if (delay >= 1 && delay <= LONGEST_DELAY) return delay;
  const warn = (problem, name) => {
    if (!warnedOf.has(name))
      process.emitWarning(`${delay} ${problem}.\nTimeout duration was set to 1.`, name);
    if (!(delay > 0)) warnedOf.add(name);
  };
  if (delay > LONGEST_DELAY)
    warn('does not fit into a 32-bit signed integer', 'TimeoutOverflowWarning');
  if (delay < 0) warn('is a negative number', 'TimeoutNegativeWarning');
  if (Number.isNaN(delay)) warn('is not a number', 'TimeoutNaNWarning');
  return 1;
}

function startTimeout(callback, requestedDelay, args, repeats, referenced) {
  const delay = toDelay(requestedDelay);
  const timeout = timeouts.create(Timeout.prototype);
  timeout._idleTimeout = delay;
  timeout._idleStart = null;
  timeout._onTimeout = callback;
  timeout._timerArgs = args;
  timeout._repeat = repeats ? delay : null;
  timeout._destroyed = false;
  timeout[ID] = idOf(timeout);
  if (!referenced) timeouts.setRef(timeout, false);
  timeouts.start(timeout);
  return timeout;
}

// A number names a timer only if the script has asked that timer for it.
function byNumber(number) {
  const timeout = timeoutWithId(number);
  return timeout?.[HAS_NUMBER] && !timeout._destroyed && `${timeout[ID]}` === `${number}`
    ? timeout
    : undefined;
}

function clearTimeout(timer) {
  const isId = typeof timer === 'number' || typeof timer === 'string';
  const timeout = isId ? byNumber(timer) : timer;
  if (!timeout?._onTimeout) return;
  timeout._onTimeout = null;
  timeouts.clear(unwrapped(timeout));
}

function startImmediate(callback, args) {
  const immediate = immediates.create(Immediate.prototype);
  immediate._onImmediate = callback;
  immediate._argv = args;
  immediate._destroyed = false;
  immediates.start(immediate);
  return immediate;
}

function clearImmediate(immediate) {
  if (!immediate?._onImmediate || immediate._destroyed) return;
  immediates.clear(immediate);
  immediate._onImmediate = null;
}

// Checks the time-out of a socket or a request.
function getTimerDuration(milliseconds, name) {
  require('internal/validators').validateNumber(milliseconds, name);
  if (!(milliseconds >= 0 && milliseconds < Infinity)) {
    throw require('internal/errors').outOfRange(name, 'a non-negative finite number', milliseconds);
  }
  if (milliseconds <= LONGEST_DELAY) return milliseconds;
  const outcome = `Timer duration was truncated to ${LONGEST_DELAY}.`;
  process.emitWarning(
    `${milliseconds} does not fit into a 32-bit signed integer.\n${outcome}`,
    'TimeoutOverflowWarning',
  );
  return LONGEST_DELAY;
}

module.exports = {
  clearImmediate,
  clearTimeout,
  getTimerDuration,
  setUnrefTimeout: (callback, delay) => startTimeout(callback, delay, undefined, false, false),
  startImmediate,
  startTimeout,
};
