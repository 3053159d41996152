// claim: A listener that stops propagation cannot keep a promised timer from being cancelled.
// rules: ABORT-3
// needs: timers-promises, abort
// tier: stable

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
signal.addEventListener('abort', () => console.log('second listener'));
timers.setTimeout(HOUR, 'value', { signal }).catch((error) => console.log(error.name));
controller.abort();
