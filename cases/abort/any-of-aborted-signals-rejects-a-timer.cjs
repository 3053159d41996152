// claim: A promised timer that is given any() of two aborted signals rejects with the first one's reason.
// rules: ABORT-1
// needs: timers-promises, abort
// tier: stable
// shape: yes

const { setTimeout: sleep } = require('timers/promises');

const signal = AbortSignal.any([AbortSignal.abort('user'), AbortSignal.abort('shutdown')]);
sleep(10_000, undefined, { signal }).catch((error) => console.log(`cause: ${error.cause}`));
