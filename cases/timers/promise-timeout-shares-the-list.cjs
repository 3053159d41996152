// claim: A promised timer resumes between the plain timers made around it.
// rules: API-6, TICK-4
// needs: timers-promises
// tier: stable

const timers = require('timers/promises');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('before'), 2);
timers.setTimeout(2).then(() => console.log('promised'));
setTimeout(() => console.log('after'), 2);
spin(4);
