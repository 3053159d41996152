// claim: An unreferenced wait that beforeExit aborts rejects before exit, with no revival.
// rules: ABORT-3, EXIT-2
// needs: timers-promises, process, abort
// tier: stable

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const controller = new AbortController();
const { signal } = controller;
process.on('beforeExit', () => {
  console.log('beforeExit');
  controller.abort();
});
process.on('exit', (code) => console.log(`exit ${code}`));
timers.setTimeout(HOUR, 'value', { signal, ref: false }).catch((error) => console.log(error.name));
