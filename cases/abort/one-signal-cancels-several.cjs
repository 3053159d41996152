// claim: One abort rejects all its waits in the order they began, before any immediate.
// rules: ABORT-3
// needs: immediates, timers-promises, abort
// tier: stable

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const controller = new AbortController();
const { signal } = controller;
setImmediate(() => console.log('plain immediate'));
timers.setTimeout(HOUR, null, { signal }).catch(() => console.log('timer'));
timers.setImmediate(null, { signal }).catch(() => console.log('immediate'));
timers.scheduler.wait(HOUR, { signal }).catch(() => console.log('wait'));
controller.abort();
