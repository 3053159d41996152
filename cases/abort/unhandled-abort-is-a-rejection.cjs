// claim: An aborted wait that nobody catches is an unhandled rejection.
// rules: ABORT-3
// needs: timers-promises, process, abort
// tier: documented
// cites: node:timers#cancelling-timers
// cites: node:process#event-unhandledrejection

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

process.on('unhandledRejection', (error) => console.log(`unhandled ${error.name}`));
const controller = new AbortController();
const { signal } = controller;
timers.setTimeout(HOUR, 'value', { signal });
controller.abort();
