// claim: Code that awaits a file promise resumes in a microtask, so its promise precedes its tick.
// rules: TICK-2
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

async function main() {
  await fs.promises.stat('.');
  console.log('resumed');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}
main();
