// claim: A wrapper round the global setTimeout sees nothing of scheduler.wait().
// rules: API-6
// needs: timers-promises
// tier: stable

const { scheduler } = require('timers/promises');

let calls = 0;
const real = globalThis.setTimeout;
globalThis.setTimeout = (...given) => {
  calls++;
  return real(...given);
};
scheduler.wait(1).then(() => console.log(`the wrapper saw ${calls} calls`));
