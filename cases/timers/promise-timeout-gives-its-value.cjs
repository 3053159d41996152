// claim: setTimeout of timers/promises waits for the delay and fulfils with the value.
// rules: API-6
// needs: timers-promises
// tier: stable

const timers = require('timers/promises');

const start = Date.now();
timers.setTimeout(10, 'value').then((value) => console.log(value, Date.now() - start >= 8));
