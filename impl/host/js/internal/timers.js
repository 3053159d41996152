// The Timeout and Immediate objects. Their lists are in impl/node.

const { customInspect } = require('internal/properties');

const native = binding('timers');
const { immediates, timeoutWithId, timeouts } = native;

const LONGEST_DELAY = 0x7fff_ffff;
const ID = Symbol('id');
const HAS_NUMBER = Symbol('has a number');

// Frameworks wrap timers in proxies, through which only the id leads back.
const unwrapped = (timeout) => timeoutWithId(timeout[ID]);

class Timeout {
  refresh() {
    native.refresh(unwrapped(this));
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

native.setClasses(Timeout.prototype, Immediate.prototype, ID);

const warnedOf = new Set();

// TIMER-9
function warn(delay, problem, name) {
  if (!warnedOf.has(name))
    process.emitWarning(`${delay} ${problem}.\nTimeout duration was set to 1.`, name);
  if (!(delay > 0)) warnedOf.add(name);
}

// TIMER-8
function toDelay(requested) {
  const delay = requested === undefined ? 1 : requested * 1;
  if (delay >= 1 && delay <= LONGEST_DELAY) return delay;
  if (delay > LONGEST_DELAY)
    warn(delay, 'does not fit into a 32-bit signed integer', 'TimeoutOverflowWarning');
  if (delay < 0) warn(delay, 'is a negative number', 'TimeoutNegativeWarning');
  if (Number.isNaN(delay)) warn(delay, 'is not a number', 'TimeoutNaNWarning');
  return 1;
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
  setUnrefTimeout: (callback, delay) =>
    timeouts.schedule(callback, toDelay(delay), undefined, false, false),
  // (callback, args)
  startImmediate: immediates.schedule,
  // (callback, delay, args, repeats, referenced), with a delay from toDelay()
  startTimeout: timeouts.schedule,
  toDelay,
};
