// claim: A timeout signal ends a long promised timer, and the process with it.
// rules: ABORT-2
// needs: timers-promises, abort
// tier: stable

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

timers
  .setTimeout(HOUR, 'value', { signal: AbortSignal.timeout(2) })
  .catch((error) => console.log(error.name, error.cause.name));
