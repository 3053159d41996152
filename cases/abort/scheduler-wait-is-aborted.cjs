// claim: Aborting scheduler.wait rejects its promise at once.
// rules: ABORT-3, API-6
// needs: timers-promises, abort
// tier: documented

const { scheduler } = require('timers/promises');

const controller = new AbortController();
scheduler.wait(1, { signal: controller.signal }).then(
  () => console.log('waited'),
  (error) => console.log(`${error.name}, because ${error.cause}`),
);
controller.abort('cancelled');
