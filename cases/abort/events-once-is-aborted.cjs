// claim: Aborting events.once removes its listener at once and rejects in the drain.
// rules: ABORT-1
// needs: immediates, events, abort
// tier: stable

const { EventEmitter, once } = require('events');

const emitter = new EventEmitter();
const controller = new AbortController();
const { signal } = controller;
once(emitter, 'event', { signal }).catch((error) => console.log(error.name));
setImmediate(() => console.log('immediate'));
controller.abort();
console.log(`listeners: ${emitter.listenerCount('event')}`);
