// claim: However many ticks a pool callback queues, all of them run before its first promise callback.
// rules: TICK-1
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

fs.stat('.', () => {
  let ticks = 0;
  Promise.resolve().then(() => console.log(`ticks before the promise: ${ticks}`));
  for (let i = 0; i < 20000; i++) process.nextTick(() => ticks++);
});
