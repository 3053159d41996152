// claim: From a timer, scheduler.yield() resumes ahead of a timer that was made first.
// rules: API-6, IMM-3
// needs: timers-promises
// tier: stable

const { scheduler } = require('timers/promises');

setTimeout(async () => {
  setTimeout(() => console.log('timer'), 0);
  await scheduler.yield();
  console.log('resumed');
}, 1);
