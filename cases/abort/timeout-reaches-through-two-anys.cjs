// claim: A timeout signal cancels a promised timer through two layers of AbortSignal.any().
// rules: ABORT-1
// needs: timers-promises, abort
// tier: stable

const { setTimeout: sleep } = require('timers/promises');

const timeout = AbortSignal.timeout(1);
const request = AbortSignal.any([timeout]);
const step = AbortSignal.any([request]);
sleep(10_000, undefined, { signal: step }).catch((error) => {
  console.log(`the cause is the timeout's: ${error.cause === timeout.reason}`);
});
