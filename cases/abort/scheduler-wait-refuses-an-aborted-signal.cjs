// claim: scheduler.wait rejects, with no turn of the loop, when its signal is already aborted.
// rules: ABORT-3
// needs: immediates, timers-promises, abort
// tier: stable

const { scheduler } = require('timers/promises');

setImmediate(() => console.log('immediate'));
scheduler.wait(1, { signal: AbortSignal.abort() }).then(
  () => console.log('waited'),
  (error) => console.log(error.code),
);
