// claim: When the callback of a failed readFile throws, the tick that it left still precedes its promise.
// rules: TICK-8
// needs: next-tick, process, fs
// tier: stable
const fs = require('fs');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
fs.readFile('missing', (error) => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  throw new Error(error.code);
});
