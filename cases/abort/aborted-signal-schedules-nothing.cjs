// claim: With a signal that is already aborted, the promise forms reject without starting the loop.
// rules: ABORT-3, TIMER-16
// needs: immediates, timer-objects, timers-promises, abort
// tier: stable

const timers = require('timers/promises');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const signal = AbortSignal.abort();
setTimeout(() => console.log('unreferenced timer'), 1).unref();
timers.setTimeout(1, 'value', { signal }).catch((error) => console.log(`timer: ${error.name}`));
timers.setImmediate('value', { signal }).catch((error) => console.log(`immediate: ${error.name}`));
spin(3);
