// claim: A promised immediate fulfils with its value between the plain immediates around it.
// rules: API-6, TICK-4
// needs: immediates, timers-promises
// tier: stable

const timers = require('timers/promises');

setImmediate(() => console.log('before'));
timers.setImmediate('promised').then(console.log);
setImmediate(() => console.log('after'));
