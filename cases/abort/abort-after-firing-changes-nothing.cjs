// claim: Aborting after a promised timer has fulfilled raises nothing.
// rules: ABORT-3
// needs: timers-promises, process, abort
// tier: documented
// cites: node:timers#timerspromisessettimeoutdelay-value-options

const timers = require('timers/promises');

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const controller = new AbortController();
const { signal } = controller;
timers.setTimeout(1, 'fulfilled', { signal }).then((value) => {
  controller.abort();
  console.log(value);
});
