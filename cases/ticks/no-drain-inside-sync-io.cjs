// claim: A synchronous file call runs no tick, microtask or due timer.
// rules: TICK-3
// needs: next-tick, fs
// tier: documented
// cites: node:fs#synchronous-api
// events: read | tick | promise | timer
// before: read < tick
// before: read < promise
// before: read < timer

const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
spin(3);
fs.readFileSync(__filename);
console.log('read');
