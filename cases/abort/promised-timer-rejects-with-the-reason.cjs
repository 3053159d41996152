// claim: Aborting a promised timer rejects with an AbortError that carries the reason.
// rules: ABORT-3
// needs: timers-promises, abort
// tier: stable
// shape: yes

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

const controller = new AbortController();
const { signal } = controller;
timers
  .setTimeout(HOUR, 'value', { signal })
  .catch((error) => console.log(error.name, error.code, error.cause));
controller.abort('reason');
console.log('after abort');
