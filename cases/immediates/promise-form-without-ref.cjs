// claim: A promised immediate with ref false does not start the loop.
// rules: API-6
// needs: immediates, timers-promises
// tier: stable

const timers = require('timers/promises');

timers.setImmediate('fulfilled', { ref: false }).then(console.log);
console.log('script');
