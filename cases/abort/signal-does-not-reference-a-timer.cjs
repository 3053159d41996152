// claim: A promised timer with ref false does not hold the process for having a signal.
// rules: API-6
// needs: timers-promises, abort
// tier: documented
// cites: node:timers#timerspromisessettimeoutdelay-value-options

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const { signal } = new AbortController();
timers.setTimeout(HOUR, 'fired', { signal, ref: false }).then(console.log);
console.log('waiting');
