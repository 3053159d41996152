// claim: Code that awaits a file promise resumes in a microtask inside poll: promise, tick, immediate, timer.
// rules: TICK-2, FS-2
// needs: next-tick, immediates, fs
// tier: stable
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

async function main() {
  await fs.promises.stat('.');
  console.log('resumed');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
}
main();
