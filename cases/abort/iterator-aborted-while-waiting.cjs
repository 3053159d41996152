// claim: Aborting rejects the pending next of an interval iterator and lets the process end.
// rules: ABORT-3
// needs: immediates, timers-promises, abort
// tier: documented
// cites: node:timers#timerspromisessetintervaldelay-value-options
// cites: node:errors#class-domexception

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const controller = new AbortController();
const { signal } = controller;
timers
  .setInterval(HOUR, 'beat', { signal })
  .next()
  .catch((error) => console.log(error.name));
setImmediate(() => controller.abort());
