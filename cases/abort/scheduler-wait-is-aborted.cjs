// claim: Aborting scheduler.wait rejects its promise at once.
// rules: ABORT-3
// needs: timers-promises, abort
// tier: stable

const { scheduler } = require('timers/promises');

const controller = new AbortController();
scheduler.wait(1, { signal: controller.signal }).then(
  () => console.log('waited'),
  (error) => console.log(`${error.name}, because ${error.cause}`),
);
controller.abort('cancelled');
