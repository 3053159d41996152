const { abortError, onAbort } = require('internal/aborting');
const { illegalConstructor, invalidThis } = require('internal/errors');
const timers = require('internal/timers');
const {
  validateAbortSignal,
  validateBoolean,
  validateNumber,
  validateObject,
} = require('internal/validators');

function checkArguments(delay, options) {
  if (delay !== undefined) validateNumber(delay, 'delay');
  validateObject(options, 'options');
  const { signal, ref = true } = options;
  validateAbortSignal(signal, 'options.signal');
  validateBoolean(ref, 'options.ref');
  if (signal?.aborted) throw abortError(signal);
  return { signal, ref };
}

// `start(resolve, ref)` returns a Timeout or an Immediate.
function settleLater(delay, options, start) {
  let checked;
  try {
    checked = checkArguments(delay, options);
  } catch (error) {
    return Promise.reject(error);
  }
  const { signal, ref } = checked;
  const { promise, resolve, reject } = Promise.withResolvers();
  const timer = start(resolve, ref);
  if (signal === undefined) return promise;

  const stopWatching = onAbort(signal, () => {
    if (timer._destroyed) return;
    timer[Symbol.dispose]();
    reject(abortError(signal));
  });
  // With a signal, Node's promise settles five microtasks after the timer, as this one does.
  const outer = Promise.withResolvers();
  promise.then().finally(stopWatching).then(outer.resolve, outer.reject);
  return outer.promise;
}

function setTimeout(delay, value, options = {}) {
  return settleLater(delay, options, (resolve, ref) =>
    timers.startTimeout(resolve, timers.toDelay(delay), [value], false, ref),
  );
}

function setImmediate(value, options = {}) {
  return settleLater(undefined, options, (resolve, ref) => {
    const immediate = timers.startImmediate(resolve, [value]);
    return ref ? immediate : immediate.unref();
  });
}

async function* setInterval(period, value, options = {}) {
  const { signal, ref } = checkArguments(period, options);
  let owed = 0;
  let sleeper = null;
  const wake = (outcome) => {
    sleeper?.resolve(outcome?.());
    sleeper = null;
  };
  const onPeriod = () => {
    owed++;
    wake();
  };
  const interval = timers.startTimeout(onPeriod, timers.toDelay(period), undefined, true, ref);
  const stopWatching =
    signal &&
    onAbort(signal, () => {
      interval.close();
      wake(() => Promise.reject(abortError(signal)));
    });
  try {
    // Periods that passed before an abort are still yielded, unless it came while none was owed.
    do {
      if (owed === 0) {
        sleeper = Promise.withResolvers();
        await sleeper.promise;
      }
      for (; owed > 0; owed--) yield value;
    } while (!signal?.aborted);
    throw abortError(signal);
  } finally {
    interval.close();
    stopWatching?.();
  }
}

class Scheduler {
  constructor() {
    throw illegalConstructor();
  }

  yield() {
    if (this !== scheduler) throw invalidThis('Scheduler');
    return setImmediate();
  }

  wait(delay, options) {
    if (this !== scheduler) throw invalidThis('Scheduler');
    return setTimeout(delay, undefined, options);
  }
}

const scheduler = Object.create(Scheduler.prototype);

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
