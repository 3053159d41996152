// claim: The promised setTimeout does not call the global one, which a fake clock may have replaced.
// rules: API-6
// needs: timers-promises
// tier: stable

const timers = require('timers/promises');

const real = globalThis.setTimeout;
globalThis.setTimeout = () => console.log('fake setTimeout');
timers.setTimeout(1, 'slept').then(console.log);
globalThis.setTimeout = real;
