// claim: scheduler.wait is a timer that fulfils with nothing.
// rules: API-6
// needs: timers-promises
// tier: stable

const { scheduler } = require('timers/promises');

setTimeout(() => console.log('before'), 2);
scheduler.wait(2).then((value) => console.log(`wait: ${value}`));
setTimeout(() => console.log('after'), 2);
