// claim: An earlier immediate of the batch can abort a promised immediate.
// rules: ABORT-3
// needs: immediates, timers-promises, abort
// tier: stable

const timers = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
setImmediate(() => controller.abort());
timers.setImmediate('fulfilled', { signal }).then(console.log, (error) => console.log(error.name));
setImmediate(() => console.log('third immediate'));
