// claim: A promised immediate that is made and aborted in beforeExit does not bring the loop back.
// rules: ABORT-3, IMM-2
// needs: immediates, timers-promises, process, abort
// tier: stable

const timers = require('timers/promises');

let visits = 0;
process.on('beforeExit', () => {
  console.log(`beforeExit ${++visits}`);
  if (visits > 1) return;
  const controller = new AbortController();
  timers.setImmediate('ran', { signal: controller.signal }).catch(({ name }) => console.log(name));
  controller.abort();
});
