// claim: scheduler.wait(0) stands in line with timers of 1 ms.
// rules: API-6
// needs: timers-promises
// tier: stable

const { scheduler } = require('timers/promises');

setTimeout(() => {
  setTimeout(() => console.log('timer before'), 1);
  scheduler.wait(0).then(() => console.log('wait'));
  setTimeout(() => console.log('timer after'), 1);
}, 1);
