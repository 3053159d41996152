// claim: An interval iterator with a signal and ref false lets the process reach beforeExit, where it can be aborted.
// rules: API-7
// needs: timers-promises, process, abort
// tier: documented
// cites: node:timers#timerspromisessetintervaldelay-value-options
// cites: node:process#event-beforeexit
// cites: node:errors#class-domexception

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const controller = new AbortController();
timers
  .setInterval(HOUR, 'beat', { signal: controller.signal, ref: false })
  .next()
  .catch((error) => console.log(error.name));
process.once('beforeExit', () => {
  console.log('beforeExit');
  controller.abort();
});
