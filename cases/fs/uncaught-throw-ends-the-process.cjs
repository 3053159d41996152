// claim: An uncaught throw in a file callback exits with status 1 and drops all that it queued.
// rules: EXIT-5
// needs: next-tick, immediates, process, fs
// tier: documented
// cites: node:process#event-uncaughtexception
const fs = require('fs');

process.on('beforeExit', () => console.log('beforeExit'));
fs.stat('.', () => {
  console.log('stat');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
