// claim: Code after an awaited timer runs as a microtask of the pass.
// rules: API-6, IMM-3, TICK-2
// needs: next-tick, immediates, timers-promises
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
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  spin(3);
})();
