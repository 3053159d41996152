// claim: With a signal that is already aborted, the promise forms reject without starting the loop.
// rules: ABORT-3
// needs: immediates, timer-objects, timers-promises, abort
// tier: stable

const timers = require('timers/promises');

const signal = AbortSignal.abort();
setImmediate(() => console.log('unreferenced immediate')).unref();
timers.setTimeout(1, 'value', { signal }).catch((error) => console.log(`timer: ${error.name}`));
timers.setImmediate('value', { signal }).catch((error) => console.log(`immediate: ${error.name}`));
