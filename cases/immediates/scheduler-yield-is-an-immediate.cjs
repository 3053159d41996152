// claim: scheduler.yield resumes in its place among the immediates.
// rules: API-6
// needs: immediates, timers-promises
// tier: stable

const { scheduler } = require('timers/promises');

setImmediate(() => console.log('before'));
scheduler.yield().then(() => console.log('yielded'));
setImmediate(() => console.log('after'));
Promise.resolve().then(() => console.log('promise'));
