// claim: A promised timer that is aborted with the reason 0 has that as its cause.
// rules: ABORT-3
// needs: timers-promises, abort
// tier: stable
// shape: yes

const { setTimeout: sleep } = require('timers/promises');

const controller = new AbortController();
sleep(10_000, undefined, { signal: controller.signal }).catch((error) => {
  console.log(`${error.name}, cause is 0: ${error.cause === 0}`);
});
controller.abort(0);
