// claim: A promised timer that is due is still cancelled by the timer before it.
// rules: ABORT-3, TIMER-14
// needs: timers-promises, abort
// tier: stable

const timers = require('timers/promises');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const controller = new AbortController();
const { signal } = controller;
setTimeout(() => controller.abort(), 1);
timers.setTimeout(1, 'fulfilled', { signal }).then(console.log, (error) => console.log(error.name));
setTimeout(() => console.log('third timer'), 1);
spin(3);
