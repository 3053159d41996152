// claim: An aborted promised immediate leaves the loop dead, so an unreferenced immediate never runs.
// rules: ABORT-3
// needs: immediates, timer-objects, timers-promises, abort
// tier: stable

const timers = require('timers/promises');

setImmediate(() => console.log('unreferenced immediate')).unref();
const controller = new AbortController();
timers.setImmediate('ran', { signal: controller.signal }).catch(({ name }) => console.log(name));
controller.abort();
