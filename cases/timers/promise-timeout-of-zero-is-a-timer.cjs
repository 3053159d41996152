// claim: A promised timeout of 0, or with no delay, waits for the timers and not for the immediates.
// rules: API-6, IMM-3
// needs: immediates, timers-promises
// tier: stable

const timers = require('timers/promises');

setTimeout(() => {
  timers.setTimeout(0).then(() => console.log('zero'));
  timers.setTimeout().then(() => console.log('no delay'));
  setImmediate(() => console.log('immediate'));
}, 1);
