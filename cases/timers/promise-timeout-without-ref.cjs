// claim: A promised timer with ref false does not hold the process, but fires if something else does.
// rules: API-6
// needs: timers-promises
// tier: documented
// cites: node:timers#timerspromisessettimeoutdelay-value-options

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const keeper = setTimeout(() => console.log('keeper'), HOUR);
timers.setTimeout(HOUR, 'far', { ref: false }).then(console.log);
timers.setTimeout(1, 'near', { ref: false }).then((value) => {
  console.log(value);
  clearTimeout(keeper);
});
