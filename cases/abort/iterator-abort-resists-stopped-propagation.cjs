// claim: A listener that stops the abort event's propagation does not keep it from the interval iterator.
// rules: ABORT-3
// needs: timers-promises, abort
// tier: stable

const { setInterval: every } = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
every(10_000, undefined, { signal, ref: false })
  .next()
  .catch((error) => console.log(error.name));
controller.abort();
console.log('aborted');
