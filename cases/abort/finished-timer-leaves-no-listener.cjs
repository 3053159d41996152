// claim: A promised timer takes its listener off the signal when it has fired.
// rules: ABORT-3
// needs: timers-promises, events, abort
// tier: stable
// shape: yes

const { getEventListeners } = require('events');
const { setTimeout: sleep } = require('timers/promises');

const { signal } = new AbortController();
const count = () => getEventListeners(signal, 'abort').length;
sleep(1, undefined, { signal }).then(() => console.log(`listeners afterwards: ${count()}`));
console.log(`listeners while it waits: ${count()}`);
