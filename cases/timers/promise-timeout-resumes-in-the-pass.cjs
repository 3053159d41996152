// claim: Code after an awaited timer runs in the timer pass, so its immediate beats its overdue timer.
// rules: API-6, IMM-3
// needs: immediates, timers-promises
// tier: stable

const timers = require('timers/promises');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

(async () => {
  await timers.setTimeout(1);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(3);
})();
